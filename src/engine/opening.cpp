#include "engine/opening.h"

#include <utility>

namespace hero {

Look Opening::trim(Look whole) const {
  if (!running_ || skipped_) return whole;
  for (Node& node : whole.nodes) node.isHeldBack = node.openingStep > effectsShown_;
  whole.markFullSizeNodes();
  if (effectsShown_ == 0) whole.lacksEffect = false;
  return whole;
}

double Opening::fadeSeconds(const Look& whole) const {
  // The effects share this time, so that a long list does not keep the page waiting.
  constexpr double kSeconds = 0.4;
  return skipped_ || effectsShown_ == 0 ? 0 : kSeconds / std::max(whole.openingSteps(), 1);
}

bool Opening::advance(const Look& whole) {
  running_ = !skipped_ && ++effectsShown_ <= whole.openingSteps();
  return running_;
}

bool Opening::skip() { return running_ && !std::exchange(skipped_, true); }

}  // namespace hero
