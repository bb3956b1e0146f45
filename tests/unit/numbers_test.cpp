// A change of a number or a colour never compiles a program, on the real engine.
#include <catch2/generators/catch_generators.hpp>
#include <random>

#include "site.h"

using namespace hero;

namespace {
int programsLinked = 0;
}

// NOLINTBEGIN(bugprone-reserved-identifier): CMakeLists.txt has the linker call these.
extern "C" {
void __real_glLinkProgram(GLuint program);
void __wrap_glLinkProgram(GLuint program) {
  ++programsLinked;
  __real_glLinkProgram(program);
}
}
// NOLINTEND(bugprone-reserved-identifier)

namespace {

/// These bring in a module that has to be fetched.
constexpr Text kAddsModule = "rain|contrast|text-shadow|settle";
/// The part that applies them is fetched only for a tag that has one.
constexpr Text kFraming = "zoom|rotate|offset";
/// These decide how the clock runs, and what is drawn for a loop.
constexpr Text kPlayback = "loop|transition|pixel-ratio|max-fps|interval|time";

struct Number {
  LayerId layer;
  std::string attribute;
  /// Its ends, its middle, and 0 if that is in range.
  std::vector<std::string> values;
};

class Numbers final : public Describer {
 public:
  explicit Numbers(HeadlessHero& hero) : isFramed_(hero.attributes.contains("zoom")) {
    for (const Layer& layer : hero.view.stacks().present()->look().layers) {
      hero.view.settings.describe(layer.id, {}, *this);
    }
  }

  void describe(const Description& each) override {
    const Parameter& parameter = each.parameter;
    const bool isFraming = indexIn(kFraming, each.attribute) >= 0;
    if (each.attribute.empty() || indexIn(kAddsModule, each.attribute) >= 0 ||
        indexIn(kPlayback, each.attribute) >= 0 || (isFraming && !(isFramed_ && each.layer == kTag))) {
      return;
    }
    if (parameter.kind == Kind::Color) all.push_back({each.layer, std::string(each.attribute), {"#000000", "#ff8000"}});
    if ((parameter.kind != Kind::Float && parameter.kind != Kind::Int) || parameter.range.empty()) return;
    Number& number = all.emplace_back(each.layer, std::string(each.attribute));
    for (const double value : {parameter.min, parameter.max, 0.3 * parameter.min + 0.7 * parameter.max,
                               std::clamp(0.0, parameter.min, parameter.max)}) {
      number.values.push_back(std::to_string(value));
    }
  }

  std::vector<Number> all;

 private:
  bool isFramed_;
};

/// Compiles all that the stage would, and saves the time of drawing.
void compile(HeadlessHero& hero, Renderer& renderer) {
  hero.view.skipOpening();
  hero.view.invalidate();
  std::optional<Frame> frame;
  while (!(frame = hero.view.prepare(renderer, 1, false)) || hero.view.stacks().next() != nullptr) {
    REQUIRE(hero.errors.empty());
  }
  Stack& stack = *hero.view.stacks().present();
  while (frame && !stack.hasSpares) renderer.compileSpares(stack, *frame);
}

/// Sets all the numbers at once, `rounds` times over. Returns how many programs that has compiled.
int compiledByChanges(Site& site, HeadlessHero& hero, int rounds) {
  Renderer renderer(site.canvas.capabilities());
  compile(hero, renderer);
  const std::vector<Number> numbers = Numbers(hero).all;
  REQUIRE(numbers.size() > 10);
  const int before = programsLinked;
  std::mt19937 dice(1);
  for (int round = 0; round < rounds && programsLinked == before; ++round) {
    std::string changes;
    for (const Number& number : numbers) {
      auto& attributes = number.layer == kTag ? hero.attributes : hero.layers[number.layer - 1].attributes;
      attributes[number.attribute] = number.values[dice() % number.values.size()];
      changes += join({" ", number.attribute, "=", attributes[number.attribute]});
    }
    hero.configure();
    compile(hero, renderer);
    REQUIRE(hero.errors.empty());
    if (programsLinked != before) UNSCOPED_INFO(changes);
  }
  return programsLinked - before;
}

}  // namespace

TEST_CASE("No number of a built-in scene or effect compiles anything when it changes", "[gl][numbers]") {
  Site site;
  int tried = 0;
  for (const auto& [path, text] : moduleTexts()) {
    const bool isEffect = path.starts_with("effect/");
    if (!isEffect && !path.starts_with("scene/")) continue;
    INFO(path);
    site.heroes.clear();
    const std::string attributes = isEffect ? "effects=" + path.substr(path.find('/') + 1) : "";
    CHECK(compiledByChanges(site, site.add(isEffect ? ramp() : text, attributes, {24, 16}), 20) == 0);
    ++tried;
  }
  CHECK(tried > 40);
}

TEST_CASE("No number of layers or of a row of effects compiles anything when it changes", "[gl][numbers]") {
  Site site;
  const auto scene = [](Text name) { return moduleTexts().at(join({"scene/", name})); };
  SECTION("layers") {
    HeadlessHero& hero = site.add({}, "effects=\"tone dither\"", {24, 16});
    lay(hero, scene("gradient"));
    lay(hero, scene("grid"), "blend=multiply mask=top effects=duotone");
    lay(hero, scene("dots"), "opacity=0");
    CHECK(compiledByChanges(site, hero, 100) == 0);
  }
  SECTION("a single layer") {
    HeadlessHero& hero = site.add({}, "effects=ripple", {24, 16});
    lay(hero, scene("rain"));
    CHECK(compiledByChanges(site, hero, 100) == 0);
  }
  SECTION("effects that take the lights apart, or add the grain") {
    HeadlessHero& hero = site.add(scene("rain"), "effects=\"tone rain liquid\" tone-amount=0 zoom=1", {24, 16});
    CHECK(compiledByChanges(site, hero, 100) == 0);
  }
}

TEST_CASE("The count of programs does see a change that compiles one", "[gl][numbers]") {
  Site site;
  HeadlessHero& hero = site.add(ramp());
  hero.draw();
  site.run(1);
  const int before = programsLinked;
  set(hero, "effects=tone");
  hero.draw();
  CHECK(programsLinked > before);
}

TEST_CASE("Spare programs come after the first picture, and the element is not ready before them", "[gl][numbers]") {
  Site site;
  HeadlessHero& hero = site.add(ramp(), "paused");
  const int before = programsLinked;
  hero.draw();
  CHECK(programsLinked - before == 1);
  CHECK(hero.view.status().behind == 1);
  site.run(1);
  CHECK(programsLinked - before > 1);
  CHECK(hero.view.status().behind == 0);
  CHECK(!site.stage.wantsFrames());
}

TEST_CASE("Layers at an opacity of 0 are a clear picture to what lies over them", "[gl][numbers]") {
  Site site;
  HeadlessHero& hero = site.add({});
  lay(hero, painting("255, 0, 0"), "opacity=0");
  site.modules["effect/copy"] =
      "// @effect 2\n// @pass image\nuniform sampler2D heroPrevious;in vec2 vUv;out vec4 o;void "
      "main(){o=texture(heroPrevious,vUv);}";
  for (const Text effects : {"ripple", "liquid", "rain", "tone", "copy"}) {
    INFO(effects);
    set(hero, join({"copy-amount=0.5 rain=0 effects=", effects}));
    CHECK(hero.draw().at(2, 2).a < 128);
  }
  CHECK(hero.shown().at(2, 2) == glm::ivec4(0));
  lay(hero, painting("0, 200, 0"), "opacity=0.5");
  CHECK(hero.draw().at(2, 2) == glm::ivec4(0, 100, 0, 128));
}

TEST_CASE("A page that changes a number in every frame still gets its spares, a few in each", "[gl][numbers]") {
  Site site;
  HeadlessHero& hero = site.add(moduleTexts().at("scene/rain"), "paused");
  hero.draw();
  const int first = programsLinked;
  for (int frame = 1; frame <= 5; ++frame) {
    const int before = programsLinked;
    set(hero, "fog=0." + std::to_string(frame));
    site.run(1);
    CHECK(programsLinked - before <= kProgramsInFrame);
  }
  CHECK(programsLinked - first > kProgramsInFrame);
  CHECK(hero.view.status().behind == 0);
}

TEST_CASE("A number that cross-fades keeps the spares", "[gl][numbers]") {
  Site site;
  const Text transition = GENERATE("0.1s", "0.1s ink");
  HeadlessHero& hero = site.add(ramp(), join({"paused effects=dither transition=\"", transition, "\""}));
  site.run(9);
  const int before = programsLinked;
  set(hero, "dither-levels=3");
  CHECK(!site.run(20));
  CHECK(hero.view.status().transitions == 1);
  CHECK(programsLinked == before);
}

TEST_CASE("An effect at 0 gets the spares of a choice that is made meanwhile", "[gl][numbers]") {
  Site site;
  HeadlessHero& hero = site.add(ramp(), "paused effects=dither dither-amount=0");
  site.run(9);
  set(hero, "dither-inks=picture");
  site.run(9);
  const int before = programsLinked;
  set(hero, "dither-amount=1");
  site.run(9);
  CHECK(programsLinked == before);
}

TEST_CASE("A planet with nothing that moves comes to rest", "[gl][numbers]") {
  Site site;
  site.add(moduleTexts().at("scene/planet"), "spin=0 clouds=0 stars=0");
  CHECK(!site.run(60));
}
