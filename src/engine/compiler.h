// Gives each pass of a stack's plan its program, without keeping the page waiting.
//
// Passes that are fused get their own programs too, in case a change of value breaks up their row. Where programs
// compile in parallel, the picture does not wait for those.
#pragma once

#include "engine/shared_objects.h"

namespace hero {

struct Prepared {
  Readiness readiness = Readiness::Ready;
  /// After a failure: the node that is at fault.
  const Node* culprit = nullptr;
};

/// A failure is reported to the element.
Prepared compilePrograms(Stack& stack, const Frame& frame, SharedObjects& shared, bool inParallel);

}  // namespace hero
