#include "engine/activity.h"

namespace hero {

Activity::LayerClock Activity::clockOf(LayerId layer) const {
  const auto found = std::ranges::find(layerClocks, layer, &LayerClock::layer);
  return found == layerClocks.end() ? LayerClock() : *found;
}

void Activity::advance(double seconds, double speed, const std::vector<Layer>& layers) {
  clock.advance(seconds, speed);
  for (const Layer& layer : layers) {
    auto own = std::ranges::find(layerClocks, layer.id, &LayerClock::layer);
    if (own == layerClocks.end() && !layer.speed) continue;
    if (own == layerClocks.end()) own = layerClocks.insert(own, {layer.id});
    own->lastGain = seconds * (layer.speed.value_or(speed) - speed);
    own->lead += own->lastGain;
  }
  const double aged = std::max(seconds, 0.0);
  taps.age(static_cast<float>(aged));
  wipes.age(static_cast<float>(aged));
  hover.advance(static_cast<float>(aged));
  scroll.advance(aged);
  pointer.nextFrame();
}

void Activity::seek(double seconds) {
  clock.time = seconds;
  layerClocks.clear();
}

void Activity::keepClocksOf(const std::vector<Layer>& layers) {
  std::erase_if(layerClocks,
                [&](const LayerClock& each) { return std::ranges::count(layers, each.layer, &Layer::id) == 0; });
}

void Activity::point(PointerAction action, glm::vec2 position, glm::vec2 size) {
  if (action == PointerAction::Press) pointer.press(position);
  if (action == PointerAction::Move) pointer.move(position, size);
  if (action == PointerAction::Release) pointer.release();
  if (action == PointerAction::Leave) hover.leave();
  if (action <= PointerAction::Press) hover.moveTo(position);
}

bool Activity::moves(const Inputs& read) const {
  return taps.liveCount() + wipes.liveCount() > 0 ||
         (read.hasAny(Input::Hover, Input::HoverVelocity, Input::Presence) && !hover.settled()) ||
         (read.hasAny(Input::Scroll) && !scroll.settled());
}

}  // namespace hero
