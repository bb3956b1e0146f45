// From a module's text to its buffers, passes and parameters, or to its fault.
#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <random>

#include "core/scene_text.h"
#include "dialects/dialects.h"
#include "format/pass_source.h"
#include "parser/declarations.h"
#include "parser/parser.h"
#include "tag.h"
#include "work.h"

using namespace hero;

namespace {

constexpr Text kHeader = "// @scene 2\n";
constexpr Text kImage = "\n// @pass image\n";

Error faultIn(Text text) { return packModule(text).error; }

/// "type name @annotation;" for each declaration.
std::string declared(Text source) {
  std::string list;
  for (DeclarationReader reader(source); reader.next();) {
    const Declaration& each = reader.declaration();
    list += join({each.type, " ", each.name, each.isArray ? "[]" : "", each.annotation.empty() ? "" : " @",
                  each.annotation, ";"});
  }
  return list;
}

constexpr Text kEverything = R"(// @scene 2
// @defaults grain=0.05 colors="navy coral"
// @preset calm depth=0.2
// @group Shape
uniform float uDepth; // @param 0..1 = 0.6 "How deep"
uniform int uCount; // @param 1..9 = 2
// @pass waves scale=0.25 format=half draw=sprites count=uCount blend=add instances=3 depth switch=uDepth,uCount
uniform float uTurn; // @phase rate=0.1 by=uDepth wrap=360
uniform mat4 uModel; // @rotate z=uDepth y=uTurn
// @pass image line=40
uniform sampler2D uWaves; // @read waves filter=nearest wrap=repeat
uniform sampler2D uMap; // @texture map
uniform float now; // @input time
uniform vec3 heroColorsLab[6];
)";

constexpr Text kVersion2 = R"(// @scene 2 rate=30 warm=1.5 crisp premultiplied
// @buffer sky kind=cube width=8 format=half
// @buffer fog kind=3d width=4 height=2 slices=5
// @buffer state scale=0.5 format=float
// @pass sky
// @pass fog
// @pass state step repeat=20
uniform sampler2D uState; // @read state
// @pass image draw=points count=262144
uniform samplerCube uSky; // @read sky
uniform sampler3D uFog; // @read fog
uniform sampler2D uState; // @read state
)";

}  // namespace

TEST_CASE("Uniforms are found in odd GLSL", "[declarations]") {
  CHECK(declared("uniform highp\n vec2\t/* x */ a ;") == "vec2 a;");
  CHECK(declared("uniform float a, b[N * 2], c;") == "float a;float b[];float c;");
  CHECK(declared("uniform \\\nfloat a;") == "float a;");
  CHECK(declared("uniform Block { float a; };uniform int b;") == "int b;");
  CHECK(declared("// uniform float a;\n/* uniform float b; */\n#define U uniform float c;\n").empty());
  CHECK(declared("// runs on \\\nuniform float a;").empty());
  CHECK(declared("float uniformity, nonuniform; /* uniform float a;").empty());
  CHECK(declared("uniform").empty());
}

TEST_CASE("An annotation belongs to the declaration that ends its line", "[declarations]") {
  CHECK(declared("uniform float a;\t//@param 0..1 \r\n") == "float a @param 0..1;");
  CHECK(declared("uniform float a; /* why */ // @param") == "float a @param;");
  CHECK(declared("uniform float a; uniform float b; // @param") == "float a;float b @param;");
  CHECK(declared("uniform float a, // @one\n b; // @two") == "float a @one;float b @two;");
  CHECK(declared("uniform float a;\n// @param") == "float a;");
  CHECK(declared("uniform float a; // write to me@example") == "float a;");
}

TEST_CASE("A @param on the line above its uniform counts, and any other annotation there is named", "[declarations]") {
  const auto read = [](Text code) {
    Module module;
    const std::string text = join({kHeader, "// @pass image\n", code});
    const Conversion result = parseModule(text, module);
    REQUIRE(!result.error);
    std::string found;
    for (const Parameter& parameter : module.parameters) found += join({parameter.name, "=", parameter.initial, ";"});
    for (const Error& notice : result.notices) found += notice.message;
    return found;
  };
  CHECK(read("// @param 0..1 = 0.2\nuniform float a, b;\nuniform float c;") == "a=0.2;b=0.2;c=0;");
  CHECK(read("uniform float a; // @parm 1..40 = 6")
            .starts_with("a=0;Line 3 of the image pass: \"parm 1..40 = 6\" is not"));
  CHECK(read("uniform float a; // @todo tune this...") == "a=0;");
  CHECK(read("float x;\n  //@param = true\r\n  uniform bool a;") == "a=true;");
  CHECK(read("// @param = 1\nuniform float a; // @param = 2\nuniform float b;") == "a=2;b=0;");
  CHECK(read("// @param = 1\n\nuniform float a;") == "a=0;");
  CHECK(read("// @param p the place\nfloat f(vec2 p);\nuniform float a;") == "a=0;");
  CHECK(read("// @group Shape\nuniform float a;") == "a=0;");
  CHECK(read("// @param a how strong\nuniform float a;").starts_with("a=0;Line 4 of the image pass: The annotation"));
  CHECK(contains(read("// @phase rate=1\nuniform float a;"), "above a"));
}

TEST_CASE("Options are bare, plain or quoted", "[scene]") {
  constexpr Text kOptions = R"(  depth a=1 none= b="two words" url=x?y=z open="to the end)";
  CHECK(findOption(kOptions, "depth") == "true");
  CHECK(findOption(kOptions, "a") == "1");
  CHECK(findOption(kOptions, "none", "?").empty());
  CHECK(findOption(kOptions, "b") == "two words");
  CHECK(findOption(kOptions, "url") == "x?y=z");
  CHECK(findOption(kOptions, "open") == "to the end");
  CHECK(findOption(kOptions, "words", "?") == "?");
}

TEST_CASE("A uniform's name gives its attribute", "[scene]") {
  for (const Text name : {"uFlowSpeed", "u_flow_speed", "flowSpeed", "FLOW_SPEED", "u_flowSpeed"}) {
    CHECK(attributeName(name) == "flow-speed");
  }
  CHECK(attributeName("up") == "up");
  CHECK(attributeName("u") == "u");
  const SharedModule scene = parsed("uniform float uSpeed, uId, u_style, uColour2, uChannel0, uMaxFps, uAutofocus;");
  for (const Parameter& parameter : scene->parameters) CHECK(parameter.name.starts_with("u-"));
  for (const Text name : {"color7", "colorful", "channel", "speedy"}) CHECK(!isReservedAttribute(name));
}

TEST_CASE("Every part of the format is read, with either line ending", "[scene]") {
  std::string text;
  const Text ending = GENERATE("\n", "\r\n");
  for (Text rest = kEverything; !rest.empty();) text += join({takeUntil(rest, '\n'), ending});
  const SharedModule scene = parsed(text);
  CHECK(findOption(scene->defaults, "colors") == "navy coral");
  REQUIRE(scene->presets.size() == 1);
  CHECK((scene->presets[0].name == "calm" && scene->presets[0].attributes == "depth=0.2"));
  REQUIRE(scene->parameters.size() == 2);
  const Parameter& depth = scene->parameters[0];
  CHECK((depth.name == "depth" && depth.label == "How deep" && depth.group == "Shape" && depth.max == 1));
  CHECK(typeName(scene->parameters[1]) == "int");

  REQUIRE(scene->passes.size() == 2);
  const Pass& waves = scene->passes[0];
  CHECK((waves.allocation.scale == 0.25 && waves.allocation.format == Format::Half));
  CHECK((waves.shape == Shape::Sprites && waves.depth));
  CHECK((waves.countParameter == 1 && waves.blend == Blend::Add && waves.instances == 3 && waves.firstLine == 8));
  const PhaseRule& turn = scene->phases[0];
  CHECK((turn.rate == 0.1 && turn.by == 0 && turn.wrap == 360 && turn.toward == kNone));
  const auto& turns = waves.uniforms[3].turns;
  CHECK((turns[0].axis == 2 && turns[0].angle == 0 && turns[1].axis == 1 && turns[1].angle == 2));

  CHECK(scene->image == scene->passes[1].buffer);
  const std::vector<Uniform>& image = scene->passes[1].uniforms;
  REQUIRE(image.size() == 6);
  CHECK((image[2].source == Source::Read && image[2].index == 0 && image[2].unit == 0));
  CHECK((image[2].sampling.filter == Filter::Nearest && image[2].sampling.repeat));
  CHECK((image[3].source == Source::Texture && image[3].unit == 1));
  CHECK((image[4].source == Source::Input && image[4].index == static_cast<int>(Input::Time)));
  CHECK((image[5].source == Source::Input && image[5].index == static_cast<int>(Input::ColorsLab)));
}

TEST_CASE("A pass is compiled with its switches and its author's line numbers", "[scene]") {
  const SharedModule scene = parsed(kEverything);
  CHECK(
      contains(passSource(scene->passes[0], 2, true), "#define VERTEX 1\n#define uDepth_ON 0\n#define uCount_ON 1\n"));
  CHECK(contains(passSource(scene->passes[1], 0, false), "#line 40 0\nuniform sampler2D uWaves;"));
}

TEST_CASE("The first declaration of a name counts, and a plain text is one pass", "[scene]") {
  const SharedModule scene =
      parsed("uniform float uA; // @param 0..1\nuniform int uA; // @param 0..9\n// @pass other\n");
  CHECK(scene->passes.size() == 1);
  REQUIRE(scene->parameters.size() == 1);
  CHECK(scene->parameters[0].max == 1);
}

TEST_CASE("A wrong annotation is named", "[scene]") {
  for (const Text line :
       {"float uA; // @param 1..0", "float uA; // @param 0-1", "float uA; // @param 0..1 = lots",
        "int uA; // @param a|b = c", "float uA; // @param color = red", "float uA[2]; // @param 0..1",
        "sampler2D uA; // @param", "float uA; // @read image", "sampler2D uA; // @read image filter=blurry",
        "sampler2D uA; // @texture", "float uA; // @input weather", "float uA; // @phase wrap=0",
        "float uA; // @phase by=uMissing", "float uA; // @phase rate=1e999", "mat4 uA; // @rotate x=uMissing",
        "mat4 uA; // @rotate x=uA", "float b; uniform mat4 uA; // @rotate w=b",
        "float heroTime; uniform mat4 uA; // @rotate y=heroTime"}) {
    CAPTURE(line);
    const Error error = faultIn(join({"\n\nuniform ", line}));
    CHECK(error.code == code::kInvalidScene);
    CHECK(contains(error.message, "annotation of uA"));
    CHECK(contains(error.message, "The form is: uniform "));
    CHECK(error.message.starts_with("Line 3 of the image pass: "));
    CHECK((error.subject == "image" && error.line == 3));
  }
}

TEST_CASE("A wrong pass option is named, with its line and what it takes", "[scene]") {
  struct Fault {
    Text option;
    Text code;
    Text takes;
  };
  for (const auto& [option, code, takes] :
       {Fault{"scale=2", code::kTooLarge, "a number from 0.001 to 1"},
        Fault{"scale=0", code::kInvalidScene, "a number from 0.001 to 1"},
        Fault{"width=4097", code::kTooLarge, "a number from 1 to 4096"},
        Fault{"height=5000", code::kTooLarge, "a number from 1 to 4096"},
        Fault{"format=double", code::kInvalidScene, "one of byte|half|float"},
        Fault{"count=16385", code::kTooLarge, "a number from 1 to 16384"},
        Fault{"count=heroSeed", code::kInvalidScene, "a number, or a parameter's uniform"},
        Fault{"instances=1025", code::kTooLarge, "a number from 1 to 1024"},
        Fault{"repeat=257", code::kTooLarge, "a number from 1 to 256"},
        Fault{"when=uMissing", code::kInvalidScene, "uniforms that the pass declares, with commas between"},
        Fault{"blend", code::kInvalidScene, "one of none|add|screen|over|mask|max|fade"}}) {
    const Error error = faultIn(join({kHeader, "// @pass image depth ", option, "\nuniform int heroSeed;"}));
    CHECK(error.message ==
          join({"Line 2 of the image pass: Cannot read the option \"", option, "\". It takes ", takes, "."}));
    CHECK((error.code == code && error.line == 2));
  }
  CHECK(!faultIn(join({kHeader, "// @pass image width=4096 count=16384 instances=1024 repeat=256"})));
  CHECK(contains(faultIn(join({kHeader, "// @pass image count=262145 draw=points"})).message, "1 to 262144"));
  CHECK(contains(faultIn(join({kHeader, "// @pass image colour=red"})).message,
                 "\"colour\" is none of the options scale, width, "));
}

TEST_CASE("A wrong outline is named", "[scene]") {
  const std::pair<Text, Text> faults[] = {
      {"// @scene 3\n// @pass image\n", "version 2, not \"3\""},
      {"// @scene 2\n// @pass a\n", "named \"image\""},
      {"// @effect 2\n// @buffer image\n// @pass a\n", "named \"image\""},
      {"// @scene 2 warm=11\n// @pass image\n", "from 0 to 10"},
      {"// @scene 2 fast\n// @pass image\n", "\"fast\" is none of the options"},
      {"// @scene 2\n// @buffer a kind=cube\n// @pass image\n", "Line 2 of the common pass: A cube needs a width"},
      {"// @scene 2\n// @buffer image kind=cube width=4\n// @pass image\n", "Only a 2d buffer"},
      {"// @scene 2\n// @pass a\n// @pass image\nuniform sampler3D s; // @read a", "another kind of sampler"}};
  for (const auto& [text, words] : faults) {
    const Error error = faultIn(text);
    CAPTURE(text, error.message);
    CHECK(contains(error.message, words));
  }
  CHECK(!faultIn("// @scene 2\n// @pass a\n// @pass image\n// @pass a\n"));
}

TEST_CASE("Version 2 describes buffers and simulations, which in version 1 are comments", "[scene]") {
  const SharedModule scene = parsed(kVersion2);
  CHECK((scene->stepsPerSecond == 30 && scene->warmSeconds == 1.5 && scene->isCrisp && scene->isPremultiplied));
  REQUIRE(scene->buffers.size() == 4);
  const Buffer& sky = scene->buffers[0];
  CHECK((sky.kind == BufferKind::Cube && sky.allocation.height == 8 && !sky.persists()));
  CHECK((scene->buffers[1].kind == BufferKind::Volume && scene->buffers[1].slices == 5));
  const Pass& state = scene->passes[2];
  CHECK((state.allocation.scale == 0.5 && state.allocation.format == Format::Float && state.repeats == 20));
  CHECK((state.isStepped && scene->buffers[2].persists()));
  CHECK((scene->passes[3].shape == Shape::Points && scene->passes[3].count == kMaxPoints));

  const SharedModule old =
      parsed(convertDialects(
                 "// @scene 1 crisp, by me\n// @buffer image scale=0.5 is a note\n// @pass image\nvoid main() {}", {})
                 .text);
  CHECK((!old->isCrisp && old->passes[0].allocation.scale == 1));
}

TEST_CASE("A fault has its author's line, before and after the dialect converter", "[scene]") {
  struct Fault {
    Text text;
    Text pass;
    unsigned line;
  };
  const bool converts = GENERATE(false, true);
  for (const auto& [text, pass, line] :
       {Fault{"\n\nuniform float uA; // @param 1..0\n", "image", 3},
        Fault{"// @scene 2\n\n// @pass image\n\nuniform float uA; // @param 1..0\n", "image", 5},
        Fault{"// @scene 2\n\nuniform float uA; // @param 1..0\n// @pass image\n", "common", 3},
        Fault{"// @scene 2\n\nuniform float uA; // @phase by=uB\n// @pass image\n", "common", 3},
        Fault{"// @scene 2\n// @pass a\nvoid main() {}\n// @pass image\nuniform float uA; // @phase by=uB\n", "image",
              5},
        Fault{"// @scene 2\n// @pass image line=40\n\nuniform float uA; // @param 1..0\n", "image", 41},
        Fault{"// @scene 2\n// @pass image line=40\n\nuniform float uA; // @phase by=uB\n", "image", 41},
        Fault{"// @scene 2\nfloat a;\n\n// @pass image width=4097\n", "image", 4},
        Fault{"// @scene 2\n// @preset a b=1\n\n// @buffer a width=4097\n// @pass image\n", "common", 4}}) {
    const std::string whole = join({text, "void mainImage(out vec4 o, vec2 p) { o = vec4(iTime); }\n"});
    const Error error = faultIn(converts ? convertDialects(whole).text : whole);
    CAPTURE(text, converts, error.message);
    CHECK(error.subject == pass);
    CHECK(error.line == line);
  }
}

TEST_CASE("Each limit can be reached, and not passed", "[scene]") {
  struct Limit {
    Text piece;
    int most;
    Text words;
  };
  for (const auto& [piece, most, words] :
       {Limit{"uniform float a$;\n", 256, "256 parameters"}, Limit{"// @pass p$\n", 63, "64 passes"},
        Limit{"uniform sampler2D s$;\n", 16, "16 samplers"}, Limit{"uniform mat4 m$;\n", 512, "512 uniforms"}}) {
    CAPTURE(piece);
    CHECK(!faultIn(join({kHeader, repeated(piece, most), kImage})));
    const Error error = faultIn(join({kHeader, repeated(piece, most + 1), kImage}));
    CHECK(error.code == code::kTooLarge);
    CHECK(contains(error.message, words));
  }
}

TEST_CASE("Five times the text is at most five times the work", "[scene]") {
  struct Shape {
    Text before;
    Text piece;
  };
  for (const auto& [before, piece] :
       {Shape{"", "float f$() { return 1.; } // x\n"}, Shape{"", "uniform float a;"}, Shape{"", "uniform float a$;"},
        Shape{"", "uniform float a;//\r"}, Shape{"uniform float a", ",a "}, Shape{"", "uniform "}, Shape{"", "/* "},
        Shape{"#define A ", "\\\n"}, Shape{"", "// @preset p$ a=1\n"}, Shape{"", "// @pass p$\n"},
        Shape{"uniform float a; // @param ", ". "}, Shape{"uniform int a; // @param ", "c$|"},
        Shape{"uniform float a; // @phase ", "b=\"\""}, Shape{"uniform float a;\n// @pass p when=", "a,"},
        Shape{"// @pass p ", "channel0=\"\""}, Shape{"// @pass p ", "count=1 "}}) {
    CAPTURE(before, piece);
    const auto stepsPerByte = [&](int count) {
      const std::string text = join({kHeader, before, repeated(piece, count), kImage});
      const auto start = stepsInCore();
      faultIn(text);
      return static_cast<double>(stepsInCore() - start) / static_cast<double>(text.size());
    };
    const double small = stepsPerByte(300);
    REQUIRE(small > 1);
    CHECK(stepsPerByte(1500) < 1.1 * small);
  }
}

TEST_CASE("A damaged scene is refused, or is safe to plan and compile", "[scene]") {
  const Text whole = GENERATE(kEverything, kVersion2);
  std::mt19937 random(3);
  Tag tag(kEverything, "depth=1");
  int survivors = 0;
  for (int i = 0; i < 1000; ++i) {
    std::string text(whole);
    for (auto edits = 1 + random() % 3; edits > 0; --edits) {
      const size_t at = random() % text.size();
      const size_t removed = random() % 12;
      const size_t from = random() % whole.size();
      text.replace(at, removed, whole.substr(from, random() % 30));
    }
    CAPTURE(text);
    if (faultIn(text)) continue;
    ++survivors;
    tag.load(text);
    tag.running();
    const Module& scene = *tag.scene().module;
    REQUIRE(scene.passes.back().fingerprint == parsed(text)->passes.back().fingerprint);
    for (const Pass& pass : scene.passes) {
      REQUIRE(contains(passSource(pass, 1, false), "#version 300 es"));
      REQUIRE(std::ranges::all_of(pass.uniforms, [&](const Uniform& uniform) {
        const auto isWithin = [&](Source source, std::ptrdiff_t size) {
          return uniform.source != source || (uniform.index >= 0 && uniform.index < size);
        };
        return isWithin(Source::Parameter, std::ssize(scene.parameters)) &&
               isWithin(Source::Input, static_cast<int>(Input::Fade) + 1) &&
               isWithin(Source::Phase, std::ssize(scene.phases)) && isWithin(Source::Read, std::ssize(scene.buffers)) &&
               isWithin(Source::Texture, std::ssize(scene.textures));
      }));
    }
  }
  CHECK(survivors > 100);
  CHECK(survivors < 900);
}
