// Decides where a scene's focal gesture goes, so that it keeps clear of the children's text.
#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include "core/boundary.h"

namespace hero {

/// In the order of the choices of `composition`. `Own` leaves it to the scene.
enum class Side : std::uint8_t { Auto, Left, Right, Top, Bottom, Center, Around, Own };

/// Places run from 0 to 1 from the bottom left.
struct Composition {
  /// The centre and half the size of the free area in which the gesture belongs.
  glm::vec4 focus{0.5F};
  /// The same of the area to keep calm. It has no size if there is none.
  glm::vec4 calm{0.5F, 0.5F, 0, 0};
  /// 1 if the gesture should surround the calm area. A scene with one subject can still use `focus`.
  float around = 0;
  /// 0 if the page has no wish, and the scene keeps its own place.
  float composed = 0;

  bool operator==(const Composition&) const = default;
};

/// The text as it lies on a part of the picture, which is given by its left, bottom, right and top. None if it lies
/// outside.
TextBox textWithin(const TextBox& text, glm::vec4 part);

/// `size` is the picture's, in CSS pixels.
Composition compose(Side side, const TextBox& text, glm::vec2 size);

Composition between(const Composition& from, const Composition& to, float share);

}  // namespace hero
