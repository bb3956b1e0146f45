#include "graph/look.h"

#include <bit>
#include <cassert>

namespace hero {
namespace {

bool eases(const Parameter& parameter) {
  return (parameter.kind == Kind::Float || parameter.kind == Kind::Color) && parameter.uniform != "uSeed";
}

/// The element's own settings, such as `paused`, reach the picture only through the modules that take them.
Hash mixValues(Hash hash, const Look& look, bool easedToo) {
  for (const Node& node : look.nodes) {
    for (size_t i = 0; i < node.values.size() && node.role != Role::Element; ++i) {
      if (easedToo || !eases(node.module->parameters[i])) hash = mix(hash, bytesOf(node.values[i]));
    }
    for (const TextureUse& texture : node.textures) hash = mix(hash, texture.sampling.key());
  }
  return hash;
}

Value between(const Parameter& parameter, const Value& from, const Value& to, double share) {
  Value value;
  for (size_t i = 0; i < value.size(); ++i) value[i] = from[i] + (to[i] - from[i]) * share;
  if (parameter.kind != Kind::Color) return value;
  const glm::vec3 color =
      hero::between(glm::vec3(from[0], from[1], from[2]), glm::vec3(to[0], to[1], to[2]), static_cast<float>(share));
  return {color.r, color.g, color.b, value[3]};
}

}  // namespace

Hash Look::structure() const {
  Hash hash = 0;
  for (const Node& node : nodes) {
    hash = mix(mix(hash, std::bit_cast<std::uintptr_t>(node.module.get())), node.name);
    for (const TextureUse& texture : node.textures) hash = mix(hash, texture.number());
  }
  return hash;
}

Hash Look::character() const {
  Hash hash = mix(mixValues(structure(), *this, false), bytesOf(seed));
  for (const int fact : {preset, palette.count, +(palette.brand.w > 0), +light, +transparent}) hash = mix(hash, fact);
  return hash;
}

Hash Look::fingerprint() const {
  return mix(mix(mixValues(character(), *this, true), bytesOf(palette)), bytesOf(composition));
}

void Look::takeValues(const Look& other) {
  for (Node& node : nodes) {
    const auto like = std::ranges::find_if(other.nodes, [&](const Node& each) { return each.isLike(node); });
    if (like == other.nodes.end()) continue;
    node.values = like->values;
    for (size_t i = 0; i < node.textures.size(); ++i) node.textures[i].sampling = like->textures[i].sampling;
  }
  preset = other.preset;
  palette = other.palette;
  composition = other.composition;
  side = other.side;
  text = other.text;
  light = other.light;
  transparent = other.transparent;
  hasGrain = other.hasGrain;
  hasTapLights = other.hasTapLights;
  seed = other.seed;
}

void Look::ease(const Look& from, const Look& to, double share) {
  assert(from.structure() == structure() && to.structure() == structure());
  for (size_t index = 0; index < nodes.size(); ++index) {
    const std::vector<Parameter>& parameters = nodes[index].module->parameters;
    for (size_t i = 0; i < parameters.size(); ++i) {
      if (!eases(parameters[i])) continue;
      nodes[index].values[i] = between(parameters[i], from.nodes[index].values[i], to.nodes[index].values[i], share);
    }
  }
  palette = between(from.palette, to.palette, static_cast<float>(share));
  composition = between(from.composition, to.composition, static_cast<float>(share));
  hasGrain = from.hasGrain || to.hasGrain;
  hasTapLights = from.hasTapLights || to.hasTapLights;
}

}  // namespace hero
