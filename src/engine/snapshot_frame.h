// Makes a snapshot of any size the same picture as the element's: its patterns keep their size in CSS pixels.
#pragma once

#include "engine/frame.h"
#include "graph/look.h"

namespace hero {

/// Gives an element's `frame` the shape of `size` and at least its pixels. Another shape shows more on two sides.
void enlarge(Frame& frame, glm::ivec2 size, const Look& look, int maxSide);

}  // namespace hero
