// hero-manifest FOLDER: prints what the built-in modules in FOLDER declare, as JSON, for types, docs and controls.
// Under "packed" it gives each as the engine takes it.
#include <cmath>
#include <format>
#include <iostream>
#include <nlohmann/json.hpp>

#include "core/scene_text.h"
#include "parser/pack.h"
#include "tools/text_page.h"

namespace {

using namespace hero;
using Json = nlohmann::ordered_json;

std::vector<Text> choicesOf(const Parameter& parameter) {
  std::vector<Text> choices;
  for (Text rest = parameter.range; !rest.empty();) choices.push_back(trim(takeUntil(rest, '|')));
  return choices;
}

Json valueJson(const Parameter& parameter, const Value& value) {
  const auto byte = [&value](int channel) { return std::lround(value[channel] * 255); };
  if (parameter.kind == Kind::Color) {
    const std::string opaque = std::format("#{:02x}{:02x}{:02x}", byte(0), byte(1), byte(2));
    return parameter.components == 4 && value[3] < 1 ? std::format("{}{:02x}", opaque, byte(3)) : opaque;
  }
  if (parameter.kind == Kind::Choice) return choicesOf(parameter).at(static_cast<size_t>(value[0]));
  if (parameter.kind == Kind::Bool) return value[0] != 0;
  if (parameter.initial == "auto" && value[0] == 0) return "auto";
  if (parameter.components == 1) return value[0];
  return std::vector(value.begin(), value.begin() + parameter.components);
}

Json parameterJson(const Description& description) {
  const Parameter& parameter = description.parameter;
  Json json = {{"name", description.attribute}, {"type", typeName(parameter)}};
  if (parameter.kind == Kind::Choice) json["choices"] = choicesOf(parameter);
  if (parameter.max < Parameter::kUnbounded) json.update({{"min", parameter.min}, {"max", parameter.max}});
  if (parameter.unit != AngleUnit::None) json["unit"] = unitName(parameter.unit);
  json["default"] = valueJson(parameter, description.values[0]);
  json.update({{"label", parameter.label}, {"group", description.group}});
  if (!parameter.words.empty() || parameter.isPosition || parameter.isTime || parameter.isSeed)
    json["takes"] = acceptedValues(parameter);
  if (parameter.inLayers != InLayers::Own) json["layers"] = parameter.inLayers == InLayers::None ? "none" : "inherit";
  return json;
}

std::string packed(Text text) {
  Conversion result = packModule(text);
  if (result.error) throw std::runtime_error(result.error.message);
  return std::move(result.text);
}

/// The parameters of a module that has no defaults but its own.
Json ownJson(const std::string& text, Text prefix = {}) {
  const SharedModule part = ModuleLibrary().unpack(packed(text));
  Json json = Json::array();
  for (const Parameter& parameter : part->parameters) {
    TextPage page;
    PageFacts facts(page, kTag);
    const Value initial = SettingsReader(nullptr, facts).initialValue(parameter);
    const Text group = prefix.empty() ? parameter.group : prefix.substr(0, prefix.size() - 1);
    if (!parameter.isSetting)
      json.push_back(parameterJson({kTag, parameter, join({prefix, parameter.name}), group, {initial}}));
  }
  return json;
}

Json optionsJson(Text options) {
  Json json = Json::object();
  for (const auto& [name, value] : readAttributes(options)) json[name] = value;
  return json;
}

/// An element with one scene, which shows what the engine makes of it.
class Probe final : public Describer {
 public:
  Probe(const ModuleTexts& texts, Text name, const std::string& scene, Text attributes) : page_(attributes) {
    page_.serve(settings_, texts);
    page_.supply(kTag, ModuleKind::Scene, name, scene);
    settings_.read({16, 9});
    settings_.describe(kTag, {}, *this);
    // A built-in preset with a misspelt name or value would otherwise do nothing, quietly.
    const auto fail = [name](Text why) { throw std::runtime_error(join({name, ": ", why})); };
    if (!page_.errors.empty()) fail(page_.errors[0].message);
    const Json textures = nodeJson(ModuleKind::Scene)["textures"];
    for (const auto& [attribute, value] : page_.attributes) {
      const bool isRead = std::ranges::count(page_.followed, std::tuple(kTag, Origin::Attribute, attribute)) > 0;
      if (!isRead && std::ranges::count(textures, Json(attribute)) == 0) fail(attribute + " is not a parameter");
    }
  }

  void describe(const Description& description) override {
    described_.emplace_back(&description.parameter, parameterJson(description));
  }

  /// For a part, the element's own settings.
  const Node& node(ModuleKind kind) const {
    const Look& look = settings_.look().value();  // NOLINT(bugprone-unchecked-optional-access)
    if (kind == ModuleKind::Part) return look.tag().settings;
    return *std::ranges::find_if(look.nodes, [&](const Node& each) { return each.is(kind); });
  }

  Json nodeJson(ModuleKind kind) const {
    const Module& module = *node(kind).module;
    Json json = {{"parameters", Json::array()}, {"textures", Json::array()}, {"simulates", module.simulates()}};
    for (const Parameter& parameter : module.parameters) {
      const auto found = std::ranges::find(described_, &parameter, &std::pair<const Parameter*, Json>::first);
      if (found != described_.end()) json["parameters"].push_back(found->second);
    }
    for (Text texture : module.textures) json["textures"].push_back(join({node(kind).prefix, takeWord(texture)}));
    return json;
  }

 private:
  TextPage page_;
  ModuleLibrary library_;
  ElementSettings settings_{page_, library_};
  std::vector<std::pair<const Parameter*, Json>> described_;
};

Json sceneJson(const ModuleTexts& texts, Text name, const std::string& text) {
  const Probe probe(texts, name, text, {});
  const Module& scene = *probe.node(ModuleKind::Scene).module;
  Json json = probe.nodeJson(ModuleKind::Scene);
  const Probe checkedDefaults(texts, name, text, scene.defaults);
  json.update({{"defaults", optionsJson(scene.defaults)}, {"presets", Json::object()}});
  for (const Preset& preset : scene.presets) {
    const Probe checkedPreset(texts, name, text, join({"preset=", preset.name, " ", preset.attributes}));
    json["presets"][std::string(preset.name)] = optionsJson(preset.attributes);
  }
  return json;
}

}  // namespace

int main(int count, char** arguments) try {
  if (count != 2) throw std::runtime_error("Usage: hero-manifest FOLDER");
  const ModuleTexts texts = readModuleTexts(arguments[1]);
  const std::string bare = "void main() {}";
  Json manifest = {{"element", Json::array()}, {"finish", Json::array()}, {"layer", ownJson(texts.at("part/layer"))}};
  const Json settings = Probe(texts, "element", bare, {}).nodeJson(ModuleKind::Part);
  for (const Json& parameter : settings["parameters"]) {
    manifest[parameter["group"] == "Element" ? "element" : "finish"].push_back(parameter);
  }
  for (Json& parameter : ownJson(texts.at("part/panels"), "panel-")) {
    parameter["layers"] = "none";
    manifest["panels"].push_back(parameter);
  }
  for (const auto& [key, text] : texts) {
    manifest["packed"][key] = packed(text);
    Text name = key;
    if (consume(name, "scene/")) {
      manifest["scenes"][std::string(name)] = sceneJson(texts, name, text);
    } else if (consume(name, "effect/")) {
      manifest["effects"][std::string(name)] =
          Probe(texts, name, bare, join({"effects=", name})).nodeJson(ModuleKind::Effect);
    } else if (consume(name, "transition/")) {
      manifest["transitions"][std::string(name)] = {
          {"parameters", ownJson(text, "transition-")}, {"textures", Json::array()}, {"simulates", false}};
    }
  }
  std::cout << manifest.dump(2) << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
