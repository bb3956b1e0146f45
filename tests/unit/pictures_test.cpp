// What a stack draws on EGL: buffers, simulations, effects, the faded edge and transitions.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <glm/common.hpp>
#include <ranges>

#include "site.h"

using namespace hero;

namespace {

/// A scene whose passes write `o`, and whose image shows the buffer `a` in levels of 0 to 255.
std::string showingA(Text heading, Text passes) {
  return join({"// @scene ", heading, R"(
in vec2 vUv;
out vec4 o;
uniform int heroFrame, heroRepeat;
uniform float heroTimeDelta;
// @buffer a format=float
)",
               passes, R"(
// @pass image
uniform sampler2D s; // @read a
void main() { o = vec4(texture(s, vUv).rgb / 255., 1); }
)"});
}

/// Red counts the steps, green is the last one's number, and blue the rate that it was told.
constexpr Text kSteps = R"(// @pass a step
uniform sampler2D s; // @read a
void main() { o = vec4(texture(s, vUv).r + 1., heroFrame, 1. / heroTimeDelta, 0); })";

glm::ivec4 corner(HeadlessHero& hero) { return hero.draw().at(0, 0); }

glm::ivec4 opaque(int red, int green, int blue) { return {red, green, blue, 255}; }

bool isNear(glm::ivec4 a, glm::ivec4 b) { return glm::max(glm::abs(a - b), 1) == glm::ivec4(1); }

/// Red is the parameter `a`.
std::string slider() { return painting("uA, 0, 0", "uniform float uA;"); }

}  // namespace

TEST_CASE("A buffer can be written again, and each read gets it as it then is", "[gl][buffers]") {
  Site site;
  HeadlessHero& hero = site.add(showingA("2", R"(// @pass a
uniform float uFirst;
void main() { o = vec4(10. + uFirst, 0, 0, 0); }
// @pass b format=float
uniform sampler2D s; // @read a
void main() { o = texture(s, vUv) * 2.; }
// @pass a
uniform sampler2D s; // @read a
uniform sampler2D t; // @read b
uniform float uLast;
void main() { o = vec4(texture(s, vUv).r + 1., texture(t, vUv).r, uLast, 0); })"));
  CHECK(corner(hero) == opaque(11, 20, 0));
  CHECK(step(hero).at(0, 0) == opaque(11, 20, 0));
  set(hero, "last=5");
  CHECK(corner(hero) == opaque(11, 20, 5));
  set(hero, "first=20");
  CHECK(corner(hero) == opaque(31, 60, 5));
  CHECK(!site.run(3));
}

TEST_CASE("A later pass blends over its buffer once, however often the frame is drawn", "[gl][buffers]") {
  Site site;
  HeadlessHero& hero = site.add(showingA("2", R"(// @pass a format=half
void main() { o = vec4(10, 0, 0, 0); }
// @pass b format=half
uniform sampler2D s; // @read a
uniform float uMore;
void main() { o = texture(s, vUv).grba + vec4(0, 0, uMore, 0); }
// @pass a blend=add
uniform sampler2D s; // @read b
void main() { o = texture(s, vUv) + vec4(1, 0, 0, 0); })"));
  CHECK(corner(hero) == opaque(11, 10, 0));
  CHECK(step(hero).at(0, 0) == opaque(11, 10, 0));
  set(hero, "more=7");
  CHECK(corner(hero) == opaque(11, 10, 7));
}

TEST_CASE("A pass that reads its own buffer gets the last frame in version 1, and the latest since", "[gl][buffers]") {
  constexpr Text kPasses = R"(// @pass a format=float
void main() { o = vec4(100); }
// @pass a
uniform sampler2D s; // @read a
void main() { o = texture(s, vUv) + 1.; })";
  Site site;
  HeadlessHero& old = site.add(showingA("1", kPasses));
  CHECK(corner(old).r == 1);
  CHECK(step(old).at(0, 0).r == 2);
  HeadlessHero& hero = site.add(showingA("2", kPasses));
  CHECK(corner(hero).r == 101);
  CHECK(step(hero).at(0, 0).r == 101);
}

TEST_CASE("Each repeat reads the one before", "[gl][buffers]") {
  const int repeats = GENERATE(2, 5);
  const std::string sum = join({"// @pass a repeat=", std::to_string(repeats), R"(
uniform sampler2D s; // @read a
void main() { o = texture(s, vUv) + vec4(1, heroRepeat, 0, 0); })"});
  const int triangle = repeats * (repeats - 1) / 2;
  Site site;
  HeadlessHero& afresh = site.add(showingA("2", "// @pass a\nvoid main() { o = vec4(0, 0, 9, 0); }\n" + sum));
  CHECK(corner(afresh) == opaque(repeats, triangle, 9));
  CHECK(step(afresh).at(0, 0) == opaque(repeats, triangle, 9));

  HeadlessHero& feedback = site.add(showingA("2", sum));
  for (int frames = 1; frames <= 4; ++frames) {
    CHECK(step(feedback).at(0, 0) == opaque(frames * repeats, frames * triangle, 0));
    feedback.view.invalidate();
    CHECK(corner(feedback) == opaque(frames * repeats, frames * triangle, 0));
  }
}

TEST_CASE("A simulation takes the same steps at any frame rate", "[gl][buffers]") {
  const int hertz = GENERATE(30, 60, 120, 144);
  Site site;
  HeadlessHero& hero = site.add(showingA("2", kSteps));
  CHECK(corner(hero) == opaque(1, 0, 60));
  for (int frame = 0; frame < hertz; ++frame) step(hero, 1.0 / hertz);
  CHECK(corner(hero) == opaque(61, 60, 60));
  hero.resize({5, 4});
  CHECK(corner(hero) == opaque(61, 60, 60));
  CHECK(step(hero, 1).at(0, 0) == opaque(69, 68, 60));
}

TEST_CASE("A late frame takes no more steps than one at 30 Hz, or at the rate that is asked for", "[gl][buffers]") {
  const auto [attributes, interval, steps] = GENERATE(table<Text, double, int>({{"", kTick, 1},
                                                                                {"", 2 * kTick, 2},
                                                                                {"", 120, 2},
                                                                                {"speed=2", 120, 4},
                                                                                {"max-fps=15", 4 * kTick, 4},
                                                                                {"max-fps=15", 200, 4}}));
  CAPTURE(attributes, interval);
  Site site;
  HeadlessHero& hero = site.add(showingA("2", kSteps), join({"pixel-ratio=1 ", attributes}));
  site.run(5, interval);
  const int before = hero.shown().at(0, 0).r;
  site.run(10, interval);
  CHECK(hero.shown().at(0, 0).r - before == 10 * steps);
}

TEST_CASE("On a device that has had to give up pixels, no simulation takes two steps in a frame", "[gl][buffers]") {
  int simulations = 0;
  for (const auto& [path, text] : moduleTexts()) {
    if (std::ranges::none_of(parsed(text)->passes, &Pass::isStepped)) continue;
    INFO(path);
    Site site;
    HeadlessHero& hero = site.add(path.starts_with("scene/") ? text : ramp(), {}, {40, 40});
    if (path.starts_with("effect/")) set(hero, "effects=" + path.substr(path.find('/') + 1));
    for (int frame = 0; frame < 60 && hero.view.status().scale == 1; ++frame) site.run(1, 100);
    const auto stepsTaken = [&] {
      return std::ranges::max(hero.view.stacks().present()->states | std::views::transform(&NodeState::steps));
    };
    REQUIRE(hero.view.status().scale < 1);
    const int before = stepsTaken();
    site.run(1, 100);
    // Some step only while they are stirred.
    CHECK(stepsTaken() - before == (before > 0 ? 1 : 0));
    simulations += before > 0;
  }
  CHECK(simulations >= 3);
}

TEST_CASE("A simulation is warmed before its first frame, at its own rate", "[gl][buffers]") {
  Site site;
  HeadlessHero& hero = site.add(showingA("2 rate=20 warm=1.5", kSteps), "paused");
  CHECK(corner(hero) == opaque(31, 30, 20));
  CHECK(step(hero, 0.1).at(0, 0) == opaque(33, 32, 20));
}

TEST_CASE("Neighbours on the fixed step take each step together", "[gl][buffers]") {
  Site site;
  HeadlessHero& hero = site.add(showingA("2", R"(// @pass b step format=float
uniform sampler2D s; // @read a
void main() { o = texture(s, vUv) * 2.; }
// @pass a step
uniform sampler2D s; // @read b
void main() { o = texture(s, vUv) + 1.; })"));
  CHECK(corner(hero).r == 1);
  CHECK(step(hero, 3.0 / 60).at(0, 0).r == 15);
}

TEST_CASE("A cube's faces and a volume's slices are each drawn", "[gl][buffers]") {
  Site site;
  HeadlessHero& hero = site.add(R"(// @scene 2
// @buffer sky kind=cube width=4
// @buffer fog kind=3d width=2 height=3 slices=6
out vec4 o;
uniform int heroLayer;
uniform vec2 heroResolution;
// @pass sky
void main() { o = vec4(float(10 * heroLayer) + heroResolution.y) / 255.; }
// @pass fog
void main() { o = vec4(float(20 * heroLayer) + heroResolution.y) / 255.; }
// @pass image
uniform samplerCube uSky; // @read sky filter=nearest
uniform sampler3D uFog; // @read fog
void main() {
  int layer = int(gl_FragCoord.x);
  vec3 way = vec3(0);
  way[layer / 2] = layer % 2 == 0 ? 1. : -1.;
  o = vec4(texture(uSky, way).r, texelFetch(uFog, ivec3(1, 2, layer), 0).r, 0, 1);
})",
                                {}, {6, 1});
  for (int layer = 0; layer < 6; ++layer) CHECK(hero.draw().at(layer, 0) == opaque(10 * layer + 4, 20 * layer + 3, 0));
}

TEST_CASE("Points are numbered, and as many as a parameter says", "[gl][buffers]") {
  Site site;
  HeadlessHero& hero = site.add(R"(// @scene 2
// @pass image draw=points count=uCount
uniform int uCount; // @param 0..8 = 3
#if VERTEX
flat out int number;
void main() {
  number = gl_VertexID + 1;
  gl_PointSize = 1.;
  gl_Position = vec4((float(gl_VertexID) + 0.5) / 4. - 1., 0, 0, 1);
}
#else
flat in int number;
out vec4 o;
void main() { o = vec4(float(number) / 255.); }
#endif)",
                                {}, {8, 1});
  for (const int count : {3, 8, 0}) {
    set(hero, "count=" + std::to_string(count));
    for (int x = 0; x < 8; ++x) CHECK(hero.draw().at(x, 0).r == (x < count ? x + 1 : 0));
  }
}

TEST_CASE("Where floats do not blend, a buffer that is blended into is half", "[gl][buffers]") {
  Site site;
  Capabilities capabilities = site.canvas.capabilities();
  capabilities.floatBlend = 0;
  site.replaceContext(capabilities);
  // A half holds 2048 and not 2048.75.
  HeadlessHero& hero = site.add(R"(// @scene 2
out vec4 o;
uniform bool uBlends;
// @pass a format=float
void main() { o = vec4(2048.75, 300, 0, 0); }
// @pass a blend=add when=uBlends
void main() { o = vec4(0, 20, 0, 0); }
// @pass image
uniform sampler2D s; // @read a
void main() { o = vec4((texelFetch(s, ivec2(0), 0).rg - vec2(2048, 300)) * 4. / 255., 0, 1); })");
  CHECK(corner(hero) == opaque(3, 0, 0));
  set(hero, "blends");
  CHECK(corner(hero) == opaque(0, 80, 0));
}

TEST_CASE("On software GL, a pass with no blend still replaces what was there", "[gl][buffers]") {
  const std::string format = GENERATE("half", "float");
  Site site;
  Capabilities capabilities = site.canvas.capabilities();
  capabilities.software = 1;
  site.replaceContext(capabilities);
  HeadlessHero& hero = site.add(join({"// @scene 2\nout vec4 o;\n// @pass a format=", format, R"(
void main() { o = vec4(90); }
// @pass a blend=max
void main() { o = vec4(200); }
// @pass a
void main() { o = vec4(10, 20, 30, 0); }
// @pass a blend=add
void main() { o = vec4(1); }
// @pass image
uniform sampler2D s; // @read a
void main() { o = vec4(texelFetch(s, ivec2(0), 0).rgb / 255., 1); })"}));
  CHECK(corner(hero) == opaque(11, 21, 31));
}

TEST_CASE("A misspelt @read is reported with its line, and reads black", "[gl][buffers]") {
  Site site;
  HeadlessHero& hero =
      site.add(join({"// @scene 2\n// @pass waves\nvoid main() {}\n// @pass image\n",
                     painting("texture(s, vUv).r * 255., 7, 0", "uniform sampler2D s; // @read wavs")}));
  CHECK(corner(hero) == opaque(0, 7, 0));
  const Error error = onlyError(hero);
  CHECK((error.code == code::kInvalidScene && error.subject == "image" && error.line == 5));
  CHECK((contains(error.message, "\"wavs\"") && contains(error.message, "waves|image")));
}

TEST_CASE("Effects apply from left to right, each by its amount", "[gl][effects]") {
  Site site;
  site.modules["effect/plus"] = effect("before + 20.");
  site.modules["effect/times"] =
      effect("before * (1. + 2. * uAmount * uAmount)", "uniform float uAmount; // @param 0..1 = 1");
  HeadlessHero& hero = site.add(painting("10"), R"(effects="plus times")");
  CHECK(corner(hero).r == 90);
  set(hero, R"(effects="times plus")");
  CHECK(corner(hero).r == 50);
  set(hero, "times-amount=0.5 plus-amount=0.25");
  CHECK(corner(hero).r == 20);
  set(hero, R"(effects="plus plus" plus-amount=0.5)");
  CHECK(corner(hero).r == 30);
  set(hero, "plus-amount=0");
  CHECK(passesDrawn(hero) == "image");
  CHECK(corner(hero).r == 10);
  CHECK(living(glIsTexture) == 0);
}

TEST_CASE("Modules' buffers and parameters of one name do not collide", "[gl][effects]") {
  const auto module = [](Text heading, Text color) {
    return join({heading, R"(
in vec2 vUv;
out vec4 o;
// @pass own
uniform float uLevel;
void main() { o = vec4(uLevel / 255.); }
// @pass image
uniform sampler2D heroPrevious;
uniform sampler2D s; // @read own
void main() { o = texture(heroPrevious, vUv) + texture(s, vUv) * vec4()",
                 color, ", 0); }"});
  };
  Site site;
  site.modules["effect/green"] = module("// @effect 2", "0, 1, 0");
  site.modules["effect/blue"] = module("// @effect 2", "0, 0, 1");
  HeadlessHero& hero =
      site.add(module("// @scene 2", "1, 0, 0"), R"(effects="green blue" level=1 green-level=2 blue-level=3)");
  CHECK(corner(hero) == opaque(1, 2, 3));
  set(hero, "green-level=20");
  CHECK(passesDrawn(hero) == "green:own green:image blue:image");
  CHECK(corner(hero) == opaque(1, 20, 3));
}

TEST_CASE("An effect that does not compile is left out, and the rest draws", "[gl][effects]") {
  Site site;
  site.modules["effect/plus"] = effect("before + 20.");
  site.modules["effect/broken"] = effect("missing");
  HeadlessHero& hero = site.add(slider(), "a=10");
  if (GENERATE(false, true)) hero.draw();
  set(hero, R"(effects="plus broken plus")");
  CHECK(corner(hero).r == 50);
  set(hero, "a=20");
  CHECK(corner(hero).r == 60);
  CHECK(onlyError(hero).code == code::kCompile);
  site.run(3);
  CHECK(hero.view.status().behind == 0);
}

TEST_CASE("A simulation carries on when an effect comes", "[gl][effects]") {
  Site site;
  site.modules["effect/plus"] = effect("before + 20.");
  HeadlessHero& hero = site.add(kCounter);
  hero.draw();
  CHECK(step(hero).at(0, 0) == opaque(2, 1, 1));
  set(hero, "effects=plus");
  CHECK(corner(hero) == opaque(22, 21, 21));
  CHECK(step(hero).at(0, 0) == opaque(23, 23, 22));
}

TEST_CASE("A faded edge keeps the picture's colour, and masks each pixel once on the sides asked for", "[gl][edge]") {
  const std::pair<Text, glm::dvec4> cases[] = {
      {"", {0, 0, 1, 0}},           {"top", {1, 0, 0, 0}},         {"right", {0, 1, 0, 0}}, {"left", {0, 0, 0, 1}},
      {"top,bottom", {1, 0, 1, 0}}, {"left,bottom", {0, 0, 1, 1}}, {"all", {1, 1, 1, 1}},   {"none", {0, 0, 0, 0}}};
  const glm::ivec2 size = GENERATE(glm::ivec2(40, 30), glm::ivec2(23, 37));
  const glm::dvec4 color(240, 120, 30, 255);
  Site site;
  HeadlessHero& hero = site.add(painting("240, 120, 30"), "edge=fade", size);
  for (const auto& [words, sides] : cases) {
    for (const double depth : {0.25, 0.5, 1.0}) {
      CAPTURE(size.x, words, depth);
      set(hero, join({"edge-sides=", words, " edge-fade=", std::to_string(depth)}));
      const Picture& picture = hero.draw();
      double alphaError = 0;
      double colorError = 0;
      for (int index = 0; index < size.x * size.y; ++index) {
        const glm::ivec2 cell(index % size.x, index / size.x);
        const glm::dvec4 inward(cell.y + 0.5, size.x - cell.x - 0.5, size.y - cell.y - 0.5, cell.x + 0.5);
        double mask = 1;
        for (int side = 0; side < 4; ++side) {
          const double share = inward[side] / depth / (side % 2 == 0 ? size.y : std::min(size.x, size.y));
          if (sides[side] != 0 && share < 1) mask *= share * share * share * (10 + share * (6 * share - 15));
        }
        const glm::dvec4 pixel = picture.at(cell.x, cell.y);
        const glm::dvec4 off = glm::abs(pixel - color * pixel.a / 255.0);
        alphaError = std::max(alphaError, std::abs(pixel.a - 255 * mask));
        colorError = std::max({colorError, off.r, off.g, off.b});
      }
      // A level of dither, and the rounding.
      CHECK(alphaError < 2);
      CHECK(colorError <= 1);
    }
  }
}

TEST_CASE("Numbers ease, and the end of a transition is counted once", "[gl][transition]") {
  Site site;
  HeadlessHero& hero = site.add(slider(), "transition=1s a=32");
  CHECK(corner(hero).r == 32);
  CHECK(hero.view.status().transitions == 0);
  set(hero, "a=160");
  CHECK(corner(hero).r == 32);
  for (const int level : {52, 96, 140}) {
    CHECK(step(hero, 0.25).at(0, 0).r == level);
    // Settings that are read again do not start it again.
    hero.configure();
    CHECK((hero.view.status().transitions == 0 && hero.view.status().behind == 1));
  }
  CHECK(step(hero, 0.25).at(0, 0).r == 160);
  site.run(2);
  CHECK((hero.view.status().transitions == 1 && hero.view.status().behind == 0));
  hero.configure();
  step(hero);
  CHECK(!site.run(3));
  CHECK(hero.view.status().transitions == 1);
}

TEST_CASE("Colours ease in OKLab", "[gl][transition]") {
  const Text attribute = GENERATE("tint", "colors");
  Site site;
  HeadlessHero& hero = site.add(painting(attribute == "tint" ? "uTint * 255." : "heroColors[0] * 255.",
                                         "uniform vec3 heroColors[6];\nuniform vec3 uTint; // @param color = #000"),
                                join({"transition=1s ", attribute, "=#f00"}));
  hero.draw();
  set(hero, join({attribute, "=#00f"}));
  // As CSS's color-mix(in oklab, red, blue).
  CHECK(isNear(step(hero, 0.5).at(0, 0), opaque(140, 83, 162)));
  CHECK(step(hero, 0.5).at(0, 0) == opaque(0, 0, 255));
}

TEST_CASE("Another scene, preset or list of effects cross-fades", "[gl][transition]") {
  Site site;
  site.modules["effect/swap"] = effect("before.bgr");
  // Were the preset's number eased, the middle would be black.
  HeadlessHero& hero = site.add(join({"// @scene 2\n// @preset blue a=-200\n// @pass image\n",
                                      painting("uA, 0, -uA", "uniform float uA; // @param = 200")}),
                                "transition=1s");
  hero.draw();
  const Text change = GENERATE("scene", "preset=blue", "effects=swap");
  CAPTURE(change);
  change == "scene" ? hero.load(painting("0, 0, 200")) : set(hero, change);
  CHECK(corner(hero) == opaque(200, 0, 0));
  CHECK(isNear(step(hero, 0.5).at(0, 0), opaque(100, 0, 100)));
  CHECK(hero.view.status().transitions == 0);
  CHECK(step(hero, 0.5).at(0, 0) == opaque(0, 0, 200));
  CHECK(hero.view.status().transitions == 1);
}

TEST_CASE("A change in mid-flight starts from what shows", "[gl][transition]") {
  Site site;
  HeadlessHero& hero = site.add(slider(), "transition=1s a=0");
  const auto change = [&](bool isScene, Text level) {
    isScene ? hero.load(painting(join({"uA * 0. + ", level, "., 0, 0"}), "uniform float uA;"))
            : set(hero, join({"a=", level}));
  };
  const auto [firstIsScene, secondIsScene] = GENERATE(table<bool, bool>({{false, false}, {false, true}, {true, true}}));
  CAPTURE(firstIsScene, secondIsScene);
  hero.draw();
  change(firstIsScene, "200");
  hero.draw();
  const Picture shown = step(hero, 0.5);
  CHECK(isNear(shown.at(0, 0), opaque(100, 0, 0)));
  change(secondIsScene, "20");
  CHECK(hero.draw() == shown);
  const int between = step(hero, 0.5).at(0, 0).r;
  CHECK((between > 30 && between < 70));
  CHECK(step(hero, 0.5).at(0, 0).r == 20);
  CHECK(hero.view.status().transitions == 1);
}

TEST_CASE("A transition runs on real time while paused, and is at once under reduced motion", "[gl][transition]") {
  const bool isScene = GENERATE(false, true);
  const bool reducedMotion = GENERATE(false, true);
  CAPTURE(isScene, reducedMotion);
  Site site;
  HeadlessHero& hero = site.add(slider(), reducedMotion ? "transition=1s" : "transition=1s paused");
  setPresence(hero, true, reducedMotion);
  REQUIRE(!site.run(5));
  isScene ? hero.load(painting("200, 0, 0")) : set(hero, "a=200");
  hero.draw();
  if (!reducedMotion) {
    CHECK(site.run(31));
    CHECK(isNear(corner(hero), opaque(100, 0, 0)));
    CHECK(!site.run(32));
  }
  CHECK(corner(hero).r == 200);
  CHECK(!site.run(2));
  CHECK((hero.view.status().time == 0 && hero.view.status().transitions == 1));
}

TEST_CASE("A simulation that both pictures of a cross-fade have runs on in both", "[gl][transition]") {
  Site site;
  site.modules["effect/same"] = effect("before");
  HeadlessHero& hero = site.add(kCounter, "transition=1s");
  hero.draw();
  for (int frame = 0; frame < 9; ++frame) step(hero, 0.02);
  REQUIRE(corner(hero).r == 10);
  set(hero, "effects=same");
  hero.draw();
  for (int frame = 1; frame <= 60; ++frame) CHECK(step(hero, 0.02).at(0, 0).r == 10 + frame);
}

TEST_CASE("Each slice of a simulated volume runs on through a cross-fade", "[gl][transition]") {
  Site site;
  site.modules["effect/same"] = effect("before");
  HeadlessHero& hero = site.add(R"(// @scene 2
// @buffer fog kind=3d width=1 height=1 slices=2
out vec4 o;
uniform int heroLayer;
uniform sampler3D uFog; // @read fog
// @pass fog
void main() { o = texelFetch(uFog, ivec3(0, 0, heroLayer), 0) + float(1 + heroLayer) / 255.; }
// @pass image
void main() { o = vec4(texelFetch(uFog, ivec3(0), 0).r, texelFetch(uFog, ivec3(0, 0, 1), 0).r, 0, 1); })",
                                "transition=1s");
  hero.draw();
  for (int frame = 0; frame < 9; ++frame) step(hero, 0.02);
  set(hero, "effects=same");
  hero.draw();
  for (int frame = 11; frame <= 70; ++frame) CHECK(step(hero, 0.02).at(0, 0) == opaque(frame, 2 * frame, 0));
}

TEST_CASE("The old scene moves on during a cross-fade, and is freed at its end", "[gl][transition]") {
  const auto scene = [](Text blue) {
    return showingA("2", join({"// @pass a\nuniform float heroTime;\nvoid main() { o = vec4(100. * heroTime, 0, ", blue,
                               ", 0); }"}));
  };
  Site site;
  HeadlessHero& hero = site.add(scene("0"), "transition=1s");
  hero.draw();
  const int programs = living(glIsProgram);
  REQUIRE(living(glIsTexture) == 1);
  for (const Text blue : {"1", "2"}) {
    hero.load(scene(blue));
    const int red = corner(hero).r;
    step(hero, 0.25);
    CHECK(std::abs(step(hero, 0.25).at(0, 0).r - red - 50) <= 1);
    CHECK(living(glIsTexture) == 3);
    step(hero, 0.5);
    CHECK((living(glIsTexture) == 1 && living(glIsFramebuffer) == 1));
    // The pass that fades is kept for the next time.
    CHECK(living(glIsProgram) == programs + 1);
  }
}
