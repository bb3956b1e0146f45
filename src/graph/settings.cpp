#include "graph/settings.h"

#include "core/scene_text.h"

namespace hero {
namespace {

constexpr int kWeakestLayer = static_cast<int>(Origin::Defaults);

glm::vec3 rgb(const Value& color) { return {color[0], color[1], color[2]}; }

/// "100 150 200", which would pass for three colours in hex.
bool isBareChannels(Text text) {
  int count = 0;
  for (Text item; !(item = takeItem(text)).empty(); ++count) {
    if (item.size() > 3 || !std::ranges::all_of(item, isDigit)) return false;
  }
  return count == 3;
}

}  // namespace

int SettingsReader::choosePreset() {
  // "default" names the scene with no preset, so that a picker can offer it.
  std::string names = "default";
  for (const Preset& preset : scene_.presets) names += join({"|", preset.name});
  const int chosen = choose("preset", names, "default") - 1;
  const int preset = chosen < std::ssize(scene_.presets) ? chosen : kNone;
  usePreset(preset);
  return preset;
}

bool SettingsReader::isScenes(Text attribute) const {
  const auto isIts = [attribute](const Parameter& each) { return !each.isSetting && each.name == attribute; };
  return std::ranges::any_of(scene_.parameters, isIts) ||
         std::ranges::any_of(scene_.textures, [attribute](Text texture) { return takeWord(texture) == attribute; });
}

std::optional<Text> SettingsReader::lookUp(Origin origin, Text name, bool moves) {
  if (origin < Origin::Preset) return facts_.text(origin, name, moves);
  const Text text = findOption(origin == Origin::Preset ? preset_ : scene_.defaults, name);
  return text.empty() ? std::nullopt : std::optional(text);
}

void SettingsReader::refuse(Text attribute, const Given& given, Text accepted) {
  // A template gives `false` for a value that it does not have, as in `color={isDark && "navy"}`.
  if (quiet_ || given.text == "false") return;
  facts_.complain({code::kInvalidValue,
                   join({given.origin == Origin::CustomProperty ? "--hero-" : "", attribute, "=", inQuotes(given.text),
                         given.text.size() > Page::kMaxValueBytes ? " is over 1024 bytes long" : " cannot be read",
                         ". It takes ", accepted, "."}),
                   std::string(attribute)});
}

bool SettingsReader::convert(const Parameter& parameter, Text text, Value& value) {
  if (text.size() > Page::kMaxValueBytes) return false;
  if (parseValue(parameter, text, value)) return true;
  // A vec3 with no annotation is as likely to be a colour as a position.
  const bool takesColor = parameter.components >= 3 && parameter.range.empty();
  Page::Colors colors;
  if (!takesColor || facts_.colors(text, colors) != 1) return false;
  value = colors[0];
  return true;
}

bool SettingsReader::readLayer(Origin origin, Text name, const Parameter& parameter, Value& value) {
  const std::optional<Text> text = lookUp(origin, name, parameter.kind != Kind::Choice && !parameter.isTime);
  if (!text) return false;
  // Templates write an empty attribute for a value that they do not have.
  if (trim(*text).empty() && parameter.kind != Kind::Bool && parameter.bare.empty()) return false;
  if (convert(parameter, *text, value)) return true;
  refuse(name, {*text, origin}, acceptedValues(parameter));
  return false;
}

Value SettingsReader::value(const Parameter& parameter, Text attribute, Origin strongest) {
  Value value{};
  for (int i = static_cast<int>(strongest); i <= kWeakestLayer; ++i) {
    const auto origin = static_cast<Origin>(i);
    const bool hasAlias = origin == Origin::Attribute && parameter.hasAlias;
    if (hasAlias && readLayer(origin, join({"u-", attribute}), parameter, value)) return value;
    if (readLayer(origin, attribute, parameter, value)) return value;
  }
  return initialValue(parameter);
}

Value SettingsReader::initialValue(const Parameter& parameter) {
  Value value{};
  if (!parameter.initial.empty()) convert(parameter, parameter.initial, value);
  return value;
}

int SettingsReader::choose(Text attribute, Text choices, Text initial) {
  Parameter parameter;
  parameter.kind = choices.empty() ? Kind::Bool : Kind::Choice;
  parameter.range = choices;
  parameter.initial = initial;
  return static_cast<int>(value(parameter, attribute)[0]);
}

std::optional<Given> SettingsReader::text(Text attribute, Origin strongest) {
  for (int i = static_cast<int>(strongest); i <= kWeakestLayer; ++i) {
    const auto origin = static_cast<Origin>(i);
    const Text text = trim(lookUp(origin, attribute, false).value_or(Text()));
    if (!text.empty()) return Given{text, origin};
  }
  return std::nullopt;
}

int SettingsReader::readColors(Origin origin, Text name, int limit, Page::Colors& colors) {
  const Text text = lookUp(origin, name, true).value_or(Text());
  if (trim(text).empty()) return 0;
  const bool isRefused =
      text.size() > Page::kMaxValueBytes || (origin == Origin::CustomProperty && isBareChannels(text));
  const int count = isRefused ? 0 : facts_.colors(text, colors);
  if (count > 0 && count <= limit) return count;
  refuse(name, {text, origin}, limit == 1 ? "a CSS colour" : "one to six CSS colours");
  return 0;
}

Palette SettingsReader::palette(bool forLight) {
  // For a shader that names no colours: the rain scene's.
  constexpr glm::vec3 kEmber(0.96F, 0.42F, 0.18F);
  Palette palette = derivePalette(kEmber, forLight);
  Page::Colors colors;
  for (int i = kWeakestLayer; i >= 0; --i) {
    const auto origin = static_cast<Origin>(i);
    if (readColors(origin, "color", 1, colors) != 0) palette = derivePalette(rgb(colors[0]), forLight);
    const int count = readColors(origin, "colors", Palette::kMaxStops, colors);
    if (count != 0) palette = {};
    for (int stop = 0; stop < count; ++stop) palette.set(stop, rgb(colors[stop]));
    for (int stop = 0; stop < Palette::kMaxStops; ++stop) {
      const std::string name = join({"color", std::to_string(stop + 1)});
      if (readColors(origin, name, 1, colors) != 0) palette.set(stop, rgb(colors[0]));
    }
  }
  return palette;
}

}  // namespace hero
