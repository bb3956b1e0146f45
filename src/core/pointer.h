// What a pointer has done on the element: where it is, Shadertoy's mouse, and the trail that wipes the mist.
// Positions run from 0 to 1 from the bottom left.
#pragma once

#include <array>
#include <glm/mat3x3.hpp>
#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

namespace hero {

class WipeTrail {
 public:
  static constexpr int kPoints = 128;
  static constexpr float kLifetimeSeconds = 9;

  /// `joined` continues the stroke; otherwise a new one begins.
  void add(glm::vec2 position, bool joined);
  void age(float seconds);
  int liveCount() const;
  /// Newest first: position, strength, and 1 where joined to the next.
  const std::array<glm::vec4, kPoints>& points() const { return points_; }

 private:
  std::array<glm::vec4, kPoints> points_{};
};

class Pointer {
 public:
  void press(glm::vec2 position);
  /// `size` is the element's, in CSS pixels.
  void move(glm::vec2 position, glm::vec2 size);
  void release() { held_ = false; }
  void nextFrame() { pressFrames_ -= pressFrames_ > 0; }

  bool held() const { return held_; }
  /// Whether the last press has strayed too far to be a tap.
  bool dragged() const { return dragged_; }
  glm::vec2 position() const { return position_; }
  /// Shadertoy's iMouse, for a picture of `pixels` on which `toPicture` places the element's points.
  std::array<double, 4> mouse(glm::vec2 pixels, const glm::mat3& toPicture = glm::mat3(1)) const;

 private:
  glm::vec2 position_{0};
  glm::vec2 lastHeld_{0};
  glm::vec2 pressedAt_{0};
  /// A press is news to a repaint of the present frame, and to the next.
  int pressFrames_ = 0;
  bool held_ = false;
  bool dragged_ = false;
};

}  // namespace hero
