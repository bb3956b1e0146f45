// Resolves all that the page says into one look, and asks for the modules that it needs.
#pragma once

#include "graph/look.h"
#include "graph/settings.h"

namespace hero {

constexpr int kMaxEffects = 8;

struct ChosenScene {
  SharedModule module;
  std::string name;
};

/// The element's own settings, which are the parameters of the part `element`.
Node readElement(SettingsReader& reader, ModuleRequests& modules);

/// `size` is the element's, in CSS pixels.
Look chooseLook(const ChosenScene& scene, PageFacts& facts, ModuleRequests& modules, glm::vec2 size);

/// The attribute of a node's parameter. Empty if it has none, or if the scene has taken it.
std::string attributeOf(const Node& node, const Parameter& parameter, const SettingsReader& reader);

}  // namespace hero
