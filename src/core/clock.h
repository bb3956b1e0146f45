// Scene time, in double precision, and the wrapped phases that shaders get in place of it.
#pragma once

#include <glm/vec2.hpp>

namespace hero {

struct Clock {
  double time = 0;
  /// How far the last new frame moved `time`.
  double delta = 0;
  /// Real seconds between frames, smoothed.
  double interval = 1.0 / 60;

  void advance(double realSeconds, double speed);
};

/// A position that moves with the clock.
class Phase {
 public:
  /// With `continuous`, the position at `time` stays where it was; without, it is a function of time alone.
  void setVelocity(glm::dvec2 velocity, double time, bool continuous);
  /// From 0 up to `wrap`.
  glm::dvec2 at(double time, double wrap) const;
  glm::dvec2 velocity() const { return velocity_; }

 private:
  glm::dvec2 velocity_{0};
  glm::dvec2 offset_{0};
};

/// Where something that would go `distance` in a loop is after `share` of it. Over most of a `wrap` or more it goes
/// straight on, by a whole number of those. Otherwise it goes round a circle of that length.
glm::dvec2 closedPath(glm::dvec2 distance, double wrap, double share);

/// Picks the display's ticks on which to draw, so that any refresh rate gives the same mean frame rate.
class FramePacer {
 public:
  /// Times are in milliseconds.
  bool isDue(double now) const;
  void drew(double now, double interval);

 private:
  double due_ = 0;
  double tolerance_ = 0;
};

}  // namespace hero
