// An element's first picture comes in steps: its scenes as soon as they have compiled, and then one effect after
// another.
#pragma once

#include "graph/look.h"

namespace hero {

class Opening {
 public:
  bool running() const { return running_; }
  /// The part of `whole` that this step shows.
  Look trim(Look whole) const;
  /// How long this step takes to fade in.
  double fadeSeconds(const Look& whole) const;

  /// To be called once this step shows. Returns whether there is another.
  bool advance(const Look& whole);
  /// Makes the whole look the one step that is left, with no fade. Returns whether that is a change.
  bool skip();

 private:
  int effectsShown_ = 0;
  bool skipped_ = false;
  bool running_ = true;
};

}  // namespace hero
