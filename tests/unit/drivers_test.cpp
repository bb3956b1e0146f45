// Values that follow something.
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>

#include "site.h"

using namespace hero;
using Catch::Matchers::WithinAbs;

namespace {

/// Red is the attribute `a`.
std::string level() { return painting("uA, 0, 0", "uniform float uA; // @param 0..255 = 7"); }

int redOf(const HeadlessHero& hero) { return bottomLeft(hero.shown()).r; }

/// Runs until it rests, which it must.
int settledRed(Site& site, const HeadlessHero& hero) {
  CHECK(!site.run(400));
  return redOf(hero);
}

}  // namespace

TEST_CASE("A spring is where it is at any frame rate, and all but there after its time", "[drivers]") {
  const Drive drive{Driver::Hover, 1, GENERATE(0.0, 0.25)};
  const auto after = [&](double seconds, int frames) {
    Drivers drivers;
    drivers.follow({drive}, true);
    drivers.aim(Driver::Hover, 1);
    for (int frame = 0; frame < frames; ++frame) drivers.advance(seconds / frames);
    return drivers.share(drive);
  };
  for (const int frames : {7, 36, 144}) CHECK_THAT(after(0.6, frames), WithinAbs(after(0.6, 1), 1e-9));
  CHECK((after(drive.delay, 5) < 1e-9 && after(drive.delay + 0.1, 5) > 0.1));
  CHECK_THAT(after(drive.delay + 1, 60), WithinAbs(0.997, 0.001));
  CHECK(after(3, 60) == 1);
}

TEST_CASE("A move that is interrupted turns round with no jump, and then draws no frames", "[gl][drivers]") {
  Site site;
  HeadlessHero& hero = site.add(level(), R"(a="0 to 200 on hover 1s")");
  CHECK(settledRed(site, hero) == 0);
  hero.view.point(PointerAction::Move, {0.5, 0.5});
  std::vector<int> levels;
  for (int tick = 0; tick < 120; ++tick) {
    if (tick == 12) hero.view.point(PointerAction::Leave, {});
    site.run(1);
    levels.push_back(redOf(hero));
  }
  for (size_t i = 1; i < levels.size(); ++i) CHECK(std::abs(levels[i] - levels[i - 1]) <= 11);
  CHECK((levels[13] > levels[11] && levels.back() == 0));
  const double frames = hero.view.status().frames;
  CHECK((!site.run(30) && hero.view.status().frames == frames));
}

TEST_CASE("Each driver follows the pointer, the keyboard, the scroll or the sound", "[gl][drivers]") {
  Site site;
  const auto following = [&](Text driver) -> HeadlessHero& {
    site.heroes.clear();
    HeadlessHero& hero = site.add(level(), join({"taps=false a=\"0 to 200 on ", driver, "\""}), {100, 10});
    site.run(5);
    return hero;
  };
  for (const Text axis : {"pointer-x", "pointer-y"}) {
    HeadlessHero& hero = following(axis);
    CHECK(redOf(hero) == 100);
    hero.view.point(PointerAction::Move, {0.25, 0.75});
    CHECK(settledRed(site, hero) == 50);
    hero.view.point(PointerAction::Leave, {});
    hero.view.focus(Focus::Within, {0.75, 0.25});
    CHECK(settledRed(site, hero) == 150);
  }
  HeadlessHero& pressed = following("press");
  pressed.view.focus(Focus::Within, {});
  CHECK(settledRed(site, pressed) == 0);
  pressed.view.focus(Focus::Pressed, {});
  CHECK(settledRed(site, pressed) == 200);
  pressed.view.focus(Focus::None, {});
  pressed.view.point(PointerAction::Press, {});
  CHECK(settledRed(site, pressed) == 200);

  HeadlessHero& scrolled = following("scroll");
  CHECK(scrolled.view.status().needsScroll == 1);
  scrolled.view.scroll(0.5);
  site.run(1);
  CHECK(redOf(scrolled) == 100);
  scrolled.view.scroll(0.75);
  CHECK(settledRed(site, scrolled) == 150);

  for (const Text speed : {"scroll-speed", "pointer-speed"}) {
    HeadlessHero& hero = following(speed);
    // Half of what is brisk.
    for (int tick = 0; tick < 90; ++tick) {
      hero.view.scroll(1, 1.25 * tick / 60);
      hero.view.point(PointerAction::Move, {7.5 * tick / 60, 0});
      site.run(1);
    }
    CHECK(std::abs(redOf(hero) - 100) <= 2);
    CHECK(settledRed(site, hero) == 0);
  }

  HeadlessHero& listening = following("sound");
  listening.texels["audio"] = {{1, 1}, {0, 0, 0, 0}};
  listening.levels = {0.1, 0.6, 0.2};
  set(listening, "audio=#song");
  CHECK(settledRed(site, listening) == 120);
}

TEST_CASE("An entrance starts with the whole look, once it is seen, and only once", "[gl][drivers]") {
  Site site;
  site.modules["effect/raise"] = effect("before + vec3(uBy, 0, 0)", "uniform float uBy;");
  HeadlessHero& hero = site.add(level(), R"(effects=raise raise-by="100 to 0 on enter")");
  setPresence(hero, false);
  site.run(200);
  setPresence(hero, true);
  while (hero.view.status().frames == 0) site.run(1);
  CHECK(redOf(hero) == 107);
  CHECK(settledRed(site, hero) == 7);
  setPresence(hero, false);
  setPresence(hero, true);
  CHECK((!site.run(1) && redOf(hero) == 7));
}

TEST_CASE("A still has no entrance, and reduced motion no easing and no speed", "[gl][drivers]") {
  Site site;
  CHECK(bottomLeft(site.add(level(), R"(paused a="0 to 200 on enter")").draw()).r == 200);
  HeadlessHero& hero = site.add(painting("uA, uB, uC", "uniform float uA, uB, uC;"),
                                R"(a="0 to 200 on enter" b="0 to 200 on hover" c="0 to 200 on scroll-speed")");
  setPresence(hero, true, true);
  hero.draw();
  hero.view.point(PointerAction::Move, {0.5, 0.5});
  for (const double screens : {0, 9}) hero.view.scroll(0, screens);
  CHECK(!site.run(2));
  CHECK(bottomLeft(hero.shown()) == glm::ivec4(200, 200, 0, 255));
}

TEST_CASE("A paused value stays, a step moves it exactly, and a snapshot of a time is at rest", "[gl][drivers]") {
  Site site;
  HeadlessHero& hero = site.add(level(), R"(paused a="0 to 200 on hover 8s")");
  hero.draw();
  hero.view.point(PointerAction::Move, {0.5, 0.5});
  CHECK(settledRed(site, hero) == 0);
  // 1 - 2 / e of the way.
  CHECK(bottomLeft(step(hero, 1)).r == 53);
  site.stage.snapshot(hero.view, {0, 0}, NAN);
  CHECK(bottomLeft(hero.captured).r == 53);
  site.stage.snapshot(hero.view, {0, 0}, 5);
  CHECK((bottomLeft(hero.captured).r == 0 && redOf(hero) == 53));
}

TEST_CASE("Colours, the palette, framing, a layer's opacity and the speed all follow", "[gl][drivers]") {
  const auto halfWay = [](Text scene, Text attributes, Text layer = {}) {
    Site site;
    HeadlessHero& hero = site.add(scene, attributes, {20, 20});
    if (!layer.empty()) hero.layers.push_back({{.id = 1}, painting("0, 200, 0"), readAttributes(layer)});
    hero.configure();
    hero.draw();
    const glm::ivec4 color = bottomLeft(step(hero));
    CHECK(hero.errors.empty());
    return color;
  };
  // Half way from red to blue in OKLab, as color-mix() has it.
  constexpr glm::ivec4 kBetween{140, 83, 162, 255};
  const std::string first = painting("255. * heroColors[0]", "uniform vec3 heroColors[6];");
  CHECK(halfWay(painting("255. * uA", "uniform vec3 uA;"), R"(a="#f00 to #00f on pointer-x")") == kBetween);
  CHECK(halfWay(first, R"(colors="#f00 #fff to #00f #000 on pointer-x")") == kBetween);
  CHECK(halfWay(first, R"(color1="#f00 to #00f on pointer-x")") == kBetween);
  CHECK(halfWay(painting("255. * heroBrand.rgb", "uniform vec4 heroBrand;"), R"(color="#f00 to #00f on pointer-x")") ==
        kBetween);
  CHECK(halfWay(painting("200. * vUv, 0"), R"(rotate="0deg to 1turn on pointer-y")") == glm::ivec4(195, 195, 0, 255));
  CHECK(halfWay(level(), "a=200", R"(opacity="0 to 50% on pointer-x")") == glm::ivec4(150, 50, 0, 255));
  CHECK(halfWay(painting("10. * heroTime", "uniform float heroTime;"), R"(speed="2 to 8 on pointer-x")").r == 50);
}

TEST_CASE("A text that cannot follow gets one error, with the nearest driver, and the default stays", "[gl][drivers]") {
  struct Case {
    Text attribute;
    Text text;
    Text words;
  };
  for (const auto& [attribute, text, words] :
       {Case{"a", "0 to 9 on hoover", "driver is hover"}, Case{"a", "0 to 9 on Scrollspeed", "is scroll-speed"},
        Case{"a", "0 to #f00 on press", "driver is press"}, Case{"a", "to 9 on enter", "driver is enter"},
        Case{"a", "0 to 9 on load", "driver is enter"}, Case{"a", "0 to 9 on click", "driver is press"},
        Case{"a", "0 to 9 on mouseX", "driver is pointer-x"}, Case{"a", "9 on sound", "driver is sound"},
        Case{"a", "0 to 9", "on DRIVER"}, Case{"a", "0 to 9 on scroll 1s 1s", "a delay"},
        Case{"a", "0 to 9 on hover -1s", "A time"}, Case{"color", "#f00 to 1 on entre", "driver is enter"},
        Case{"colors", "#f00 to #00f #fff on hover", "as many"}, Case{"paused", "0 to 1 on hover", "true or false"}}) {
    CAPTURE(attribute, text);
    Site site;
    HeadlessHero& hero = site.add(level(), join({attribute, "=\"", text, "\""}));
    hero.configure();
    CHECK(settledRed(site, hero) == 7);
    CHECK((onlyError(hero).subject == attribute && contains(hero.errors[0].message, words)));
  }
}
