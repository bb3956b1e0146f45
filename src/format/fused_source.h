// The fragment shader of a row of passes that share one program. Each becomes a function, and hands its colour to the
// next in place of a texture. engine/fusion.h decides which passes those are.
#pragma once

#include <span>

#include "format/pass_source.h"

namespace hero {

/// Whether it reads the picture before it, and only ever as `texture(heroPrevious, vUv)`.
bool readsOwnPixel(const Pass& pass);

/// What the fused shader calls a uniform, or anything else global, of the pass at this place in the row.
std::string fusedName(size_t place, Text name);

/// All but the first must read their own pixel.
std::string fusedSource(std::span<const PassVariant> row, bool isHandheld);

}  // namespace hero
