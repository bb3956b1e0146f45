// Finds the rows of passes that can share one program, which saves writing the whole picture between them.
// It makes no GL call.
#pragma once

#include "engine/stack.h"

namespace hero {

/// The pass as the present plan has it compiled.
PassVariant variantOf(const Stack& stack, PassRef which);

/// The longest rows that are worth fusing in the stack's present plan. They have no programs yet.
std::vector<Fusion> findFusions(const Stack& stack, const Frame& frame);

/// Whether the present plan still runs these passes, in the same variants, and straight from one to the next.
bool stillHolds(const Fusion& fusion, const Stack& stack, const Frame& frame);

}  // namespace hero
