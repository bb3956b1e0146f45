// Turns a Shadertoy shader, as its API or its site's export gives it, into a scene whose passes are Shadertoy's own
// code with `channel0=` options. convertDialects does the rest.
#pragma once

#include "core/conversion.h"
#include "core/text.h"

namespace hero {

Conversion importShadertoy(Text json);

}  // namespace hero
