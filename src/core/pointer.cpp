#include "core/pointer.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

namespace hero {

void WipeTrail::add(glm::vec2 position, bool joined) {
  // The newest point follows the pointer until it is this far on, so that a slow stroke does not use up the trail.
  constexpr float kSpacing = 0.025F;
  const bool extends = joined && points_[0].w > 0 && glm::distance(glm::vec2(points_[1]), position) < kSpacing;
  if (!extends) std::copy_backward(points_.begin(), points_.end() - 1, points_.end());
  points_[0] = {position, 1, joined && points_[1].z > 0 ? 1 : 0};
  points_.back().w = 0;
}

void WipeTrail::age(float seconds) {
  for (glm::vec4& point : points_) point.z = std::max(point.z - seconds / kLifetimeSeconds, 0.0F);
}

int WipeTrail::liveCount() const {
  int count = 0;
  while (count < kPoints && points_[count].z > 0) ++count;
  return count;
}

void Pointer::press(glm::vec2 position) {
  position_ = lastHeld_ = pressedAt_ = position;
  pressFrames_ = 2;
  held_ = true;
  dragged_ = false;
}

void Pointer::move(glm::vec2 position, glm::vec2 size) {
  // About what browsers allow a finger before they scroll.
  constexpr float kTapSlopCssPixels = 10;
  position_ = position;
  if (!held_) return;
  lastHeld_ = position;
  dragged_ |= glm::length((position - pressedAt_) * size) > kTapSlopCssPixels;
}

std::array<double, 4> Pointer::mouse(glm::vec2 pixels, const glm::mat3& toPicture) const {
  // Shaders take all zeros to mean that there has been no press.
  if (!held_ && pressedAt_ == glm::vec2(0)) return {};
  const glm::vec2 held = toPicture * glm::vec3(lastHeld_, 1);
  const glm::vec2 pressed = toPicture * glm::vec3(pressedAt_, 1);
  std::array<double, 4> mouse{held.x, held.y, pressed.x, pressed.y};
  for (int i = 0; i < 4; ++i) mouse[i] = std::floor(mouse[i] * pixels[i % 2] + 1e-3);
  if (!held_) mouse[2] = -mouse[2];
  if (pressFrames_ == 0) mouse[3] = -mouse[3];
  return mouse;
}

}  // namespace hero
