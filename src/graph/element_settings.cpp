#include "graph/element_settings.h"

namespace hero {
namespace {

Playback playbackOf(const Node& element) {
  return {.speed = element.value("uSpeed"),
          .time = element.value("uTime"),
          .pixelRatio = element.value("uPixelRatio"),
          .maxFps = element.value("uMaxFps"),
          .transitionSeconds = element.value("uTransition"),
          .scrollSeconds = element.value("uScrollTime"),
          .pointer = static_cast<PointerScope>(element.value("uPointer")),
          .paused = element.value("uPaused") != 0,
          .alwaysMoves = element.value("uMotion") != 0,
          .taps = element.value("uTaps") != 0};
}

Error wrongKind(ModuleKind wanted) {
  return {code::kInvalidScene,
          wanted == ModuleKind::Scene ? "This text is an effect, and goes in effects."
                                      : "This text is no effect: an effect's first line is \"// @effect 2\".",
          {}};
}

}  // namespace

void ElementSettings::supply(ModuleKind kind, Text name, std::string text) {
  if (kind != ModuleKind::Scene && !modules_.isWanted(kind, name)) return;
  Error error;
  SharedModule module = text.empty() ? nullptr : library_.parse(std::move(text), error);
  if (module && module->kind != kind) error = wrongKind(kind);
  if (error) {
    facts.page().report(error, name);
    module.reset();
  }
  for (size_t i = 0; module && i < module->notices.size(); ++i) facts.page().report(module->notices[i], name);
  if (kind != ModuleKind::Scene) return modules_.supply(kind, name, std::move(module));
  expectsScene_ = false;
  if (module) scene_ = {std::move(module), std::string(name)};
}

void ElementSettings::reject(const SharedModule& module, const Node* shown) {
  modules_.reject(module.get());
  if (module != scene_.module) return;
  scene_ = shown != nullptr ? ChosenScene{shown->module, shown->name} : ChosenScene();
}

void ElementSettings::read(glm::vec2 size) {
  if (scene_.module && !expectsScene_) {
    look_ = chooseLook(scene_, facts, modules_, size);
    playback_ = playbackOf(look_->element());
    return;
  }
  if (!scene_.module) look_.reset();
  // Quietly, as the scene that is coming may give an attribute another meaning.
  const Module noScene;
  SettingsReader reader(look_ ? *look_->scene().module : noScene, facts, true);
  reader.usePreset(look_ ? look_->preset : kNone);
  playback_ = playbackOf(readElement(reader, modules_));
}

void ElementSettings::describe(Describer& describer) {
  if (!look_) return;
  SettingsReader reader(*look_->scene().module, facts, true);
  reader.usePreset(look_->preset);
  for (const Role role : {Role::Scene, Role::Element, Role::Effect}) {
    for (int index = 0; const Node& node : look_->nodes) {
      // An effect that stands twice in the list has one set of attributes.
      const bool isRepeat = role == Role::Effect && indexOf(look_->nodes, &Node::prefix, node.prefix) < index;
      ++index;
      if (node.role != role || isRepeat) continue;
      for (size_t i = 0; i < node.values.size(); ++i) {
        const Parameter& parameter = node.module->parameters[i];
        const std::string attribute = attributeOf(node, parameter, reader);
        if (attribute.empty()) continue;
        const Text group = role == Role::Effect ? Text(node.prefix).substr(0, node.prefix.size() - 1) : parameter.group;
        Value inherited = reader.value(parameter, attribute, Origin::CustomProperty);
        if (role == Role::Element && attribute == "contrast" && !reader.text(attribute, Origin::CustomProperty)) {
          inherited[0] = look_->defaultContrast;
        }
        describer.describe({parameter,
                            attribute,
                            group,
                            {reader.value(parameter, attribute, Origin::Defaults), inherited, node.values[i]}});
      }
    }
  }
}

}  // namespace hero
