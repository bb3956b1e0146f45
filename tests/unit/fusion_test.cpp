// Passes that share a program, on the real engine.
#include <catch2/generators/catch_generators.hpp>
#include <random>

#include "site.h"

using namespace hero;

namespace {

/// It has no two pixels alike, is half clear in places, and moves.
constexpr Text kMoving = R"(// @scene 2 premultiplied
// @pass image fuse
in vec2 vUv;
out vec4 outColor;
uniform float heroTime, heroSeed;
void main() {
  outColor = vec4(0.5 + 0.5 * sin(vec3(9, 5, 13) * vUv.xyx + heroTime + heroSeed), 1) * min(0.3 + 1.5 * vUv.y, 1.0);
}
)";

constexpr Text kStill =
    "// @scene 2 premultiplied\n// @pass image fuse\nin vec2 vUv;out vec4 outColor;"
    "void main(){outColor=vec4(vUv,0,1);}";

std::string unfused(std::string text) {
  for (size_t at = 0; (at = text.find("@pass image fuse", at)) != std::string::npos;) text.erase(at + 11, 5);
  return text;
}

std::string ownPixelEffect(Text body) {
  return join(
      {"// @effect 2\n// @pass image fuse\nin vec2 vUv;out vec4 outColor;uniform sampler2D heroPrevious;\n", body});
}

/// Each row of passes that shares a program just now, as "tone+grain".
std::string rowsOf(HeadlessHero& hero) {
  hero.draw();
  REQUIRE(hero.errors.empty());
  const Stack& stack = *hero.view.stacks().present();
  std::string rows;
  for (size_t index = 0; const Node& node : stack.look().nodes) {
    for (const PassState& pass : stack.states[index++].passes) {
      if (pass.use.handsOn || pass.use.before)
        rows += (pass.use.before ? "+" : " ") + (node.name.empty() ? "scene" : node.name);
    }
  }
  return std::string(trim(rows));
}

/// The same seed gives the same layers, effects and values.
HeadlessHero& addRandomGraph(Site& site, const std::string& scene, unsigned seed) {
  std::mt19937 dice(seed);
  const auto pick = [&](std::initializer_list<Text> choices) { return choices.begin()[dice() % choices.size()]; };
  const auto finishing = [&] {
    return join({"effects=\"",
                 pick({"tone", "duotone", "dither tone", "tone duotone", "duotone tone paper", "mirror tone"}), "\" ",
                 pick({"", "grain=0.1", "grain=0.2 grain-color=1"}), " tone-exposure=", pick({"0", "-1", "2"}),
                 " tone-saturation=", pick({"0", "0.8"}), " tone-vignette=", pick({"0", "0.7"}),
                 " duotone-amount=", pick({"1", "0.4"}), " seed=", pick({"1", "2", "3"})});
  };
  HeadlessHero& hero = site.add(scene, finishing(), {40, 24});
  for (unsigned layers = dice() % 4; layers > 0; --layers) {
    const std::string attributes =
        join({"blend=", pick({"normal", "normal", "multiply", "screen", "color-dodge", "difference", "hue"}),
              " opacity=", pick({"1", "0.5"}), " ", pick({"", "", "mask=top", "mask=center"}), " ",
              dice() % 2 == 0 ? finishing() : "seed=5"});
    lay(hero, scene, attributes, dice() % 3 == 0 ? glm::dvec4(0.2, 0.1, 0.7, 0.9) : glm::dvec4(0, 0, 1, 1));
  }
  return hero;
}

}  // namespace

TEST_CASE("Steps that read only their own pixel are drawn as one pass, with no buffer between", "[gl][fusion]") {
  Site site;
  HeadlessHero& hero = site.add(kMoving, "effects=tone grain=0.1");
  lay(hero, kMoving, "blend=multiply");
  CHECK(rowsOf(hero) == "scene+layer+tone+grain");
  hero.view.advance(0.1);
  CHECK(passesDrawn(hero) == "image grain:image");
  int buffers = 0;
  for (const NodeState& state : hero.view.stacks().present()->states) {
    for (const BufferState& buffer : state.buffers) buffers += buffer.current != nullptr;
  }
  CHECK(buffers == 1);
}

TEST_CASE("A row ends where a picture is needed in a buffer", "[gl][fusion]") {
  Site site;
  site.modules["effect/aside"] =
      ownPixelEffect("void main(){outColor=texture(heroPrevious,vUv)+texture(heroPrevious,vUv.yx);}");
  SECTION("as another pixel is read") {
    CHECK(rowsOf(site.add(kMoving, "effects=\"tone aside\" grain=0.1")) == "scene+tone aside+grain");
  }
  SECTION("as a macro reads another pixel") {
    site.modules["effect/macro"] = ownPixelEffect(
        "#define AT(p) texture(heroPrevious,p)\nvoid main(){outColor=texture(heroPrevious,vUv)+AT(vUv.yx);}");
    CHECK(rowsOf(site.add(kMoving, "effects=macro")) == "");
  }
  SECTION("as a later pass changes what it reads") {
    site.modules["effect/shown"] = ownPixelEffect(
        "uniform sampler2D uKept; // @read kept\nvoid main(){outColor=texture(heroPrevious,vUv)+texture(uKept,vUv);}\n"
        "// @pass kept\nout vec4 o;void main(){o=vec4(.1);}");
    CHECK(rowsOf(site.add(kMoving, "effects=shown grain=0.1")) == "");
  }
  SECTION("as it is still, under one that moves") {
    CHECK(rowsOf(site.add(kStill, "effects=tone grain=0.1")) == "scene+tone");
  }
  SECTION("as its scene has not asked for fusing") {
    CHECK(rowsOf(site.add(unfused(std::string(kMoving)), "effects=tone")) == "");
  }
}

TEST_CASE("A fused pass does not see where its picture lies on a shared canvas", "[gl][fusion]") {
  Site site;
  site.modules["effect/rule"] = ownPixelEffect("void main(){outColor=texture(heroPrevious,vUv)*gl_FragCoord.x/40.;}");
  HeadlessHero& first = site.add(kMoving, "effects=rule grain=0.1 speed=0.00001 pixel-ratio=1", {40, 24});
  CHECK(rowsOf(first) == "scene+rule+grain");
  const Picture alone = first.shown();
  HeadlessHero& second = site.add(kMoving, "effects=rule grain=0.1 speed=0.00001 pixel-ratio=1", {40, 24});
  site.run(10);
  CHECK(rowsOf(second) == "scene+rule");
  CHECK((largestDifference(first.shown(), alone) <= 1 && largestDifference(second.shown(), alone) <= 1));
}

TEST_CASE("Passes whose fused program does not compile are drawn one by one", "[gl][fusion]") {
  Site site;
  // A global that is named as a component is.
  site.modules["effect/odd"] =
      ownPixelEffect("const float r=.2;void main(){outColor=vec4(texture(heroPrevious,vUv).r*0.+r,0,0,1);}");
  HeadlessHero& hero = site.add(kMoving, "effects=odd");
  CHECK(rowsOf(hero) == "");
  CHECK(hero.shown().at(2, 2) == glm::ivec4(51, 0, 0, 255));
}

TEST_CASE("Each built-in scene and effect that asks to be fused is, and gives the same picture", "[gl][fusion]") {
  Site site;
  // So that both draw into a buffer. On the canvas `vUv` rounds otherwise, which moves a seam of `fluted`.
  site.modules["effect/copy"] = unfused(ownPixelEffect("void main(){outColor=texture(heroPrevious,vUv);}"));
  int tried = 0;
  for (const auto& [path, text] : moduleTexts()) {
    const bool isEffect = path.starts_with("effect/");
    if (!contains(text, "@pass image fuse") || !(isEffect || path.starts_with("scene/"))) continue;
    INFO(path);
    const std::string attributes =
        "grain=0 effects=\"" + (isEffect ? path.substr(path.find('/') + 1) : "") + " last copy\"";
    const std::string last = ownPixelEffect("void main(){outColor=texture(heroPrevious,vUv).bgra;}");
    site.modules["effect/last"] = last;
    site.heroes.clear();
    HeadlessHero& fused = site.add(isEffect ? kMoving : text, attributes, {40, 24});
    CHECK(rowsOf(fused).ends_with("+last"));
    const Picture picture = fused.shown();
    site.heroes.clear();
    site.modules["effect/last"] = unfused(last);
    CHECK(largestDifference(picture, site.add(isEffect ? kMoving : text, attributes, {40, 24}).draw()) <= 2);
    ++tried;
  }
  CHECK(tried > 15);
}

TEST_CASE("A fused and an unfused picture agree to 2 in 255, for random graphs", "[gl][fusion]") {
  Site site;
  const ModuleTexts fusing = site.modules;
  ModuleTexts plain = fusing;
  for (auto& [path, text] : plain) text = unfused(text);
  for (unsigned seed = 1; seed <= 24; ++seed) {
    INFO("seed " << seed);
    site.modules = fusing;
    HeadlessHero& fused = addRandomGraph(site, std::string(kMoving), seed);
    CHECK(rowsOf(fused) != "");
    const Picture picture = step(fused, 0.3);
    site.modules = plain;
    HeadlessHero& apart = addRandomGraph(site, unfused(std::string(kMoving)), seed);
    REQUIRE(rowsOf(apart) == "");
    CHECK(largestDifference(picture, step(apart, 0.3)) <= 2);
  }
}

TEST_CASE("A row compiles nothing for a change of value, even one that breaks it up", "[gl][fusion]") {
  Site site;
  HeadlessHero& hero = site.add(kMoving, "effects=\"tone duotone\" grain=0.1 paused", {40, 24});
  lay(hero, kMoving, "seed=2");
  const std::string whole = rowsOf(hero);
  REQUIRE(whole == "scene+layer+tone+duotone+grain");
  const Picture first = hero.shown();
  site.run(9);
  const int programs = living(glIsProgram);
  for (const Text change : {"tone-exposure=1", "tone-warmth=1", "tone-saturation=-0.5", "tone-vignette=1",
                            "duotone-amount=0.5", "grain=0.2", "tone-amount=0", "grain=0", "duotone-amount=0"}) {
    INFO(change);
    const Picture before = hero.shown();
    set(hero, change);
    CHECK(hero.draw() != before);
    CHECK(living(glIsProgram) == programs);
  }
  hero.layers[0].attributes["opacity"] = "0";
  hero.configure();
  CHECK(rowsOf(hero) == "");
  hero.layers[0].attributes.erase("opacity");
  set(hero, "tone-exposure=0 tone-warmth=0 tone-saturation=0 tone-vignette=0 tone-amount=1 duotone-amount=1 grain=0.1");
  CHECK(rowsOf(hero) == whole);
  CHECK(hero.shown() == first);
  CHECK(living(glIsProgram) == programs);
}

TEST_CASE("A change of value that cross-fades compiles no new row either", "[gl][fusion]") {
  Site site;
  HeadlessHero& hero = site.add(kMoving, "effects=\"tone duotone\" tone-amount=0", {40, 24});
  CHECK(rowsOf(hero) == "scene+duotone");
  set(hero, "tone-amount=1 transition=0s");
  CHECK(rowsOf(hero) == "");
  set(hero, "transition=1s seed=2");
  site.run(90);
  CHECK(rowsOf(hero) == "");
  set(hero, "transition=0s tone-amount=0");
  CHECK(rowsOf(hero) == "scene+duotone");
}
