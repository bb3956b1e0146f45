#include "engine/opening.h"

#include <utility>

namespace hero {
namespace {

int countEffects(const Look& look) {
  return static_cast<int>(std::ranges::count(look.nodes, Role::Effect, &Node::role));
}

}  // namespace

Look Opening::trim(Look whole) const {
  if (!running_ || skipped_) return whole;
  int effects = 0;
  std::erase_if(whole.nodes, [&](const Node& node) {
    effects += node.role == Role::Effect;
    return (node.role == Role::Effect || node.role == Role::Mix) && effects > effectsShown_;
  });
  if (effectsShown_ == 0) whole.lacksEffect = false;
  return whole;
}

double Opening::fadeSeconds(const Look& whole) const {
  // The effects share this time, so that a long list does not keep the page waiting.
  constexpr double kSeconds = 0.4;
  return skipped_ ? 0 : kSeconds / std::max(countEffects(whole), 1);
}

bool Opening::advance(const Look& whole) {
  running_ = !skipped_ && ++effectsShown_ <= countEffects(whole);
  return running_;
}

bool Opening::skip() { return running_ && !std::exchange(skipped_, true); }

}  // namespace hero
