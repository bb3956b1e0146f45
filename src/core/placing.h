// Where a layer lies on its tag, and how its scene is framed there.
#pragma once

#include <glm/common.hpp>
#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

namespace hero {

struct Placing {
  static constexpr glm::vec4 kWholeBox{0, 0, 1, 1};

  bool reframes() const { return zoom != 1 || degrees != 0 || offset != glm::vec2(0) || flip != glm::vec2(1); }

  /// Left, bottom, right and top, from 0 to 1 from the tag's bottom left.
  glm::vec4 box = kWholeBox;
  /// From -1 to 1: how far the pointer and the scroll move it.
  float shift = 0;
  float zoom = 1;
  /// Clockwise.
  float degrees = 0;
  /// Shares of the box, to the right and down.
  glm::vec2 offset{0};
  /// -1 along an axis that is mirrored.
  glm::vec2 flip{1};
};

/// Both must have the same flip.
inline Placing between(const Placing& from, const Placing& to, float share) {
  const auto eased = [share](auto first, auto last) { return first + (last - first) * share; };
  return {eased(from.box, to.box),         eased(from.shift, to.shift),   eased(from.zoom, to.zoom),
          eased(from.degrees, to.degrees), eased(from.offset, to.offset), to.flip};
}

}  // namespace hero
