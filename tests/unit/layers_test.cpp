// <hero-layer> and framing, on the real engine.
#include <catch2/generators/catch_generators.hpp>
#include <random>

#include "site.h"

using namespace hero;

namespace {

constexpr glm::ivec4 kRed{200, 0, 0, 255};
constexpr glm::ivec4 kGreen{0, 200, 0, 255};
constexpr glm::ivec4 kClear{0};

std::string red() { return painting("200, 0, 0"); }
std::string green() { return painting("0, 200, 0"); }
/// Red and green are the place on its own picture, in 200ths.
std::string places() { return painting("200. * vUv, 0"); }

struct Layered : Site {
  explicit Layered(Text tagAttributes = {}, glm::ivec2 size = {20, 10}) : hero(add({}, tagAttributes, size)) {
    modules["effect/blue"] = effect("before + vec3(0, 0, 50)");
  }

  /// `box` is its left, top, right and bottom.
  TextLayer& lay(Text scene, Text attributes = {}, glm::dvec4 box = {0, 0, 1, 1}) {
    const LayerPlacement placement{.id = ++lastId, .left = box.x, .top = box.y, .right = box.z, .bottom = box.w};
    return hero.layers.emplace_back(placement, std::string(scene), readAttributes(attributes));
  }

  const Picture& draw() {
    hero.configure();
    return hero.draw();
  }

  /// Half way up.
  glm::ivec4 at(int x) { return draw().at(x, 5); }

  HeadlessHero& hero;
  double lastId = 0;
};

}  // namespace

TEST_CASE("Layers are drawn in order, over the tag's own scene and under its effects", "[gl][layers]") {
  Layered site("effects=blue");
  site.hero.load(painting("9, 9, 9"));
  site.lay(red(), {}, {0, 0, 0.5, 1});
  site.lay(green(), {}, {0.25, 0, 0.75, 1});
  constexpr glm::ivec4 kBlue{0, 0, 50, 0};
  CHECK((site.at(4) == kRed + kBlue && site.at(5) == kGreen + kBlue && site.at(15) == glm::ivec4(9, 9, 59, 255)));
  std::swap(site.hero.layers[0], site.hero.layers[1]);
  CHECK((site.at(9) == kRed + kBlue && site.at(10) == kGreen + kBlue));
  CHECK(site.hero.errors.empty());
}

TEST_CASE("A layer's picture fills its box, and gets the pointer in its own terms", "[gl][layers]") {
  Layered site;
  site.lay(painting("heroSize.x, 200. * vUv.x, 200. * heroPointerUv.x", "uniform vec2 heroSize, heroPointerUv;"), {},
           {0.5, 0, 1, 1});
  site.draw();
  site.hero.view.point(PointerAction::Move, {0.75, 0.5});
  CHECK(site.at(9) == kClear);
  CHECK(site.at(10) == glm::ivec4(10, 10, 100, 255));
  CHECK(site.at(19) == glm::ivec4(10, 190, 100, 255));
}

TEST_CASE("Two layers of one scene keep their own values, palettes, clocks and simulations", "[gl][layers]") {
  const std::string own =
      painting("uA, 255. * heroColors[0].g, 10. * heroTime", "uniform float uA, heroTime; uniform vec3 heroColors[6];");
  Layered site("colors=#0a0 speed=2 a=99");
  site.lay(own, "a=1", {0, 0, 0.25, 1});
  site.lay(own, "a=2 colors=#050 speed=-0", {0.25, 0, 0.5, 1});
  site.lay(kCounter, "transparent=false", {0.5, 0, 0.75, 1});
  site.draw();
  step(site.hero);
  step(site.hero);
  site.lay(kCounter, "transparent=false", {0.75, 0, 1, 1});
  site.draw();
  step(site.hero);
  CHECK(site.at(0) == glm::ivec4(1, 170, 60, 255));
  CHECK(site.at(5) == glm::ivec4(2, 85, 0, 255));
  CHECK((site.at(10).b == 3 && site.at(15).b == 1));
  CHECK(site.at(10).r == site.at(15).r + 2);
  set(site.hero, "time=1");
  CHECK((site.at(0).b == 10 && site.at(5).b == 10));
}

TEST_CASE("A layer with a speed of its own moves under a tag that stands still, and no other does", "[gl][layers]") {
  Layered site("speed=0");
  site.lay(ramp());
  site.draw();
  CHECK(!site.run(3));
  site.hero.layers[0].attributes["speed"] = "1";
  site.draw();
  CHECK(site.run(3));
}

TEST_CASE("Above the bottom a scene leaves out its ground, and takes the scheme of the one beneath", "[gl][layers]") {
  const auto reporting = [](Text scheme) {
    return join(
        {"// @scene 2\n// @defaults scheme-without-text=", scheme, "\n// @pass image\n",
         painting("uTransparent, heroLight, 0", "uniform bool heroLight;\nuniform bool uTransparent; // @setting")});
  };
  Layered site;
  site.lay(reporting("light"), {}, {0, 0, 0.5, 1});
  site.lay(reporting("dark"), {}, {0.5, 0, 1, 1});
  CHECK((site.at(0) == glm::ivec4(0, 1, 0, 255) && site.at(19) == glm::ivec4(1, 1, 0, 255)));
  site.hero.layers[0].placement.shown = 0;
  CHECK((site.at(0) == kClear && site.at(19) == glm::ivec4(0, 0, 0, 255)));
}

TEST_CASE("A layer of effects alone changes what lies beneath it, within its box", "[gl][layers]") {
  Layered site;
  site.modules["effect/across"] = effect("before.r, 200. * vUv.x, 0");
  site.lay(places());
  site.lay({}, "effects=across", {0.5, 0, 1, 1});
  CHECK(site.at(9) == glm::ivec4(95, 90, 0, 255));
  CHECK(site.at(10) == glm::ivec4(105, 10, 0, 255));
  site.hero.layers[1].attributes = readAttributes("effects=misspelt blend=difference");
  CHECK(site.at(10) == glm::ivec4(105, 90, 0, 255));
}

TEST_CASE("plus-darker, which Chromium lacks, takes off what each of the two falls short of white", "[gl][layers]") {
  Layered site;
  site.lay(painting("200, 100, 255"));
  site.lay(painting("200, 100, 30"), "blend=plus-darker");
  CHECK(site.at(0) == glm::ivec4(145, 0, 30, 255));
}

TEST_CASE("Each ramp shows a layer on its own side, and the other way round if inverted", "[gl][layers]") {
  struct Case {
    Text mask;
    glm::ivec2 shown;
    glm::ivec2 hidden;
  };
  Layered site({}, {40, 40});
  site.lay(red());
  site.lay(green());
  for (const auto& [mask, shown, hidden] :
       {Case{"top", {20, 0}, {20, 39}}, Case{"right", {39, 20}, {0, 20}}, Case{"bottom", {20, 39}, {20, 0}},
        Case{"left", {0, 20}, {39, 20}}, Case{"center", {20, 20}, {0, 0}}, Case{"edges", {0, 0}, {20, 20}}}) {
    for (const bool inverts : {false, true}) {
      CAPTURE(mask, inverts);
      site.hero.layers[1].attributes = readAttributes(join({"mask=", mask, inverts ? " mask-invert" : ""}));
      const Picture& picture = site.draw();
      CHECK(std::abs(picture.at(shown.x, shown.y).g - (inverts ? 0 : 200)) <= 2);
      CHECK(std::abs(picture.at(hidden.x, hidden.y).g - (inverts ? 200 : 0)) <= 2);
    }
  }
  site.hero.layers[1].attributes = readAttributes("mask=left mask-softness=0 mask-size=1.112");
  CHECK((site.at(18) == kGreen && site.at(21) == kRed));
}

TEST_CASE("A pointer's mask opens under the pointer and a tap, and costs nothing without them", "[gl][layers]") {
  Layered site({}, {80, 10});
  site.lay(red(), "tap-glow=0");
  site.lay(green(), "mask=pointer mask-softness=0 tap-glow=0");
  site.hero.configure();
  CHECK(passesDrawn(site.hero) == "image");
  site.hero.view.point(PointerAction::Move, {0.25, 0.5});
  site.run(120);
  CHECK((site.at(20) == kGreen && site.at(60) == kRed));
  site.hero.view.point(PointerAction::Leave, {});
  site.hero.view.point(PointerAction::Tap, {0.75, 0.5});
  site.run(40);
  CHECK(site.at(60) == kGreen);
  CHECK(!site.run(400));
  CHECK((site.at(20) == kRed && site.at(60) == kRed));
}

TEST_CASE("A layer masks another by its brightness, even if it is hidden or comes later", "[gl][layers]") {
  Layered site;
  site.lay(red());
  site.lay(green(), "mask=url(#grey)");
  TextLayer& grey = site.lay(painting("vUv.x < 0.5 ? 255. : 0."), "id=grey");
  GENERATE(true, false) ? void(grey.placement.shown = 0) : void(grey.attributes["opacity"] = "0");
  CHECK((site.at(0) == kGreen && site.at(19) == kRed));
  CHECK(site.hero.errors.empty());
}

TEST_CASE("Near and far follow the depth map of the photograph beneath, through its framing", "[gl][layers]") {
  Layered site("contrast=0");
  site.hero.images["1/image"] = {{2, 1}, {200, 0, 0, 255, 200, 0, 0, 255}};
  site.hero.images["1/depth-map"] = {{2, 1}, {255, 255, 255, 255, 0, 0, 0, 255}};
  site.lay(site.modules.at("scene/image"), "depth-map=d.png");
  site.lay(green(), "mask=near");
  CHECK((site.at(0) == kGreen && site.at(19) == kRed));
  site.hero.layers[0].attributes["flip"] = "x";
  CHECK((site.at(0) == kRed && site.at(19) == kGreen));
  site.hero.layers[1].attributes["mask"] = "far";
  CHECK((site.at(0) == kGreen && site.at(19) == kRed));
  CHECK(site.hero.errors.empty());
}

TEST_CASE("A bad value gets one error that names its layer, and every layer goes on", "[gl][layers]") {
  struct Case {
    Text first;
    Text second;
    Text words;
  };
  for (const auto& [first, second, words] :
       {Case{"", "blend=burn", "Layer 2: blend=\"burn\""}, Case{"", "mask=middle", "Layer 2: mask=\"middle\""},
        Case{"", "mask=#nobody", "none has that one"}, Case{"", "id=me mask=#me", "Layer 2: mask=\"#me\""},
        Case{"id=a mask=#b", "id=b mask=#a", "Layer 2: mask=\"#a\""}, Case{"", "mask=near", "depth-map"}}) {
    CAPTURE(first, second);
    Layered site;
    site.lay(red(), first);
    site.lay(green(), second, {0.5, 0, 1, 1});
    site.draw();
    CHECK(site.at(19) == kGreen);
    CHECK(contains(onlyError(site.hero).message, words));
  }
}

TEST_CASE("A layer cannot be masked by effects that are made from it", "[gl][layers]") {
  Layered site;
  site.lay(red(), "mask=#above");
  site.lay({}, "id=above effects=blue");
  CHECK(site.at(0) == glm::ivec4(200, 0, 50, 255));
  CHECK(contains(onlyError(site.hero).message, "Layer 1: mask"));
}

TEST_CASE("A ninth layer, and one that does not compile, are left out", "[gl][layers]") {
  Layered site;
  for (int i = 0; i < 8; ++i) site.lay(red());
  site.lay(green());
  CHECK((site.at(0) == kRed && site.at(1) == kRed));
  CHECK((onlyError(site.hero).code == code::kTooLarge && site.hero.errors[0].message.starts_with("Layer 9")));

  site.hero.errors.clear();
  site.hero.layers.erase(site.hero.layers.begin(), site.hero.layers.end() - 1);
  site.lay(painting("misspelt"), "effects=blue");
  CHECK((site.at(0) == kGreen && site.at(1) == kGreen));
  CHECK((onlyError(site.hero).code == code::kCompile && site.hero.errors[0].message.starts_with("Layer 10")));
}

TEST_CASE("A still branch is drawn once, and a layer at opacity 0 never", "[gl][layers]") {
  Layered site;
  site.lay(places(), "effects=blur");
  site.lay(ramp(), "opacity=0.5");
  site.lay(painting("misspelt"), "opacity=0");
  site.hero.view.skipOpening();
  site.hero.configure();
  CHECK(contains(passesDrawn(site.hero), "blur:image"));
  site.hero.view.advance(1);
  CHECK(passesDrawn(site.hero) == "image alpha:image layer:image");
  CHECK(site.hero.errors.empty());
}

TEST_CASE("A change of layers cross-fades, and a change of opacity eases", "[gl][layers]") {
  Layered site("transition=1s");
  site.lay(red());
  site.draw();
  const auto greenHalfWay = [&] {
    site.draw();
    const int level = step(site.hero, 0.5).at(0, 0).g;
    step(site.hero, 1);
    return level;
  };
  site.lay(green());
  CHECK(greenHalfWay() == 100);
  site.hero.layers[1].attributes["opacity"] = "0.5";
  CHECK(greenHalfWay() == 150);
  site.hero.layers.pop_back();
  CHECK(greenHalfWay() == 50);
  CHECK(site.at(0) == kRed);
}

TEST_CASE("Random changes of structure leave no GL object behind", "[gl][layers]") {
  Layered site;
  site.lay(red());
  site.draw();
  const auto alive = [] { return std::array{living(glIsTexture), living(glIsFramebuffer), living(glIsProgram)}; };
  const auto before = alive();
  const std::string scenes[] = {"", green(), std::string(kCounter)};
  constexpr Text kAttributes[] = {"id=a effects=blue", "mask=#a", "zoom=2 opacity=0.5", "mask=top blend=screen"};
  std::mt19937 random(24);  // NOLINT(cert-msc32-c,cert-msc51-cpp)
  std::vector<TextLayer>& layers = site.hero.layers;
  for (int change = 0; change < 40; ++change) {
    if (layers.size() > 5) layers.erase(layers.begin() + 1 + static_cast<int>(random() % 5));
    site.lay(scenes[random() % 3], kAttributes[random() % 4]).placement.shown = random() % 4 != 0;
    std::shuffle(layers.begin() + 1, layers.end(), random);
    CHECK(site.at(0).a == 255);
  }
  layers.resize(1);
  CHECK(site.at(0) == kRed);
  CHECK(alive() == before);
}

TEST_CASE("Framing moves each pixel exactly, on the tag and on a layer", "[gl][framing]") {
  struct Case {
    Text attributes;
    /// What shows at the top left and at the bottom right.
    glm::ivec4 corners;
  };
  const bool isLayer = GENERATE(false, true);
  for (const auto& [attributes, corners] :
       {Case{"zoom=1", {5, 195, 195, 5}}, Case{"flip=x", {195, 195, 5, 5}}, Case{"flip=both", {195, 5, 5, 195}},
        Case{"rotate=90", {5, 5, 195, 195}}, Case{"rotate=-0.5turn", {195, 5, 5, 195}},
        Case{"zoom=2", {52, 148, 148, 52}}, Case{R"(zoom=2 offset="0.5 0")", {2, 148, 98, 52}},
        Case{R"(zoom=2 offset="0 0.5")", {52, 198, 148, 102}}, Case{"zoom=0.5", {90, 110, 110, 90}}}) {
    CAPTURE(isLayer, attributes);
    Layered site(isLayer ? "" : attributes, {20, 20});
    isLayer ? void(site.lay(places(), attributes)) : site.hero.load(places());
    const Picture& picture = site.draw();
    const glm::ivec4 found(glm::ivec2(picture.at(0, 0)), glm::ivec2(picture.at(19, 19)));
    CAPTURE(found);
    CHECK(glm::all(glm::lessThanEqual(glm::abs(found - corners), glm::ivec4(1))));
  }
}

TEST_CASE("An enlarged scene is drawn with all the pixels that it shows", "[gl][framing]") {
  Layered site("zoom=4");
  site.hero.load(painting("200. * mod(floor(gl_FragCoord.x), 2.)"));
  for (int x = 0; x < 19; ++x) CHECK(std::abs(site.at(x).r - site.at(x + 1).r) == 200);
}

TEST_CASE("A layer shifts with the pointer and the scroll, and opens no gap at the tag's edge", "[gl][layers]") {
  Layered site({}, {100, 100});
  site.lay(red(), GENERATE("shift=1", "shift=-1"));
  site.lay(green(), "shift=1", {0.4, 0.4, 0.6, 0.6});
  CHECK((site.draw().at(40, 40) == kGreen && site.draw().at(39, 40) == kRed));
  site.hero.view.point(PointerAction::Move, {1, 0.5});
  site.hero.view.scroll(1);
  CHECK(!site.run(400));
  const Picture& picture = site.draw();
  CHECK((picture.at(44, 20) == kGreen && picture.at(43, 20) == kRed && picture.at(44, 40) == kRed));
  for (const int corner : {0, 1, 2, 3}) CHECK(picture.at(99 * (corner % 2), 99 * (corner / 2)) == kRed);
}

TEST_CASE("The rain that a tag's scene brings lies under its layers, and the page's over them", "[gl][layers]") {
  const auto isEvenlyGreen = [](Text attributes) {
    Site site;
    HeadlessHero& hero = site.add(site.modules.at("scene/rain"), attributes, {160, 90});
    hero.layers.emplace_back(LayerPlacement{.id = 1, .right = 1, .bottom = 1}, green(), readAttributes("grain=0"));
    hero.configure();
    const Picture& picture = hero.draw();
    bool isEven = true;
    for (int i = 0; i < 160 * 90; ++i) isEven &= picture.at(i % 160, i / 160) == kGreen;
    return isEven;
  };
  CHECK(isEvenlyGreen("paused grain=0 edge=none"));
  CHECK(!isEvenlyGreen("paused grain=0 edge=none effects=rain"));
}
