#include "tools/text_page.h"

#include <charconv>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include "core/scene_text.h"
#include "parser/pack.h"

namespace hero {
namespace {

/// Every element asks for the same few parts, so the last text of each name is kept.
const Conversion& packOnce(Text name, Text text) {
  static std::map<std::string, std::pair<std::string, Conversion>> known;
  auto& [last, packed] = known[std::string(name)];
  if (last != text) packed = text.empty() ? Conversion() : packModule(text);
  last = text;
  return packed;
}

}  // namespace

TextsByName readAttributes(Text list) {
  TextsByName attributes;
  while (!(list = trim(list)).empty()) {
    const Option option = takeOption(list);
    attributes[std::string(option.name)] = option.value;
  }
  return attributes;
}

void TextPage::set(Text attributeList) {
  for (const auto& [name, value] : readAttributes(attributeList)) attributes[name] = value;
}

void TextPage::serve(ElementSettings& settings, const ModuleTexts& texts) {
  settings_ = &settings;
  texts_ = &texts;
}

void TextPage::supply(LayerId layer, ModuleKind kind, Text name, Text text) {
  const Conversion& packed = packOnce(name, text);
  if (packed.error) report(layer, packed.error, name);
  for (const Error& notice : packed.notices) report(layer, notice, name);
  settings_->supply(layer, kind, name, packed.text);
}

void TextPage::push() {
  std::vector<LayerPlacement> placements;
  std::map<LayerId, std::string> scenes;
  for (const TextLayer& layer : layers) {
    placements.push_back(layer.placement);
    scenes[static_cast<LayerId>(layer.placement.id)] = layer.scene;
  }
  settings_->placeLayers(placements);
  for (const auto& [id, scene] : scenes) {
    if (supplied_.contains(id) && supplied_[id] == scene) continue;
    settings_->expectScene(id, !scene.empty());
    if (!scene.empty()) supply(id, ModuleKind::Scene, {}, scene);
  }
  supplied_ = scenes;
  std::erase_if(followed, [&](const auto& each) { return get<0>(each) != kTag && !scenes.contains(get<0>(each)); });
  for (const auto& [layer, origin, name] : followed)
    settings_->facts(layer).set(origin, name, textOf(layer, origin, name));
}

std::optional<std::string> TextPage::textOf(LayerId layer, Origin origin, Text name) const {
  const auto own = std::ranges::find_if(layers, [&](const TextLayer& each) { return each.placement.id == layer; });
  if (own != layers.end() && origin != Origin::Attribute) return std::nullopt;
  const TextsByName& texts = own != layers.end()           ? own->attributes
                             : origin == Origin::Attribute ? attributes
                                                           : customProperties;
  const auto found = texts.find(name);
  return found == texts.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::string> TextPage::follow(LayerId layer, Origin origin, Text name, bool /*moves*/) {
  followed.emplace_back(layer, origin, name);
  return textOf(layer, origin, name);
}

void TextPage::report(LayerId layer, const Error& error, Text /*module*/) {
  errors.push_back(error);
  if (layer != kTag) errors.back().message.insert(0, join({"Layer ", std::to_string(layer), ": "}));
}

void TextPage::requestModule(LayerId layer, ModuleKind kind, Text name) {
  const std::string& key = requested.emplace_back(join({kindName(kind), "/", name}));
  const auto found = texts_->find(key);
  if (found == texts_->end())
    report(layer,
           {code::kInvalidValue, "There is no " + key + ".", kind == ModuleKind::Effect ? "effects" : "transition"},
           name);
  supply(layer, kind, name, found == texts_->end() ? Text() : found->second);
}

int TextPage::resolveColors(LayerId /*layer*/, Text text, Colors& colors) {
  // One colour as `color(srgb R G B)`, which unlike hex can lie outside the gamut.
  if (consume(text, "color(srgb ")) {
    std::istringstream channels{std::string(text)};
    colors[0][3] = 1;
    return channels >> colors[0][0] >> colors[0][1] >> colors[0][2] ? 1 : 0;
  }
  int count = 0;
  for (Text word; !(word = takeWord(text)).empty(); ++count) {
    word = takeUntil(word, ',');
    consume(word, "#");
    if (count == std::ssize(colors) || (word.size() != 3 && word.size() != 6)) return 0;
    const size_t digits = word.size() / 3;
    colors[count][3] = 1;
    for (size_t channel = 0; channel < 3; ++channel) {
      const char* first = word.data() + channel * digits;
      unsigned level = 0;
      if (std::from_chars(first, first + digits, level, 16).ptr != first + digits) return 0;
      colors[count][channel] = level / (digits == 1 ? 15.0 : 255.0);
    }
  }
  return count;
}

ModuleTexts readModuleTexts(const std::string& folder) {
  ModuleTexts texts;
  for (const auto& file : std::filesystem::recursive_directory_iterator(folder)) {
    if (!file.is_regular_file()) continue;
    texts[file.path().lexically_relative(folder).replace_extension().generic_string()] = readFile(file.path());
  }
  return texts;
}

std::string readFile(const std::string& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("Cannot read " + path);
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

}  // namespace hero
