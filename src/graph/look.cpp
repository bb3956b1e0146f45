#include "graph/look.h"

#include <bit>
#include <cassert>
#include <cmath>
#include <span>

namespace hero {
namespace {

bool eases(const Parameter& parameter) {
  return (parameter.kind == Kind::Float || parameter.kind == Kind::Color) && parameter.uniform != "uSeed";
}

Hash mixValues(Hash hash, const Look& look, bool easedToo) {
  for (const Node& node : look.nodes) {
    if (node.is(ModuleKind::Transition)) continue;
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

Hash mixBindings(Hash hash, const Node& node) {
  for (const auto& [parameter, binding] : node.driven) hash = binding.mixInto(mix(hash, parameter));
  return hash;
}

bool isDriven(const PaletteRecipe::Step& step) { return step.color.isDriven(); }

void easeNode(Node& node, const Node& from, const Node& to, double share) {
  for (size_t i = 0; const Parameter& parameter : node.module->parameters) {
    if (eases(parameter)) node.values[i] = between(parameter.kind, from.values[i], to.values[i], share);
    ++i;
  }
  node.amount = std::lerp(from.amount, to.amount, share);
}

void easeLayer(Layer& layer, const Layer& from, const Layer& to, float share) {
  easeNode(layer.settings, from.settings, to.settings, share);
  layer.palette = hero::between(from.palette, to.palette, share);
  layer.composition = hero::between(from.composition, to.composition, share);
  layer.placing = hero::between(from.placing, to.placing, share);
  layer.speed = from.speed && to.speed ? std::lerp(*from.speed, *to.speed, share) : to.speed;
  layer.hasGrain = from.hasGrain || to.hasGrain;
  layer.hasTapLights = from.hasTapLights || to.hasTapLights;
}

}  // namespace

void Layer::readSettings() {
  const Value& offset = settings["uOffset"];
  // `flip` lists none, x, y and both.
  const int flip = static_cast<int>(settings.value("uFlip"));
  placing.zoom = static_cast<float>(settings.value("uZoom"));
  placing.degrees = static_cast<float>(settings.value("uRotate"));
  placing.offset = glm::vec2(offset[0], offset[1]);
  placing.flip = glm::vec2((flip & 1) != 0 ? -1 : 1, (flip & 2) != 0 ? -1 : 1);
  seed = settings.value("uSeed");
  if (speed) speed = settings.value("uSpeed");
}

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

bool Look::hasWideColor() const {
  const auto hasWideStop = [](const Layer& layer) { return std::ranges::any_of(layer.palette.stops, isBeyondSrgb); };
  for (const Node& node : nodes) {
    for (size_t i = 0; const Value& value : node.values) {
      const bool isColor = node.module->parameters[i++].kind == Kind::Color;
      if (isColor && isBeyondSrgb(glm::vec3(value[0], value[1], value[2]))) return true;
    }
  }
  return std::ranges::any_of(layers, hasWideStop);
}

Hash Look::scenes() const {
  Hash hash = 0;
  for (const Node& node : nodes) {
    if (node.is(ModuleKind::Scene) && node.lap != Node::Lap::Last && !node.showsNextSlide)
      hash = mixIdentity(hash, node);
  }
  return hash;
}

Hash Look::transitions() const {
  Hash hash = 0;
  for (const Node& node : nodes) {
    if (!node.is(ModuleKind::Transition)) continue;
    hash = mixBindings(mixIdentity(hash, node), node);
    for (const Value& value : node.values) hash = mix(hash, bytesOf(value));
    for (const TextureUse& texture : node.textures) hash = mix(mix(hash, texture.number()), texture.sampling.key());
  }
  return hash;
}

Hash Look::structure() const {
  Hash hash = 0;
  for (const Layer& layer : layers) hash = mix(hash, layer.id);
  // The finish is the same in every look, and reads whatever comes last.
  for (const Node& node : std::span(nodes).first(nodes.size() - 1)) {
    if (node.is(ModuleKind::Transition)) continue;
    hash = mixIdentity(hash, node);
    for (const int fact :
         {node.viewport, +node.isHeldBack, +node.isCrisp, +node.replacesText, +node.isSeam, +node.isPlainLayer})
      hash = mix(hash, fact);
    for (const Edge& edge : node.inputs) hash = mix(mix(hash, edge.node), edge.buffer);
    for (const TextureUse& texture : node.textures) hash = mix(hash, texture.isSlide ? 0 : texture.number());
  }
  return hash;
}

Hash Look::discreteValues() const {
  Hash hash = mixValues(structure(), *this, false);
  for (const Node& node : nodes) hash = node.is(ModuleKind::Transition) ? hash : mixBindings(hash, node);
  for (const Layer& layer : layers) {
    hash = mix(mix(mix(mixBindings(hash, layer.settings), bytesOf(layer.seed)), bytesOf(layer.placing.flip)),
               bytesOf(layer.loop));
    // A palette that is cooked on every frame cannot be eased.
    if (std::ranges::any_of(layer.recipe.steps, isDriven)) {
      for (const PaletteRecipe::Step& step : layer.recipe.steps) hash = step.color.mixInto(hash);
    }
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
    node.driven = like.driven;
    node.amount = like.amount;
    for (size_t i = 0; i < node.textures.size(); ++i) node.textures[i].sampling = like.textures[i].sampling;
  }
  for (Layer& layer : layers) {
    const auto like = std::ranges::find(other.layers, layer.id, &Layer::id);
    if (like != other.layers.end()) layer = *like;
  }
  drives = other.drives;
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

Look Look::withNumbers(double number, double amount) const {
  Look look = *this;
  for (Node& node : look.nodes) {
    for (size_t i = 0; const Parameter& parameter : node.module->parameters) {
      const bool isNumber = parameter.kind == Kind::Float || parameter.kind == Kind::Int;
      if (isNumber && !parameter.isSetting) node.values[i].fill(number);
      ++i;
    }
    const bool mixesEffect = node.input(Port::Before).node != kNone && !node.isSeam;
    if (node.is(ModuleKind::Effect) || mixesEffect) node.amount = amount;
    // Nothing in a layer is drawn at 0.
    if (node.isLayer()) node.amount = amount == 0 ? 1 : amount;
  }
  for (Layer& layer : look.layers) {
    layer.hasGrain = number != 0;
    layer.placing.zoom += static_cast<float>(number);
  }
  look.markFullSizeNodes();
  return look;
}

void Look::drive(const Drivers& drivers) {
  if (drives.empty()) return;
  for (Layer& layer : layers) {
    layer.settings.drive(drivers);
    if (!layer.settings.driven.empty()) layer.readSettings();
    if (std::ranges::any_of(layer.recipe.steps, isDriven)) layer.palette = layer.recipe.cook(layer.light, &drivers);
  }
  for (Node& node : nodes) {
    node.drive(drivers);
    if (node.isLayer()) layers[node.layer].placing.shift = static_cast<float>(node.value("uShift"));
  }
  markFullSizeNodes();
}

void Look::markFullSizeNodes() {
  for (Node& node : nodes) {
    node.isFullSize = node.isCrisp && !node.isOff();
    for (const Edge& edge : node.inputs) {
      const bool isRead =
          edge.buffer == kNone && (edge.port == Port::Previous || edge.port == node.bypass() || !node.isOff());
      node.isFullSize |= isRead && nodes[edge.node].isFullSize;
    }
  }
}

}  // namespace hero
