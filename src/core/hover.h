// The pointer and the page's scroll, smoothed so that a shader can follow them without jerking.
#pragma once

#include <glm/vec2.hpp>
#include <optional>

namespace hero {

/// Positions run from 0 to 1 from the bottom left, and velocities are per second.
class Hover {
 public:
  void moveTo(glm::vec2 position);
  void leave() { inside_ = false; }
  void advance(float seconds);
  bool settled() const;
  /// Where the pointer is, with no smoothing. Nothing once it has left.
  std::optional<glm::vec2> target() const { return inside_ ? std::optional(target_) : std::nullopt; }

  glm::vec2 position() const { return position_; }
  glm::vec2 velocity() const { return velocity_; }
  /// Eases from 0 to 1 when the pointer comes, and back when it goes.
  float presence() const { return presence_; }

 private:
  glm::vec2 target_{0.5F};
  glm::vec2 position_{0.5F};
  glm::vec2 velocity_{0};
  float presence_ = 0;
  bool inside_ = false;
};

class Scroll {
 public:
  /// `progress` runs from 0 to 1. Where the page starts is no movement.
  void moveTo(double progress);
  void advance(double seconds);
  bool settled() const { return velocity_ == 0 && measured_ == progress_; }

  double progress() const { return progress_; }
  double velocity() const { return velocity_; }

 private:
  double progress_ = 0;
  /// The progress when the velocity was last worked out.
  double measured_ = 0;
  double velocity_ = 0;
  bool known_ = false;
};

}  // namespace hero
