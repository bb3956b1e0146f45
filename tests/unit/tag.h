// One element's settings and the plan of its frame, with no GPU.
#pragma once

#include <stdexcept>

#include "engine/uniform_values.h"
#include "texts.h"

namespace hero {

struct Tag final : TextPage {
  /// `effects` are texts by name, beside the built-in ones.
  explicit Tag(Text scene, Text attributeList = {}, const ModuleTexts& effects = {}) : TextPage(attributeList) {
    for (const auto& [name, text] : effects) modules["effect/" + name] = text;
    serve(settings, modules);
    load(scene);
  }

  void load(Text scene) {
    supply(kTag, ModuleKind::Scene, {}, scene);
    change();
  }

  Tag& change(Text attributeList = {}) {
    set(attributeList);
    push();
    settings.read({1280, 720});
    return *this;
  }

  const Look& look() const {
    const std::optional<Look>& look = settings.look();
    if (!look) throw std::logic_error("There is no scene: " + errors.at(0).message);
    return *look;
  }

  const Node& scene() const { return *look().sceneOf(kTag); }

  /// The names of its effects, or of those parts that only some looks have.
  std::string listed(ModuleKind kind) const {
    std::string names;
    for (const Node& node : look().nodes) {
      if (node.is(kind) && indexIn("alpha|lights|mix|grain|finish", node.name) < 0) names += " " + node.name;
    }
    return std::string(trim(names));
  }

  Plan plan(Destination destination = {}) {
    Stack stack(look(), activity);
    const Frame frame{this, &activity};
    layOutViewports(stack.look(), frame, 2048, stack.viewports);
    UniformValues values(stack, frame);
    stack.plan.update(stack.look(), values, destination);
    return stack.plan;
  }

  /// The passes that run: a scene's by name, and any other as "module:name".
  std::string running(Destination destination = {}) {
    const Plan planned = plan(destination);
    std::string names;
    for (size_t index = 0; const Node& node : look().nodes) {
      for (size_t i = 0; const Pass& pass : node.module->passes) {
        if (planned.nodes[index].steps[i++].runs)
          names += join({" ", node.name, node.name.empty() ? "" : ":", pass.name});
      }
      ++index;
    }
    return std::string(trim(names));
  }

  ModuleTexts modules = moduleTexts();
  ModuleLibrary library;
  ElementSettings settings{*this, library};
  Activity activity;
};

}  // namespace hero
