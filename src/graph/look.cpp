#include "graph/look.h"

#include <bit>
#include <cassert>
#include <cmath>

namespace hero {
namespace {

bool eases(const Parameter& parameter) {
  return (parameter.kind == Kind::Float || parameter.kind == Kind::Color) && parameter.uniform != "uSeed";
}

Hash mixValues(Hash hash, const Look& look, bool easedToo) {
  for (const Node& node : look.nodes) {
    for (size_t i = 0; i < node.values.size(); ++i) {
      if (easedToo || !eases(node.module->parameters[i])) hash = mix(hash, bytesOf(node.values[i]));
    }
    for (const TextureUse& texture : node.textures) hash = mix(hash, texture.sampling.key());
    if (easedToo) hash = mix(hash, bytesOf(node.amount));
  }
  return hash;
}

Hash mixIdentity(Hash hash, const Node& node) {
  return mix(mix(mix(hash, std::bit_cast<std::uintptr_t>(node.module.get())), node.name), node.owner);
}

Value between(const Parameter& parameter, const Value& from, const Value& to, double share) {
  Value value;
  for (size_t i = 0; i < value.size(); ++i) value[i] = from[i] + (to[i] - from[i]) * share;
  if (parameter.kind != Kind::Color) return value;
  const glm::vec3 color =
      hero::between(glm::vec3(from[0], from[1], from[2]), glm::vec3(to[0], to[1], to[2]), static_cast<float>(share));
  return {color.r, color.g, color.b, value[3]};
}

void easeNode(Node& node, const Node& from, const Node& to, double share) {
  for (size_t i = 0; const Parameter& parameter : node.module->parameters) {
    if (eases(parameter)) node.values[i] = between(parameter, from.values[i], to.values[i], share);
    ++i;
  }
  node.amount = std::lerp(from.amount, to.amount, share);
}

void easeLayer(Layer& layer, const Layer& from, const Layer& to, float share) {
  layer.palette = hero::between(from.palette, to.palette, share);
  layer.composition = hero::between(from.composition, to.composition, share);
  layer.placing = hero::between(from.placing, to.placing, share);
  layer.speed = from.speed && to.speed ? std::lerp(*from.speed, *to.speed, share) : to.speed;
  layer.hasGrain = from.hasGrain || to.hasGrain;
  layer.hasTapLights = from.hasTapLights || to.hasTapLights;
}

}  // namespace

const Node* Look::sceneOf(LayerId layer) const {
  const auto found =
      std::ranges::find_if(nodes, [&](const Node& node) { return node.owner == layer && node.is(ModuleKind::Scene); });
  return found == nodes.end() ? nullptr : &*found;
}

int Look::counterpart(const Node& node, const Look& other) const {
  // An effect may stand twice in a list.
  auto earlier = std::count_if(nodes.data(), &node, [&](const Node& each) { return each.isLike(node); });
  for (int i = 0; i < std::ssize(other.nodes); ++i) {
    if (other.nodes[i].isLike(node) && earlier-- == 0) return i;
  }
  return kNone;
}

int Look::openingSteps() const { return std::ranges::max_element(nodes, {}, &Node::openingStep)->openingStep; }

Hash Look::scenes() const {
  Hash hash = 0;
  for (const Node& node : nodes) {
    if (node.is(ModuleKind::Scene)) hash = mixIdentity(hash, node);
  }
  return hash;
}

Hash Look::structure() const {
  Hash hash = 0;
  for (const Layer& layer : layers) hash = mix(hash, layer.id);
  for (const Node& node : nodes) {
    hash = mixIdentity(hash, node);
    for (const int fact : {node.viewport, +node.isHeldBack, +node.isCrisp, +node.replacesText}) hash = mix(hash, fact);
    for (const Edge& edge : node.inputs) hash = mix(mix(hash, edge.node), edge.buffer);
    for (const TextureUse& texture : node.textures) hash = mix(hash, texture.number());
  }
  return hash;
}

Hash Look::discreteValues() const {
  Hash hash = mixValues(structure(), *this, false);
  for (const Layer& layer : layers) {
    hash = mix(mix(hash, bytesOf(layer.seed)), bytesOf(layer.placing.flip));
    for (const int fact :
         {layer.preset, layer.palette.count, +(layer.palette.brand.w > 0), +layer.light, +layer.transparent}) {
      hash = mix(hash, fact);
    }
  }
  return hash;
}

Hash Look::fingerprint() const {
  Hash hash = mixValues(discreteValues(), *this, true);
  for (const Layer& layer : layers) {
    hash = mix(mix(mix(hash, bytesOf(layer.palette)), bytesOf(layer.composition)), bytesOf(layer.placing));
    if (layer.speed) hash = mix(hash, bytesOf(*layer.speed));
  }
  return hash;
}

void Look::takeValues(const Look& other) {
  for (Node& node : nodes) {
    const int index = counterpart(node, other);
    if (index == kNone) continue;
    const Node& like = other.nodes[index];
    node.values = like.values;
    node.amount = like.amount;
    for (size_t i = 0; i < node.textures.size(); ++i) node.textures[i].sampling = like.textures[i].sampling;
  }
  for (Layer& layer : layers) {
    const auto like = std::ranges::find(other.layers, layer.id, &Layer::id);
    if (like != other.layers.end()) layer = *like;
  }
  markFullSizeNodes();
}

void Look::ease(const Look& from, const Look& to, double share) {
  assert(from.structure() == structure() && to.structure() == structure());
  for (size_t i = 0; i < nodes.size(); ++i) easeNode(nodes[i], from.nodes[i], to.nodes[i], share);
  for (size_t i = 0; i < layers.size(); ++i) {
    easeLayer(layers[i], from.layers[i], to.layers[i], static_cast<float>(share));
  }
  markFullSizeNodes();
}

void Look::markFullSizeNodes() {
  for (Node& node : nodes) {
    node.isFullSize = node.isCrisp && !node.isOff();
    for (const Edge& edge : node.inputs) {
      const bool isRead = edge.buffer == kNone && (edge.port == Port::Previous || !node.isOff());
      node.isFullSize |= isRead && nodes[edge.node].isFullSize;
    }
  }
}

}  // namespace hero
