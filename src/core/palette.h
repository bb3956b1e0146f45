// The gradient's stops, and the colour science that derives a palette from one colour.
#pragma once

#include <array>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

namespace hero {

glm::vec3 srgbToOklab(glm::vec3 srgb);
/// Not clamped: a colour outside sRGB has a channel outside 0 to 1.
glm::vec3 oklabToSrgb(glm::vec3 lab);

struct Palette {
  static constexpr int kMaxStops = 6;

  /// In sRGB. The last stop fills the rest.
  std::array<glm::vec3, kMaxStops> stops{};
  std::array<glm::vec3, kMaxStops> labStops{};
  int count = 0;
  /// The one colour that it was derived from, and 1; or 0 if its stops were given.
  glm::vec4 brand{0};
  glm::vec3 brandLab{0};

  void set(int index, glm::vec3 srgb);
  bool operator==(const Palette&) const = default;
};

/// Three stops from dark to light, of which `srgb` is one. `forLight` suits them to a light ground.
Palette derivePalette(glm::vec3 srgb, bool forLight);

/// Mixes two sRGB colours in OKLab.
glm::vec3 between(glm::vec3 from, glm::vec3 to, float share);

/// Both must have as many stops.
Palette between(const Palette& from, const Palette& to, float share);

}  // namespace hero
