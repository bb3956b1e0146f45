#include "dialects/dialects.h"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "core/scene_text.h"
#include "dialects/clean_text.h"

using namespace hero;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::EndsWith;
using Catch::Matchers::StartsWith;

namespace {

constexpr Text kMainImage = "void mainImage(out vec4 o, vec2 p) { o = vec4(1); }\n";
constexpr Text kMain100 = "void main() { gl_FragColor = vec4(1); }\n";
constexpr Text kSampling = "void mainImage(out vec4 o, vec2 p) { o = texture(iChannel0, p); }\n";

std::string scene(std::initializer_list<Text> parts) {
  const Conversion result = convertDialects(join(parts));
  REQUIRE(result.error.message == "");
  return result.text;
}

std::string passOf(const std::string& text, Text name) {
  for (const Section& section : splitScene(text)) {
    if (section.name == name) return join({section.options, "\n", section.body});
  }
  return {};
}

}  // namespace

TEST_CASE("Shadertoy code passes through unchanged, below all that is added") {
  const std::string code = join({"#define main 3\n#define color vec4\n// gl_FragColor void main()\n", kMainImage});
  const std::string text = scene({code});
  CHECK_THAT(text, EndsWith("#line 1 0\n" + code));
  CHECK_THAT(text, ContainsSubstring("void main() {"));
}

TEST_CASE("A mainImage that is only a macro is called from below") {
  CHECK_THAT(scene({"#define mainImage(o, p) o = vec4(1)"}), EndsWith("hero_output = hero_color; }\n"));
  CHECK_THAT(scene({"#define Main void mainImage(out vec4 o, vec2 p)\nMain { o = vec4(1); }"}),
             EndsWith("Main { o = vec4(1); }\n"));
}

TEST_CASE("Names in comments and under #if 0 do not choose the dialect") {
  const Text decoy = GENERATE("// mainImage\n", "/* mainImage out vec4 c; */", "// \\\nmainImage\n",
                              "#if 0\n#if 1\n#else\nvoid mainImage();\n#endif\n#endif\n");
  CHECK_THAT(scene({decoy, kMain100}), ContainsSubstring("#define gl_FragColor") && !ContainsSubstring("hero_pixel"));
}

TEST_CASE("A port's own main is kept, and one under an #if is not trusted") {
  CHECK_THAT(scene({kMainImage, kMain100}), !ContainsSubstring("hero_pixel"));
  CHECK_THAT(scene({kMainImage, "#ifdef VIEWER\n", kMain100, "#endif\n"}), ContainsSubstring("hero_pixel"));
}

TEST_CASE("The wrapper gives way to the shader's names") {
  CHECK_THAT(scene({"float hero_output, hero_output2;", kMainImage}), ContainsSubstring("out vec4 hero_output3;"));
  CHECK_THAT(scene({"float iGlobalTime;", kMainImage}), !ContainsSubstring("@input"));
  CHECK_THAT(scene({"void f() { float iTime; }", kMainImage}), ContainsSubstring("\nuniform float iTime; // @input"));
  CHECK_THAT(scene({"#define F void f() {\nF int a; float iTime = iTime; }", kMainImage}),
             ContainsSubstring("2\nuniform float iTime; // @input"));
  CHECK_THAT(scene({"uniform vec2 iResolution;", kMainImage}),
             ContainsSubstring("#if 0\nuniform vec2 iResolution; // @input resolution\n#endif"));
}

TEST_CASE("Time, resolution and mouse are bound in every spelling, unless annotated") {
  const std::string text =
      scene({"uniform float time, u_time;\nuniform highp vec2 uResolution, mouse, u_mouse;\n"
             "// @group A\nuniform float uTime; // @param 0..1 = 0\n",
             kMain100});
  CHECK_THAT(text, ContainsSubstring("float time; // @input time\n"));
  CHECK_THAT(text, ContainsSubstring("float u_time; // @input time\n"));
  CHECK_THAT(text, ContainsSubstring("vec2 uResolution; // @input resolution\n"));
  CHECK_THAT(text, ContainsSubstring("vec2 mouse; // @input pointer-uv\n"));
  CHECK_THAT(text, ContainsSubstring("vec2 u_mouse; // @input pointer\n"));
  CHECK_THAT(text, !ContainsSubstring("uTime; // @input"));
}

TEST_CASE("Rewriting keeps every line in its place") {
  CHECK_THAT(scene({"\n#version \\\n100\n#extension GL_OES_standard_derivatives : enable\nprecision mediump float;\n"
                    "float round(float sample) { return sample; } // round\n#define R round\nvarying vec2 v_uv;\n",
                    kMain100}),
             EndsWith(join({"#line 1 0\n\n\n\n\nprecision highp float;\n"
                            "float hero_round(float u_sample) { return u_sample; } // round\n#define R hero_round\n"
                            "varying vec2 vUv;\n",
                            kMain100})));
}

TEST_CASE("A fallback for older GLSL leaves the built-in function in use") {
  const Text main = GENERATE(kMain100, kMainImage);
  CHECK_THAT(scene({"#if __VERSION__ < 300\nfloat tanh(float x) { return x; }\n#endif\n", main}),
             !ContainsSubstring("hero_tanh"));
}

TEST_CASE("A 1.00 global that starts from a uniform is set when main begins") {
  const std::string text = scene({"uniform float time; vec2 fixed2 = vec2(1); float a = 1., b = time;\n", kMain100});
  CHECK_THAT(text,
             ContainsSubstring("vec2 fixed2 = vec2(1); float a, b; void hero_start_0_of() { a = 1., b = time; }"));
  CHECK_THAT(text, ContainsSubstring("void main() { hero_start();"));
}

TEST_CASE("Shadertoy's globals are left alone unless one starts from a uniform") {
  constexpr Text kConstant = "const float a = 1.; float b = a;\n";
  CHECK_THAT(scene({kConstant, kMainImage}), !ContainsSubstring("hero_start"));
  CHECK_THAT(scene({kConstant, "float c = iTime;", kMainImage}), ContainsSubstring("void main() { hero_start();"));
}

TEST_CASE("Channels become annotations") {
  const std::string text =
      scene({"// @scene 1\n// @pass buffer-a channel0=buffer-a channel0-filter=Nearest "
             "channel0-flip=true channel1=a.png channel2=buffer-c\n",
             kSampling, "// @pass image channel1=\"b c.png\" channel1-wrap=clamp\n", kSampling});
  CHECK_THAT(passOf(text, "buffer-a"),
             StartsWith("format=float\n#line 1 2\n"
                        "uniform sampler2D iChannel0; // @read buffer-a filter=nearest\n"
                        "uniform sampler2D iChannel1; // @texture buffer-a-channel1 src=\"a.png\"\n"
                        "uniform sampler2D iChannel2; // @texture buffer-a-channel2\n"
                        "uniform sampler2D iChannel3; // @texture channel3\n"));
  CHECK_THAT(passOf(text, "image"), ContainsSubstring("iChannel1; // @texture channel1 src=\"b c.png\" wrap=clamp\n"));
  CHECK_THAT(passOf(text, "image"), ContainsSubstring("#line 5 0\n"));
}

TEST_CASE("Plain samplers take the channel that they name, or the next free one") {
  const std::string text = scene({"uniform sampler2D photo, u_tex0, mask;", kMain100});
  CHECK_THAT(text, ContainsSubstring("u_tex0; // @texture channel0\n"));
  CHECK_THAT(text, ContainsSubstring("photo; // @texture channel1\n"));
  CHECK_THAT(text, ContainsSubstring("mask; // @texture channel2\n"));
}

TEST_CASE("A comment in a single shader starts no pass, and presets are listed once") {
  CHECK(splitScene(scene({"// @pass the salt\n", kMainImage})).size() == 2);
  CHECK(splitScene(scene({"#version 100// @pass the salt\n", kMainImage})).size() == 2);
  const std::string text =
      scene({"// @scene 1\n// @preset calm speed=0\n// @pass a\n", kMainImage, "// @pass image\n", kMainImage});
  CHECK(splitScene(text)[0].body == "// @scene 2\n// @preset calm speed=0\n");
  CHECK(text.find("\n// @preset") == text.rfind("\n// @preset"));
}

TEST_CASE("A comment left open in one pass does not hide the next") {
  const std::string text =
      scene({"// @scene 1\n// @pass a\n", kMainImage, "#version /*\n// @pass image\n", kMainImage});
  CHECK(splitScene(text).size() == 3);
}

TEST_CASE("Text as editors save it is cleaned") {
  CHECK(cleanText("\xEF\xBB\xBF"
                  "a\r\nb\rc\n") == "a\nb\nc\n");
  CHECK(cleanText("int\xC2\xA0i\xE2\x80\x8B; // \xC3\xA9\x1A") == "int i; // \xC3\xA9 ");
  CHECK(cleanText("#define A \\ \t\r\n1\n// art \\ \nb") == "#define A \\\n1\n// art \\ \nb");
}

TEST_CASE("What cannot be a shader is refused with its cause") {
  const auto codeOf = [](const std::string& text) { return convertDialects(text).error.code; };
  CHECK(codeOf("") == code::kCompile);
  CHECK(codeOf("// void main() {}") == code::kCompile);
  CHECK(codeOf(join({"// @scene 2\n// @pass image\n", kMainImage})).empty());
  CHECK(codeOf(join({"// @scene 3\n// @pass image\n", kMainImage})) == code::kInvalidScene);
  CHECK(codeOf(join({"// @scene 1\n// @pass buffer-a\n", kMainImage})) == code::kInvalidScene);
  CHECK(codeOf(join({"// @scene 1\n// @pass image channel0-wrap=mirror\n", kMainImage})) == code::kInvalidValue);
  CHECK(codeOf(std::string(kMaxTextBytes + kMaxTextBytes / 8, ' ')) == code::kTooLarge);

  std::string passes;
  for (int i = 0; i < 64; ++i) passes += join({"// @pass image\n", kMainImage});
  CHECK(codeOf("// @scene 1\n" + passes).empty());
  CHECK(codeOf("// @scene 1\n" + passes + "// @pass image\n") == code::kTooLarge);
  CHECK(codeOf("// @scene 1\n" + std::string(400'000, ' ') + "\n" + passes) == code::kTooLarge);
}

TEST_CASE("A channel's name or its kind gives the sampler's type") {
  const auto [options, element, type] = GENERATE(table<std::string, std::string, std::string>({
      {"channel0=sky-hall", "", "samplerCube"},
      {"channel0=sky.jpg", "", "sampler2D"},
      {"channel0=grey-noise-3d", "", "sampler3D"},
      {"channel0=\"a.png b.png c.png d.png e.png f.png\"", "", "samplerCube"},
      {"channel0=\"a walk by the old mill.png\"", "", "sampler2D"},
      {"channel0=a.png channel0-kind=3D", "", "sampler3D"},
      {"", "channel0-kind=cube", "samplerCube"},
  }));
  const Conversion result = convertDialects(join({"// @scene 1\n// @pass image ", options, "\n", kSampling}), element);
  CHECK_THAT(result.text, ContainsSubstring("uniform " + type + " iChannel0; // @texture channel0"));
}

TEST_CASE("The element's attribute stands for a picture, where another pass has the keyboard at that number") {
  const std::string text = scene(
      {"// @scene 1\n// @pass buffer-a channel0=a.png\n", kSampling, "// @pass image channel0=keyboard\n", kSampling});
  CHECK_THAT(passOf(text, "buffer-a"), ContainsSubstring("@texture channel0 src=\"a.png\""));
  CHECK_THAT(passOf(text, "image"), ContainsSubstring("@texture image-channel0 src=\"keyboard\""));
}

TEST_CASE("Typographic marks become ASCII in code and annotations, and stay in labels and comments") {
  const auto [typeset, plain] = GENERATE(table<std::string, std::string>({
      {"float a = 1.0 \u2013 \u22122.0;", "float a = 1.0 - -2.0;"},
      {"float\u2003a\u200D;", "float a;"},
      {"void f(int i) { i\u2014; }", "void f(int i) { i--; }"},
      {"// @param \u22121\u20261 = 0 \u201CNear \u2013 far\u201D", "// @param -1..1 = 0 \"Near \u2013 far\""},
      {"// @param 0..1 \"The \u201Cglow\u201D\"", "// @param 0..1 \"The \u201Cglow\u201D\""},
      {"// a \u2013 b\n/* \u2014 */", "// a \u2013 b\n/* \u2014 */"},
  }));
  CHECK_THAT(scene({typeset, "\n", kMainImage}), ContainsSubstring(plain));
}

TEST_CASE("A missing brace or a stray character is reported in its own pass and line") {
  const auto [text, pass, line, cause] = GENERATE(table<std::string, std::string, unsigned, std::string>({
      {"void mainImage(out vec4 o, vec2 p) {\n  o = vec4(1);\n  o.r = 0.0;\n\n", "image", 3, "} is missing"},
      {join({"// @scene 1\n// @pass common line=1\nfloat f() {\nreturn 1.0;\n// @pass buffer-a line=1\n", kMainImage,
             "// @pass image line=1\n", kMainImage}),
       "common", 2, "} is missing"},
      {join({"\nfloat a = 2.0 \u00D7 3.0;\n", kMainImage}), "image", 2, "\"\u00D7\""},
  }));
  const Error error = convertDialects(text).error;
  CHECK((error.code == code::kCompile && error.subject == pass && error.line == line));
  CHECK_THAT(error.message, ContainsSubstring(cause));
}

TEST_CASE("Braces and characters that the preprocessor may hide are left to the compiler") {
  const Text hidden =
      GENERATE("#define END }\nvoid f() { END\n", "#if 0\n{ \u00D7\n#endif\n", "#define NOTE(x)\nNOTE(\u00E9 {)\n",
               "#if A\nvoid f() {\n#else\nvoid g() {\n#endif\n}\n");
  CHECK_FALSE(convertDialects(join({hidden, kMainImage})).error);
}
