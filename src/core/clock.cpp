#include "core/clock.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hero {

void Clock::advance(double realSeconds, double speed) {
  constexpr double kSmoothing = 0.2;
  delta = realSeconds * speed;
  time += delta;
  if (realSeconds > 0) interval += (realSeconds - interval) * kSmoothing;
}

void Phase::setVelocity(glm::dvec2 velocity, double time, bool continuous) {
  offset_ = continuous ? offset_ + (velocity_ - velocity) * time : glm::dvec2(0);
  velocity_ = velocity;
}

glm::dvec2 Phase::at(double time, double wrap) const {
  glm::dvec2 position = offset_ + velocity_ * time;
  for (int i = 0; i < 2; ++i) position[i] -= std::floor(position[i] / wrap) * wrap;
  return position;
}

glm::dvec2 closedPath(glm::dvec2 distance, double wrap, double share) {
  // shaders/lib/math/loop.glsl has the same.
  constexpr double kLeastLaps = 0.7;
  constexpr double kTurn = 2 * std::numbers::pi;
  if (distance.y == 0 && std::abs(distance.x) >= kLeastLaps * wrap) {
    const double laps = std::round(distance.x / wrap) * share;
    return {(laps - std::floor(laps)) * wrap, 0};
  }
  const glm::dvec2 aside(-distance.y, distance.x);
  return (distance * std::sin(kTurn * share) + aside * (1 - std::cos(kTurn * share))) / kTurn;
}

bool FramePacer::isDue(double now) const { return now + tolerance_ >= due_; }

void FramePacer::drew(double now, double interval) {
  // Browsers round timestamps, so a tick that is on time can look early.
  constexpr double kJitter = 2;
  // A tick on the very edge of being due must not win and lose by turns.
  tolerance_ = now < due_ ? 1.75 * kJitter : kJitter;
  // The wait for a tick is made up on the next frame; a stall is not.
  constexpr double kLongestTick = 16;
  due_ = std::max(due_, now - std::min(interval - 2 * kJitter, kLongestTick)) + interval;
}

}  // namespace hero
