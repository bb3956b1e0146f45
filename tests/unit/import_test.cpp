#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "core/scene_text.h"
#include "import/shadertoy_json.h"

using namespace hero;
using Catch::Matchers::ContainsSubstring;

namespace {

constexpr Text kFromApi = R"({"Shader": {"info": {}, "renderpass": [
  {"type": "image", "code": "I", "outputs": [{"id": 37}], "inputs": [
    {"id": 257, "ctype": "buffer", "channel": 0, "sampler": {"filter": "nearest", "wrap": "repeat", "vflip": "true"}},
    {"id": 30, "ctype": "texture", "src": "/media/a/n.png", "channel": 2, "sampler": {"vflip": "false"}}]},
  {"type": "sound", "code": "S", "inputs": [{"ctype": "music", "channel": 0}]},
  {"type": "buffer", "name": "Buf A", "code": "B", "outputs": [{"id": 258}],
   "inputs": [{"id": 260, "ctype": "buffer", "channel": 1}]},
  {"type": "buffer", "name": "", "code": "A", "outputs": [{"id": 257}], "inputs": []},
  {"type": "common", "code": "C\r\n// @pass x", "outputs": []}]}})";

constexpr Text kFromSite = R"({"info": {}, "renderpass": [
  {"type": "image", "code": "I", "inputs": [
    {"id": "4dXGR8", "type": "buffer", "channel": "0", "sampler": {"filter": "nearest", "wrap": "repeat", "vflip": true}},
    {"id": "Xsf3zn", "type": "texture", "filepath": "/media/a/n.png", "channel": 2, "sampler": {"vflip": "false"}}]},
  {"type": "common", "code": "C\n// @pass x\n"},
  {"type": "buffer", "code": "B", "outputs": [{"id": "XsXGR8"}],
   "inputs": [{"id": "XdfGR8", "type": "buffer", "channel": 1}]},
  {"type": "buffer", "code": "A", "outputs": [{"id": "4dXGR8"}]}]})";

constexpr Text kScene = R"(// @scene 2
// @pass common line=1
C
 // @pass x
// @pass buffer-b line=1 channel1=buffer-d
B
// @pass buffer-a line=1
A
// @pass image line=1 channel0=buffer-a channel0-filter=nearest channel0-wrap=repeat channel0-flip=true )"
                        R"(channel2="shadertoy:/media/a/n.png" channel2-flip=false
I
)";

Conversion withInput(Text input, Text code) {
  return importShadertoy(
      join({R"({"renderpass": [{"code": ")", code, R"(", "inputs": [{"channel": 0, )", input, "}]}]}"}));
}

}  // namespace

TEST_CASE("Every form of Shadertoy's JSON gives the same scene") {
  const std::string json =
      GENERATE(std::string(kFromApi), std::string(kFromSite), join({"[", kFromSite, ", 7]"}),
               join({"{\"shaders\": [", kFromSite, "]}"}), join({"\xEF\xBB\xBF", kFromApi, "\r\n"}));
  const Conversion result = importShadertoy(json);
  CHECK(result.text == kScene);
  CHECK(result.notices.empty());
}

TEST_CASE("A buffer with an id of its own takes a free letter") {
  CHECK(importShadertoy(R"({"renderpass": [{"type": "buffer", "code": "X", "outputs": [{"id": "own"}]},
          {"type": "buffer", "code": "A", "outputs": [{"id": 257}]},
          {"type": "image", "code": "I", "inputs": [{"type": "buffer", "id": "own", "channel": 3}]}]})")
            .text ==
        "// @scene 2\n// @pass buffer-b line=1\nX\n// @pass buffer-a line=1\nA\n"
        "// @pass image line=1 channel3=buffer-b\nI\n");
}

TEST_CASE("An unknown kind of input is named, and stops only a shader that needs it") {
  const Conversion read = withInput(R"("ctype": "lidar")", "iChannel0");
  CHECK(read.error.code == code::kUnsupportedInput);
  CHECK_THAT(read.error.message, ContainsSubstring("lidar"));

  const Conversion unread = withInput(R"("ctype": "lidar")", "// iChannel0");
  CHECK_THAT(unread.text, ContainsSubstring("channel0=none"));
  CHECK_THAT(unread.notices.at(0).message, ContainsSubstring("lidar"));
}

TEST_CASE("Each of Shadertoy's kinds of input becomes a channel") {
  const auto [input, options] = GENERATE(table<std::string, std::string>({
      {R"("type": "keyboard")", "keyboard"},
      {R"("type": "mic")", "sound"},
      {R"("ctype": "musicstream", "src": "https://example.com/a")", "sound"},
      {R"("type": "webcam", "sampler": {"srgb": "true"})", "video channel0-srgb=true"},
      {R"("ctype": "cubemap", "id": 41)", "cube-a channel0-kind=cube"},
      {R"("type": "cubemap", "id": "4dX3Rr")", "cube-a channel0-kind=cube"},
      {R"("ctype": "cubemap", "id": 22, "src": "a.jpg")", "\"shadertoy:a.jpg\" channel0-kind=cube"},
      {R"("ctype": "volume", "src": "a.bin")", "\"shadertoy:a.bin\" channel0-kind=3d"},
  }));
  const Conversion result = withInput(input, "iChannel0");
  CHECK_THAT(result.text, ContainsSubstring(" channel0=" + options + "\n"));
  CHECK(result.notices.empty());
}

TEST_CASE("A file's name stays inside its option") {
  CHECK_THAT(withInput(R"("type": "video", "filepath": "a\" b\n\\")", "").text,
             ContainsSubstring("channel0=\"shadertoy:a%22%20b%0A%5C\"\n"));
}

TEST_CASE("JSON that is no shader is refused with its cause") {
  const auto [json, cause] = GENERATE(table<std::string, std::string>({
      {R"({"Error": "Shader not found"})", "Shader not found"},
      {"{\n\"renderpass\": [\n}", "line 3"},
      {"[]", "renderpass"},
      {R"({"Shader": 1})", "renderpass"},
      {R"({"renderpass": [3]})", "code"},
      {R"({"renderpass": [{"type": "common", "code": ""}]})", "no image pass"},
      {R"({"renderpass": [{"code": "", "inputs": [{"channel": 4}]}]})", "0 to 3"},
  }));
  const Error error = importShadertoy(json).error;
  CHECK(error.code == code::kInvalidJson);
  CHECK_THAT(error.message, ContainsSubstring(cause));
}

TEST_CASE("JSON may be 4 MB long and 64 deep") {
  const auto nested = [](size_t depth) {
    return R"({"renderpass": [{"code": ""}], "info": )" + std::string(depth - 1, '[') + std::string(depth - 1, ']') +
           "}";
  };
  CHECK_FALSE(importShadertoy(nested(64)).error);
  CHECK(importShadertoy(nested(65)).error.code == code::kTooLarge);
  CHECK(importShadertoy(std::string(1'000'000, '[')).error.code == code::kTooLarge);
  CHECK(importShadertoy(nested(2) + std::string(kMaxTextBytes, ' ')).error.code == code::kTooLarge);
}
