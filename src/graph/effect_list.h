// Says which effects the tag or a layer has, in their order.
#pragma once

#include "graph/layer_reader.h"

namespace hero {

constexpr int kMaxEffects = 8;

struct EffectList {
  std::vector<std::string> names;
  /// How many of the first are turned on by the scene or its preset, and not by the page.
  size_t ofScene = 0;
};

/// The names in `effects`, and those that a setting with `effect=NAME` turns on. It keeps such a setting in step with
/// the list.
EffectList listEffects(LayerReader& reader);

/// What the attributes of the effect `name` begin with: "fx/Wobble.glsl?v=2" gives "wobble-".
std::string effectPrefix(const Module& module, Text name);

}  // namespace hero
