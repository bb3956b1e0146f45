// From what people type to values: numbers, parameters, the layers of settings, and the palette.
#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <charconv>
#include <cmath>
#include <numbers>
#include <random>

#include "format/position.h"
#include "graph/settings.h"
#include "texts.h"

using namespace hero;

namespace {

constexpr double kUntouched = -777;

double number(Text text, AngleUnit unit = AngleUnit::None) {
  double read = kUntouched;
  CHECK(parseNumber(text, read, unit) == (read != kUntouched));
  return read;
}

/// A scene, and a page that sets it.
struct Configured {
  explicit Configured(Text source, Text attributes = {}) : scene(parsed(source)), page(attributes) {}

  Value value(int index = 0) {
    PageFacts facts(page, kTag);
    SettingsReader reader(scene.get(), facts);
    reader.choosePreset();
    return reader.value(scene->parameters[index], scene->parameters[index].name);
  }

  Palette palette() {
    PageFacts facts(page, kTag);
    SettingsReader reader(scene.get(), facts);
    reader.choosePreset();
    return reader.palette().cook(false);
  }

  SharedModule scene;
  TextPage page;
};

/// The value of `uniform TYPE uA; // @param ANNOTATION` with the attribute `a`, which must be accepted.
Value accepted(Text type, Text annotation, Text attribute) {
  CAPTURE(type, annotation, attribute);
  Configured element(join({"uniform ", type, " uA; // @param ", annotation}));
  element.page.attributes["a"] = attribute;
  const Value value = element.value();
  CHECK(element.page.errors.empty());
  return value;
}

std::string refusal(Text type, Text annotation, Text attribute) {
  CAPTURE(type, annotation, attribute);
  Configured element(join({"uniform ", type, " uA; // @param ", annotation}));
  const Value beneath = element.value();
  element.page.attributes["a"] = attribute;
  CHECK(element.value() == beneath);
  REQUIRE(element.page.errors.size() == 1);
  CHECK(element.page.errors[0].code == code::kInvalidValue);
  CHECK(element.page.errors[0].subject == "a");
  return element.page.errors[0].message;
}

constexpr Text kLayered = R"(// @scene 2
// @defaults depth=2 colors="#f00 #0f0"
// @preset calm depth=3 color=#00f
// @preset wild other=1
uniform float uDepth; // @param 0..9 = 1 "Depth"
uniform float uOther; // @param 0..9 = 7
// @pass image
)";

constexpr glm::vec3 kRed(1, 0, 0), kGreen(0, 1, 0), kBlue(0, 0, 1), kWhite(1);

bool hasStop(const Palette& palette, glm::vec3 color) {
  return std::count(palette.stops.begin(), palette.stops.begin() + palette.count, color) == 1;
}

}  // namespace

TEST_CASE("A half can be spelt in many ways", "[number]") {
  for (const Text text : {"0.5",  ".5",     "0,5",  ",5",   "0, 5",   "50%",  "50 %",  "0.5x",   "0.5X",    "0.5×",
                          "+0.5", " 0.5\n", "5e-1", "5E-1", "00.500", "0.5s", "500ms", "500 MS", "0.05e+1", "0,500"}) {
    CAPTURE(text);
    CHECK(number(text) == 0.5);
  }
  CHECK(number("−2") == -2);
  CHECK(number("3.") == 3);
  CHECK(number("4.5:1") == 4.5);
  CHECK(number("0.3") == 0.3);
}

TEST_CASE("What is not a number is refused", "[number]") {
  for (const Text text : {"", " ", ".", "-", "e5", "1e", "NaN", "Infinity", "fast", "1 2", "1.2.3", "--1", "0x10",
                          "1,000", "5 apples", "90deg", "1;", "calc(1)", "5mss"}) {
    CAPTURE(text);
    CHECK(number(text) == kUntouched);
  }
}

TEST_CASE("Numbers beyond a double are infinite or zero", "[number]") {
  CHECK(number("1e999") == INFINITY);
  CHECK(number("-1e999") == -INFINITY);
  CHECK(number("1e-999") == 0);
  CHECK(number("0e999") == 0);
  CHECK(number(std::string(500, '9')) == INFINITY);
}

TEST_CASE("Angles convert to the parameter's unit", "[number]") {
  for (const Text text : {"90", "90deg", "90 DEG", "90°", "0.25turn", "1.5707963267949rad"}) {
    CAPTURE(text);
    CHECK(std::abs(number(text, AngleUnit::Degrees) - 90) < 1e-9);
  }
  CHECK(std::abs(number("180deg", AngleUnit::Radians) - std::numbers::pi) < 1e-12);
  CHECK(number("2", AngleUnit::Radians) == 2);
}

TEST_CASE("Any number that JavaScript prints is read back", "[number]") {
  std::mt19937_64 random(1);
  for (int i = 0; i < 2000; ++i) {
    const auto mantissa = static_cast<double>(static_cast<std::int64_t>(random()));
    const double original = std::ldexp(mantissa, static_cast<int>(random() % 200) - 160);
    char text[40];
    const Text printed(text, std::to_chars(text, std::end(text), original).ptr);
    CAPTURE(printed);
    REQUIRE(std::abs(number(printed) - original) <= 1e-14 * std::abs(original));
  }
}

TEST_CASE("Numbers are clamped, and whole ones rounded", "[parameter]") {
  CHECK(accepted("float", "0..2 = 1", "7")[0] == 2);
  CHECK(accepted("float", "-3..-2 = -2", "-1e999")[0] == -3);
  CHECK(accepted("float", "0...1. = .5", "3")[0] == 1);
  CHECK(accepted("float", "", "1e999")[0] == Parameter::kUnbounded);
  CHECK(accepted("int", "1..64 = 32", "2.6")[0] == 3);
  CHECK(accepted("float", "-90..90deg = 23", "0.1turn")[0] == 36);
}

TEST_CASE("A parameter with no default starts inside its range", "[parameter]") {
  CHECK(accepted("int", "1..64", "")[0] == 1);
  CHECK(accepted("vec2", "2..3 \"Size\"", "") == Value{2, 2});
  CHECK(accepted("bool", "", "false")[0] == 0);
}

TEST_CASE("A vector takes its numbers however they are separated", "[parameter]") {
  for (const Text text : {"0.25 0.5", "0.25,0.5", "0.25, 0.5", "0.25 , 0.5", "0,25 0,5", "25% 50%", "0.25\t0.5",
                          "\n0.25\n0.5\n", "0.25,\n0.5"}) {
    CHECK(accepted("vec2", "0..1 = 0", text) == Value{0.25, 0.5});
  }
  CHECK(accepted("vec3", "0..1 = 0", "2") == Value{1, 1, 1});
  CHECK(contains(refusal("vec3", "0..1 = 0.5", "1 1"), "3 numbers in 0..1"));
  refusal("vec2", "0..1 = 0.5", "1 1 1");
  refusal("vec2", "0..1 = 0.5", "1 up");
}

TEST_CASE("Booleans, choices and colours", "[parameter]") {
  for (const Text off : {"false", " FALSE ", "0"}) CHECK(accepted("bool", "= true", off)[0] == 0);
  for (const Text on : {"", "true", "a", "1"}) CHECK(accepted("bool", "= false", on)[0] == 1);
  CHECK(accepted("int", "dots|lines = dots", " Lines ")[0] == 1);
  CHECK(contains(refusal("int", "dots|lines = lines", "lnes"), "one of dots|lines"));
  CHECK(accepted("vec4", "color = #f00", "") == Value{1, 0, 0, 1});
  CHECK(accepted("vec3", "", "#00f") == Value{0, 0, 1, 1});
  CHECK(contains(refusal("vec3", "color = #f00", "0.5"), "a CSS colour"));
}

TEST_CASE("A number can be a switch, or automatic", "[parameter]") {
  constexpr Text kContrast = "0..21 = 0 \"Contrast\" bare=4.5";
  CHECK(accepted("float", kContrast, "")[0] == 4.5);
  CHECK(accepted("float", kContrast, "true")[0] == 4.5);
  CHECK(accepted("float", kContrast, "false")[0] == 0);
  CHECK(accepted("float", kContrast, "7:1")[0] == 7);
  CHECK(accepted("float", "0.1..4 = auto", "AUTO")[0] == 0);
  CHECK(accepted("float", "0.1..4 = auto", "0")[0] == 0.1);
}

TEST_CASE("Words stand for values, in any order and letter case", "[parameter]") {
  constexpr Text kFocus = R"(0..1 = 0.5 0.5 "Focus" words="center=0.5 left=0,0.5 bottom=0.5,1")";
  CHECK(accepted("vec2", kFocus, "LEFT") == Value{0, 0.5});
  CHECK(accepted("vec2", kFocus, "center bottom") == Value{0.5, 1});
  CHECK(accepted("vec2", kFocus, "bottom  center") == Value{0.5, 1});
  CHECK(accepted("vec2", kFocus, "bottom left") == Value{0, 1});
  CHECK(accepted("vec2", kFocus, "left bottom") == Value{0, 1});
  for (const Text unknown : {"middle", "left middle", "left 30%"}) {
    CHECK(contains(refusal("vec2", kFocus, unknown), "2 numbers in 0..1, or the words center|left|bottom"));
  }
}

TEST_CASE("A position is read as object-position is", "[parameter]") {
  const std::pair<Text, glm::dvec2> positions[] = {{"center", {0.5, 0.5}},
                                                   {"top", {0.5, 0}},
                                                   {"RIGHT", {1, 0.5}},
                                                   {"25%", {0.25, 0.5}},
                                                   {"left 25%", {0, 0.25}},
                                                   {"25% bottom", {0.25, 1}},
                                                   {"bottom left", {0, 1}},
                                                   {"center left", {0, 0.5}},
                                                   {"top centre", {0.5, 0}},
                                                   {"0.25, 0.75", {0.25, 0.75}},
                                                   {"right 25% top", {0.75, 0}},
                                                   {"center bottom 25%", {0.5, 0.75}},
                                                   {"bottom 25% left 75%", {0.75, 0.75}}};
  for (const auto& [text, place] : positions) {
    CAPTURE(text);
    CHECK(parsePosition(text) == place);
  }
  for (const Text text : {"", "middle", "left right", "top bottom", "10px 20px", "1em", "10% 20% 30%",
                          "left top center", "center 10% top", "left 10% 20%", "left 1% top 2% 3%"}) {
    CAPTURE(text);
    CHECK(!parsePosition(text).has_value());
  }
  constexpr Text kFocus = R"(0..1 = 0.5 0.5 "Focus" as=position)";
  CHECK(accepted("vec2", kFocus, "150% top") == Value{1, 0});
  CHECK(contains(refusal("vec2", kFocus, "left 12px"), "keywords and percentages"));
}

TEST_CASE("A time is in seconds or milliseconds, and is refused outside its range", "[parameter]") {
  constexpr Text kTime = R"(0..60s = 1 "Time" as=time)";
  for (const Text text : {"0.25", ".25s", "250ms", " 250 MS ", "2.5e2ms"}) {
    CHECK(accepted("float", kTime, text)[0] == 0.25);
  }
  CHECK(accepted("float", kTime, "60s")[0] == 60);
  CHECK(accepted("float", kTime, "off")[0] == 0);
  for (const Text text : {"800", "-1s", "61s", "50%", "2x", "3px", "slow", "s", "1s 2s"}) {
    CHECK(contains(refusal("float", kTime, text), "a time in 0..60s"));
  }
}

TEST_CASE("The words of edge-sides add up from nothing", "[parameter]") {
  Configured element(moduleTexts().at("part/element"));
  const int index = indexOf(element.scene->parameters, &Parameter::uniform, "uEdgeSides");
  const auto sides = [&](Text text) {
    element.page.attributes["edge-sides"] = text;
    return element.value(index);
  };
  CHECK(sides("") == Value{0, 0, 1, 0});
  CHECK(sides("top") == Value{1, 0, 0, 0});
  CHECK(sides("Left, right") == Value{0, 1, 0, 1});
  CHECK(sides("bottom top") == Value{1, 0, 1, 0});
  CHECK(sides("all") == Value{1, 1, 1, 1});
  CHECK(sides("none") == Value{});
  CHECK(element.page.errors.empty());
  CHECK(sides("top middle") == Value{0, 0, 1, 0});
  CHECK(contains(onlyError(element.page).message, "top|right|bottom|left|all|none"));
}

TEST_CASE("An amount or a choice can be turned off in words", "[parameter]") {
  for (const Text off : {"false", "OFF", "no"}) {
    CHECK(accepted("float", "0..2 = 1", off)[0] == 0);
    CHECK(accepted("int", "painted|none = painted", off)[0] == 1);
  }
  for (const Text off : {"OFF", "no"}) {
    CHECK(contains(refusal("float", "1..4 = 2", off), "1..4"));
    CHECK(contains(refusal("int", "dots|lines = lines", off), "dots|lines"));
  }
}

TEST_CASE("A template's false is no value for what cannot be turned off", "[parameter]") {
  CHECK(accepted("float", "1..4 = 2", "false")[0] == 2);
  CHECK(accepted("int", "dots|lines = lines", "false")[0] == 1);
}

TEST_CASE("Pixels are refused where the range is not in pixels", "[parameter]") {
  CHECK(contains(refusal("float", "0..0.5 = 0.1", "12px"), "a number in 0..0.5"));
  CHECK(accepted("float", "1..4px = 1", "2px")[0] == 2);
  CHECK(accepted("float", "", "12px")[0] == 12);
  CHECK(accepted("float", "0.1..4 = auto", "2dppx")[0] == 2);
}

TEST_CASE("A refusal names the attribute, the value and what it takes", "[settings]") {
  CHECK(refusal("float", "0..2 = 1", "fast") == "a=\"fast\" cannot be read. It takes a number in 0..2.");
  const std::string message = refusal("float", "0..2 = 1", std::string(1 << 20, '1'));
  CHECK(contains(message, "over 1024 bytes"));
  CHECK(message.size() < 200);
}

TEST_CASE("No text gives a value outside the range", "[parameter]") {
  constexpr Text kPieces[] = {"1", "0", "9", ".", ",", " ", "-", "e", "999", "%", "deg", "turn", "\n", "\"", "\xff"};
  Configured element(GENERATE("uniform float uA; // @param -2..3deg", "uniform ivec3 uA; // @param -2..3"));
  std::mt19937 random(2);
  int read = 0;
  for (int i = 0; i < 3000; ++i) {
    std::string text;
    for (auto pieces = random() % 7; pieces > 0; --pieces) text += kPieces[random() % std::size(kPieces)];
    CAPTURE(text);
    Value value{};
    read += parseValue(element.scene->parameters[0], text, value);
    REQUIRE(std::ranges::all_of(value, [](double each) { return each >= -2 && each <= 3; }));
  }
  CHECK(read > 200);
}

TEST_CASE("Attribute beats custom property beats preset beats default", "[settings]") {
  Configured element(kLayered, "preset=CALM depth=5");
  element.page.customProperties["depth"] = " 4";
  CHECK(element.value()[0] == 5);
  element.page.attributes["depth"] = "";
  CHECK(element.value()[0] == 4);
  element.page.customProperties.clear();
  CHECK(element.value()[0] == 3);
  element.page.set("preset=default");
  CHECK(element.value()[0] == 2);
  CHECK(element.value(1)[0] == 7);
  CHECK(element.page.errors.empty());
}

TEST_CASE("What cannot be read leaves the layer beneath it", "[settings]") {
  Configured element(kLayered, "preset=calm depth=deep");
  element.page.customProperties["depth"] = "deeper";
  CHECK(element.value()[0] == 3);
  REQUIRE(element.page.errors.size() == 2);
  CHECK(element.page.errors[1].message.starts_with("--hero-depth=\"deeper\""));

  Configured misspelt(kLayered, "preset=clam");
  CHECK(misspelt.value()[0] == 2);
  REQUIRE(misspelt.page.errors.size() == 1);
  CHECK(contains(misspelt.page.errors[0].message, "default|calm|wild"));
}

TEST_CASE("A parameter answers to u-NAME, and only to that where the name is taken", "[settings]") {
  CHECK(Configured("uniform float uAmount;", "amount=1 u-amount=2").value()[0] == 2);
  CHECK(Configured("uniform float uSpeed;", "speed=1").value()[0] == 0);
  CHECK(Configured("uniform float uSpeed;", "speed=1 u-speed=2").value()[0] == 2);
}

TEST_CASE("Colours are layered, a list at a time or a stop at a time", "[settings][palette]") {
  using Stops = std::array<glm::vec3, 6>;
  CHECK(Configured(kLayered).palette().stops == Stops{kRed, kGreen, kGreen, kGreen, kGreen, kGreen});
  CHECK(hasStop(Configured(kLayered, "preset=calm").palette(), kBlue));
  CHECK(Configured(kLayered, "preset=calm colors=#fff").palette().count == 1);
  CHECK(Configured(kLayered, "color1=#00f").palette().stops == Stops{kBlue, kGreen, kGreen, kGreen, kGreen, kGreen});
  const Palette extended = Configured(kLayered, "color4=#fff").palette();
  CHECK(extended.count == 4);
  CHECK(extended.stops == Stops{kRed, kGreen, kGreen, kWhite, kWhite, kWhite});

  Configured wrong(kLayered, GENERATE("colors=\"#111 nope\"", "colors=\"1a1 222 333 444 555 666 777\"",
                                      "color=\"#111 #222\"", "color2=nope"));
  CHECK(wrong.palette().stops == Configured(kLayered).palette().stops);
  CHECK(wrong.page.errors.size() == 1);
}
