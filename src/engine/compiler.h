// Gives each pass of a stack's plan its program, without keeping the page waiting.
#pragma once

#include "engine/shared_objects.h"

namespace hero {

/// With no parallel compiler, each program is a few milliseconds' wait, so they are spread over frames.
constexpr int kProgramsInFrame = 3;

struct Prepared {
  Readiness readiness = Readiness::Ready;
  /// After a failure: the node that is at fault.
  const Node* culprit = nullptr;
};

/// A failure is reported to the element.
Prepared compilePrograms(Stack& stack, const Frame& frame, SharedObjects& shared, bool inParallel);

/// Gives `stack` a program for each pass that runs in `planned`, which has the same structure, for as long as there are
/// `programsLeft` to compile. None is waited for.
void compileSparesLike(const Stack& planned, Stack& stack, SharedObjects& shared, int& programsLeft);

}  // namespace hero
