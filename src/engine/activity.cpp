#include "engine/activity.h"

#include <cmath>
#include <glm/geometric.hpp>

namespace hero {

Activity::LayerClock Activity::clockOf(LayerId layer) const {
  const auto found = std::ranges::find(layerClocks, layer, &LayerClock::layer);
  return found == layerClocks.end() ? LayerClock() : *found;
}

void Activity::advance(double seconds, double speed, const std::vector<Layer>& layers) {
  clock.advance(seconds, speed);
  shareOnTime = 1;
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
  pageScroll.advance(aged);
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

void Activity::aimDrivers(glm::vec2 size, bool isCalm) {
  // In screens a second, and in CSS pixels a second.
  constexpr double kBriskScroll = 2.5;
  constexpr double kBriskPointer = 1500;
  const glm::vec2 place = hover.target().value_or(focus == Focus::None ? glm::vec2(0.5F) : focusPlace);
  drivers.aim(Driver::Hover, hover.target() || focus != Focus::None);
  drivers.aim(Driver::Press, pointer.held() || focus == Focus::Pressed);
  drivers.aim(Driver::PointerX, std::clamp(place.x, 0.0F, 1.0F));
  drivers.aim(Driver::PointerY, std::clamp(1 - place.y, 0.0F, 1.0F));
  drivers.aim(Driver::Scroll, std::max(scrollProgress, 0.0));
  drivers.aim(Driver::ScrollSpeed, isCalm ? 0 : std::min(std::abs(pageScroll.velocity()) / kBriskScroll, 1.0));
  drivers.aim(Driver::PointerSpeed, isCalm ? 0 : std::min(glm::length(hover.velocity() * size) / kBriskPointer, 1.0));
}

bool Activity::moves(const Inputs& read) const {
  return !drivers.settled() || (drivers.follows(Driver::ScrollSpeed) && !pageScroll.settled()) ||
         (drivers.follows(Driver::PointerSpeed) && !hover.settled()) || taps.liveCount() + wipes.liveCount() > 0 ||
         (read.hasAny(Input::Hover, Input::HoverVelocity, Input::Presence) && !hover.settled()) ||
         (read.hasAny(Input::Scroll) && !scroll.settled());
}

}  // namespace hero
