// The part of `GraphBuilder` that lays one layer on another. A mask may name a later layer, so each picture is built
// when it is first asked for.
#include "graph/graph_builder.h"

namespace hero {
namespace {

/// As CSS shrinks all corners alike where two would overlap.
void setRadii(Node& node, const LayerPlacement& at) {
  const auto room = [](double side, double first, double second) { return side / std::max(first + second, 1e-9); };
  const double scale =
      std::min({1.0, room(at.width, at.topLeftX, at.topRightX), room(at.width, at.bottomLeftX, at.bottomRightX),
                room(at.height, at.topLeftY, at.bottomLeftY), room(at.height, at.topRightY, at.bottomRightY)});
  node["uRadiiX"] = {scale * at.topLeftX, scale * at.topRightX, scale * at.bottomRightX, scale * at.bottomLeftX};
  node["uRadiiY"] = {scale * at.topLeftY, scale * at.topRightY, scale * at.bottomRightY, scale * at.bottomLeftY};
  node["uIsRounded"] = {1.0 * (node["uRadiiX"] != Value())};
}

}  // namespace

int GraphBuilder::pictureOf(int layer) {
  if (const std::optional<int> built = pictures_[layer]) return *built;
  const bool isEffectsAlone = list_[layer].isEffectsAlone();
  Chain chain = isEffectsAlone ? Chain{layer, tag_.viewport, stackedUpTo(layer - 1)} : startScene(layer);
  if (chain.last != kNone) appendEffects(chain);
  pictures_[layer] = chain.last;
  return chain.last;
}

int GraphBuilder::stackedUpTo(int layer) {
  if (const std::optional<int> built = stacked_[layer]) return *built;
  const int beneath = stackedUpTo(layer - 1);
  const int top = list_[layer].source.isShown() ? addLayer(layer, beneath, false) : beneath;
  stacked_[layer] = top;
  return top;
}

/// Returns the node whose picture is the layer over `beneath`. As a mask it counts whatever its opacity.
int GraphBuilder::addLayer(int layer, int beneath, bool isMask) {
  ListedLayer& listed = list_[layer];
  const int picture = pictureOf(layer);
  const int mask = listed.maskLayer == kNone ? kNone : addLayer(listed.maskLayer, kNone, true);
  const bool masksByText = listed.mask == MaskKind::Text;
  const int letters = masksByText ? addPart(layer, tag_.viewport, "shape", "text") : kNone;
  const int index = addPart(layer, tag_.viewport, "layer", listed.maskUrl);
  if (index == kNone || picture == kNone) return beneath;
  connect(index, Port::Previous, beneath);
  connect(index, Port::Source, picture);
  connect(index, Port::Mask, mask);

  Node& node = look_.nodes[index];
  Layer& own = look_.layers[layer];
  const LayerPlacement& placement = listed.source.placement;
  const bool masksByDepth = listed.mask == MaskKind::Near || listed.mask == MaskKind::Far;
  const MaskKind kind = masksByText ? maskByText(index, letters) : masksByDepth ? maskByDepth(index) : listed.mask;
  const bool hasArea = own.placing.box.z > own.placing.box.x && own.placing.box.w > own.placing.box.y;
  node["uMaskKind"] = {static_cast<double>(kind)};
  node["uReplaces"] = {1.0 * listed.isEffectsAlone()};
  setRadii(node, placement);
  const int opacity = indexOf(node.module->parameters, &Parameter::uniform, "uOpacity");
  if (!isMask || !hasArea) node.bindAmount(node, opacity, hasArea ? placement.opacity : 0);
  if (listed.isEffectsAlone()) {
    const auto first = std::ranges::find_if(
        look_.nodes, [&](const Node& each) { return each.layer == layer && each.is(ModuleKind::Effect); });
    if (first != look_.nodes.end()) node.openingStep = first->openingStep;
    if (first == look_.nodes.end() && !own.hasGrain) node.bindAmount(node, opacity, 0);
  }
  own.placing.shift = static_cast<float>(node.value("uShift"));
  own.showsAtPointer = kind == MaskKind::Pointer && node.value("uMaskInvert") == 0;
  if (own.placing.shift != 0) look_.inputs.add(Input::Scroll);
  node.isPlainLayer = beneath == kNone && !isMask && kind == MaskKind::None && own.placing.box == Placing::kWholeBox &&
                      node.value("uIsRounded") == 0;
  return index;
}

/// The letters themselves, or with a size or a softness, the area round them.
MaskKind GraphBuilder::maskByText(int index, int letters) {
  Node& node = look_.nodes[index];
  const bool isExact = node.value("uMaskSize") == 1 && (node.value("uIsSoft") == 0 || node.value("uMaskSoftness") == 0);
  connect(index, Port::Mask, letters, isExact ? "silhouette" : "shape");
  node.isCrisp = isExact;
  look_.needsText = true;
  const TextBox text = textWithin(text_, look_.layers[node.layer].placing.box);
  const bool holdsText =
      text.right > text.left && std::min(text.left, text.top) >= 0 && std::max(text.right, text.bottom) <= 1;
  const bool isWhole = look_.layers[node.layer].placing.box == Placing::kWholeBox;
  if (letters != kNone) {
    look_.nodes[letters].replacesText = isExact && node.value("uMaskInvert") == 0 && (isWhole || holdsText);
  }
  return isExact ? MaskKind::Text : MaskKind::TextOutline;
}

/// By the buffer `depth` of the nearest scene beneath that has been given a `depth-map`.
MaskKind GraphBuilder::maskByDepth(int index) {
  const int layer = look_.nodes[index].layer;
  for (int lower = layer - 1; lower >= 0; --lower) {
    if (depths_[lower] == kNone) continue;
    connect(index, Port::Mask, depths_[lower], "depth");
    return list_[layer].mask;
  }
  if (modules_.awaits(ModuleKind::Part)) return MaskKind::None;
  list_[layer].reader.refuse("mask", {list_[layer].mask == MaskKind::Near ? "near" : "far", Origin::Attribute},
                             "that only over a photograph with a depth-map");
  return MaskKind::None;
}

}  // namespace hero
