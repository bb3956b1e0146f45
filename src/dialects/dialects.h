// Turns Shadertoy, GLSL ES 1.00 and GLSL ES 3.00 code, alone or as the passes of a scene, into the scene text that
// the engine runs. It checks no GLSL: the compiler does, and `#line` keeps its messages true to the user's text.
// Source string 0 is a pass's own code, 1 the common code and 2 what is added here.
#pragma once

#include "core/conversion.h"
#include "core/text.h"

namespace hero {

/// `elementOptions` are the element's `channel0-kind=cube` and the like, as a sampler's type is part of the code.
Conversion convertDialects(Text source, Text elementOptions = {});

}  // namespace hero
