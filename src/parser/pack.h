// Turns a text in the scene format into what the engine takes: format/packing.h has the form. The build does this for
// the built-in modules, and dialects.wasm for a user's.
#pragma once

#include "core/conversion.h"

namespace hero {

Conversion packModule(Text text);

}  // namespace hero
