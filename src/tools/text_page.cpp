#include "tools/text_page.h"

#include <charconv>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include "core/scene_text.h"

namespace hero {

void TextPage::set(Text attributeList) {
  while (!(attributeList = trim(attributeList)).empty()) {
    const Option option = takeOption(attributeList);
    attributes[std::string(option.name)] = option.value;
  }
}

void TextPage::serve(ElementSettings& settings, const ModuleTexts& texts) {
  settings_ = &settings;
  texts_ = &texts;
}

void TextPage::push() {
  for (const auto& [origin, name] : followed) settings_->facts.set(origin, name, textOf(origin, name));
}

std::optional<std::string> TextPage::textOf(Origin origin, Text name) const {
  const auto& texts = origin == Origin::Attribute ? attributes : customProperties;
  const auto found = texts.find(name);
  return found == texts.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::string> TextPage::follow(Origin origin, Text name, bool /*moves*/) {
  followed.emplace_back(origin, name);
  return textOf(origin, name);
}

void TextPage::requestModule(ModuleKind kind, Text name) {
  const std::string& key = requested.emplace_back(join({kind == ModuleKind::Part ? "part/" : "effect/", name}));
  const auto found = texts_->find(key);
  if (found == texts_->end()) errors.push_back({code::kInvalidValue, "There is no " + key + ".", "effects"});
  settings_->supply(kind, name, found == texts_->end() ? "" : found->second);
}

int TextPage::resolveColors(Text text, Colors& colors) {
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
