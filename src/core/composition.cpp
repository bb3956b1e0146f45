#include "core/composition.h"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

namespace hero {
namespace {

glm::vec4 area(float left, float bottom, float right, float top) {
  return glm::vec4(left + right, bottom + top, right - left, top - bottom) / 2.0F;
}

/// What lies between `calm` and one side of the picture. The gesture always gets a fifth of it, text or not.
glm::vec4 bandBeside(glm::vec4 calm, Side side) {
  constexpr float kLeast = 0.2F;
  if (side == Side::Left) return area(0, 0, std::max(calm.x - calm.z, kLeast), 1);
  if (side == Side::Right) return area(std::min(calm.x + calm.z, 1 - kLeast), 0, 1, 1);
  if (side == Side::Top) return area(0, std::min(calm.y + calm.w, 1 - kLeast), 1, 1);
  return area(0, 0, 1, std::max(calm.y - calm.w, kLeast));
}

/// The side with room for the largest square. In a near tie, right and bottom come first, as the eye reads on.
Side roomiestSide(glm::vec4 calm, glm::vec2 size) {
  constexpr float kClearlyMore = 1.15F;
  Side best = Side::Right;
  float most = 0;
  for (const Side side : {Side::Right, Side::Bottom, Side::Left, Side::Top}) {
    const glm::vec4 band = bandBeside(calm, side);
    const float room = std::min(band.z * size.x, band.w * size.y);
    if (room <= most * kClearlyMore) continue;
    best = side;
    most = room;
  }
  return best;
}

/// On a phone any heading fills the width, so there it counts as centred only if it is halfway down as well.
bool isCentred(glm::vec4 calm) {
  const bool fillsWidth = calm.z > 0.35F;
  return std::abs(calm.x - 0.5F) < 0.06F && (!fillsWidth || std::abs(calm.y - 0.5F) < 0.12F);
}

/// Where a heading usually is, on a page that puts the gesture on `side`.
glm::vec4 usualText(Side side) {
  if (side == Side::Left) return area(0.52F, 0.3F, 0.94F, 0.7F);
  if (side == Side::Right) return area(0.06F, 0.3F, 0.48F, 0.7F);
  if (side == Side::Top) return area(0.15F, 0.12F, 0.85F, 0.48F);
  if (side == Side::Bottom) return area(0.15F, 0.52F, 0.85F, 0.88F);
  return area(0.26F, 0.36F, 0.74F, 0.64F);
}

}  // namespace

TextBox textWithin(const TextBox& text, glm::vec4 part) {
  if (part == glm::vec4(0, 0, 1, 1)) return text;
  const auto across = [&](double x) { return (x - part.x) / (part.z - part.x); };
  const auto down = [&](double y) { return (y - (1 - part.w)) / (part.w - part.y); };
  const bool overlaps = part.z > part.x && part.w > part.y && across(text.left) < 1 && across(text.right) > 0 &&
                        down(text.top) < 1 && down(text.bottom) > 0;
  if (!overlaps) return {};
  return {across(text.left), down(text.top), across(text.right), down(text.bottom), text.isDark};
}

Composition compose(Side side, const TextBox& text, glm::vec2 size) {
  const bool hasText = text.right > text.left;
  Composition composition;
  if (side == Side::Own || (side == Side::Auto && !hasText)) return composition;
  composition.composed = 1;
  if (side == Side::Center) return composition;

  const glm::vec4 edges = glm::clamp(glm::vec4(text.left, 1 - text.bottom, text.right, 1 - text.top), 0.0F, 1.0F);
  // A side that is written is the page's own choice, and does not move with the text.
  const bool followsText = hasText && (side == Side::Auto || side == Side::Around);
  composition.calm = followsText ? area(edges.x, edges.y, edges.z, edges.w) : usualText(side);
  composition.around = side == Side::Around || (side == Side::Auto && isCentred(composition.calm)) ? 1 : 0;
  if (side == Side::Auto || side == Side::Around) side = roomiestSide(composition.calm, size);
  composition.focus = bandBeside(composition.calm, side);
  return composition;
}

Composition between(const Composition& from, const Composition& to, float share) {
  return {glm::mix(from.focus, to.focus, share), glm::mix(from.calm, to.calm, share),
          glm::mix(from.around, to.around, share), glm::mix(from.composed, to.composed, share)};
}

}  // namespace hero
