#include "graph/settings.h"

#include <ranges>
#include <span>

#include "core/scene_text.h"

namespace hero {
namespace {

/// From the strongest to the weakest. Those of the tag count only for a layer, and only for what it inherits.
struct Level {
  Origin origin;
  bool isTags = false;
};
constexpr Level kCascade[] = {
    {Origin::Attribute}, {Origin::CustomProperty}, {Origin::Attribute, true}, {Origin::CustomProperty, true},
    {Origin::Preset},    {Origin::Preset, true},   {Origin::Defaults}};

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
  const auto presets = scene_ != nullptr ? std::span(scene_->presets) : std::span<const Preset>();
  for (const Preset& preset : presets) names += join({"|", preset.name});
  const int chosen = choose("preset", names, "default") - 1;
  const int preset = chosen < std::ssize(presets) ? chosen : kNone;
  usePreset(preset);
  return preset;
}

bool SettingsReader::isScenes(Text attribute) const {
  if (scene_ == nullptr) return false;
  const auto isIts = [attribute](const Parameter& each) { return !each.isSetting && each.name == attribute; };
  return std::ranges::any_of(scene_->parameters, isIts) ||
         std::ranges::any_of(scene_->textures, [attribute](Text texture) { return takeWord(texture) == attribute; });
}

std::optional<Text> SettingsReader::lookUp(Origin origin, Text name, bool moves) {
  if (origin < Origin::Preset) return facts_.text(origin, name, moves);
  if (scene_ == nullptr) return std::nullopt;
  const Text text = findOption(origin == Origin::Preset ? preset_ : scene_->defaults, name);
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

bool SettingsReader::read(Origin origin, Text name, const Parameter& parameter, Value& value) {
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
  const bool inherits = tag_ != nullptr && parameter.inLayers == InLayers::Inherited && !tag_->isScenes(attribute);
  for (const auto [origin, isTags] : kCascade) {
    if (isTags ? !inherits || strongest == Origin::Defaults : origin < strongest) continue;
    SettingsReader& reader = isTags ? *tag_ : *this;
    const bool hasAlias = origin == Origin::Attribute && parameter.hasAlias;
    if (hasAlias && reader.read(origin, join({"u-", attribute}), parameter, value)) return value;
    if (reader.read(origin, attribute, parameter, value)) return value;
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
  for (const auto [origin, isTags] : kCascade) {
    if (isTags || origin < strongest) continue;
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

void SettingsReader::paintOver(Palette& palette, Origin origin, bool forLight) {
  Page::Colors colors;
  if (readColors(origin, "color", 1, colors) != 0) palette = derivePalette(rgb(colors[0]), forLight);
  const int count = readColors(origin, "colors", Palette::kMaxStops, colors);
  if (count != 0) palette = {};
  for (int stop = 0; stop < count; ++stop) palette.set(stop, rgb(colors[stop]));
  for (int stop = 0; stop < Palette::kMaxStops; ++stop) {
    const std::string name = join({"color", std::to_string(stop + 1)});
    if (readColors(origin, name, 1, colors) != 0) palette.set(stop, rgb(colors[0]));
  }
}

Palette SettingsReader::palette(bool forLight, const Palette* beneath) {
  // For a shader that names no colours.
  constexpr glm::vec3 kEmber(0.96F, 0.42F, 0.18F);
  Palette palette = beneath != nullptr ? *beneath : derivePalette(kEmber, forLight);
  for (const auto [origin, isTags] : std::views::reverse(kCascade)) {
    if (SettingsReader* reader = isTags ? tag_ : this) reader->paintOver(palette, origin, forLight);
  }
  return palette;
}

}  // namespace hero
