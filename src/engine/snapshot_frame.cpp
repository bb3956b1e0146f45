#include "engine/snapshot_frame.h"

#include <algorithm>

#include "core/resolution.h"

namespace hero {
namespace {

TextBox shrunk(const TextBox& text, glm::vec2 share) {
  const auto inward = [](double place, double by) { return (place - 0.5) * by + 0.5; };
  return {inward(text.left, share.x), inward(text.top, share.y), inward(text.right, share.x),
          inward(text.bottom, share.y)};
}

}  // namespace

void enlarge(Frame& frame, glm::ivec2 size, const Look& look, int maxSide) {
  const glm::vec2 pixels = size;
  // An element that is not displayed has no size of its own.
  const glm::vec2 element = frame.cssSize.x * frame.cssSize.y > 0 ? frame.cssSize : pixels;
  const glm::vec2 ratios = pixels / element;
  const float ratio = std::min(ratios.x, ratios.y);
  // A size that is only rounded has the element's own shape.
  const bool isSameShape = std::max(pixels.x - ratio * element.x, pixels.y - ratio * element.y) <= 2;
  frame.cssSize = isSameShape ? element : pixels / ratio;
  frame.elementShare = element / frame.cssSize;
  if (!isSameShape)
    frame.composition = compose(look.tag().side, shrunk(look.tag().text, frame.elementShare), frame.cssSize);
  // A thumbnail has too few pixels for the patterns, so the host scales a larger picture down.
  const double leastRatio = look.isCrisp() ? 1 : kMinAutoRatio;
  const double excess = std::min(leastRatio / ratio, 1.0 * maxSide / std::max(size.x, size.y));
  frame.size = frame.sceneSize = frame.fullSize = scaledSize(pixels, std::max(excess, 1.0));
}

}  // namespace hero
