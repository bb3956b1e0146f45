// An element's first picture: the scene, and then its effects.
#include "site.h"

using namespace hero;

namespace {

constexpr glm::ivec4 kScene{100, 0, 0, 255};
constexpr glm::ivec4 kWithGreen{100, 200, 0, 255};
constexpr glm::ivec4 kWhole{100, 200, 50, 255};

struct OpeningSite : Site {
  OpeningSite() {
    modules["effect/green"] = effect("before + vec3(0, 200, 0)");
    modules["effect/blue"] = effect("before + vec3(0, 0, 50)");
  }

  HeadlessHero& open(Text more = {}) { return add(painting("100, 0, 0"), join({R"(effects="green blue" )", more})); }

  /// The colour of each frame that is shown before the element is up to date.
  std::vector<glm::ivec4> framesOf(HeadlessHero& hero) {
    std::vector<glm::ivec4> colors;
    for (int tick = 0; tick < 200 && hero.view.status().behind != 0; ++tick) {
      const double before = hero.view.status().frames;
      run(1);
      if (hero.view.status().frames > before) colors.push_back(bottomLeft(hero.shown()));
    }
    return colors;
  }
};

}  // namespace

TEST_CASE("The scene shows first, each effect eases in after it, and only then is it up to date", "[gl]") {
  OpeningSite site;
  HeadlessHero& hero = site.open("transition=5s");
  const std::vector<glm::ivec4> colors = site.framesOf(hero);
  REQUIRE(colors.size() > 10);
  CHECK(colors.front() == kScene);
  CHECK(std::ranges::count(colors, kWithGreen) > 0);
  CHECK(colors.back() == kWhole);
  for (size_t i = 1; i < colors.size(); ++i) {
    const glm::ivec4 change = colors[i] - colors[i - 1];
    CHECK((change.r == 0 && change.g >= 0 && change.g < 40 && change.b >= 0 && change.b < 10));
  }
  CHECK(site.now < 1000);
  CHECK(hero.view.status().scenes == 1);
  CHECK(hero.view.status().transitions == 0);
  CHECK(!site.run(1));
}

TEST_CASE("A still, and effects that are compiled already, show whole at once", "[gl]") {
  OpeningSite site;
  CHECK(site.framesOf(site.open("paused")) == std::vector{kWhole});
  CHECK(site.framesOf(site.open()) == std::vector{kWhole});
}

TEST_CASE("An effect counts as compiled though its last pass is off", "[gl]") {
  OpeningSite site;
  site.modules["effect/blue"] = R"(// @effect 2
in vec2 vUv;
out vec4 o;
uniform sampler2D heroPrevious;
uniform bool uMore;
// @pass image
void main() { o = texture(heroPrevious, vUv) + vec4(0, 0, 50. / 255., 0); }
// @pass image blend=add when=uMore
void main() { o = vec4(1); })";
  CHECK(site.framesOf(site.open()).size() > 1);
  CHECK(site.framesOf(site.open()) == std::vector{kWhole});
}

TEST_CASE("A picture that is asked for during the opening is the whole one", "[gl]") {
  for (int ticks = 0; ticks < 30; ticks += 3) {
    OpeningSite site;
    HeadlessHero& hero = site.open("transition=5s");
    site.run(ticks);
    CHECK(bottomLeft(hero.draw()) == kWhole);
    site.run(3);
    CHECK(hero.view.status().behind == 0);
  }
}

TEST_CASE("An opening outlasts an effect that does not compile, and a time off the screen", "[gl]") {
  OpeningSite site;
  site.modules["effect/blue"] = effect("misspelt");
  HeadlessHero& hero = site.open();
  site.run(12);
  setPresence(hero, false);
  site.run(5);
  setPresence(hero, true);
  site.framesOf(hero);
  CHECK(bottomLeft(hero.shown()) == kWithGreen);
  CHECK(hero.view.status().behind == 0);
  CHECK(onlyError(hero).code == code::kCompile);
}

TEST_CASE("An effect that arrives while the scene compiles does not have it compiled again", "[gl]") {
  OpeningSite site;
  HeadlessHero& hero = site.add(painting("100, 0, 0"), "effects=green");
  site.run(1);
  REQUIRE(hero.view.status().frames == 0);
  const int programs = living(glIsProgram);
  REQUIRE(programs > 0);
  set(hero, R"(effects="green blue")");
  CHECK(living(glIsProgram) == programs);
  CHECK(site.framesOf(hero).back() == kWhole);
}
