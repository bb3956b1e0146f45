// The GLSL that is compiled for a pass. Only the scene's own text goes into it, never an attribute's.
#pragma once

#include <string>

#include "format/module.h"

namespace hero {

/// Among a program's switches, the one that sets `HERO_LOOPS`.
constexpr unsigned kLoopSwitch = 1U << 31;

/// A pass as it is compiled.
struct PassVariant {
  const Pass* pass = nullptr;
  /// A bit for each of its `switch` uniforms, in the order of their declarations.
  unsigned switches = 0;
};

/// The lines that every shader begins with.
std::string sourceHeading(Text passName);

/// A `#define` on a line of its own for each macro that the pass may test.
std::string passDefines(const Pass& pass, unsigned switches, bool isVertex, bool isHandheld);

/// In a compiler's log, source string 0 is the pass and 1 is the common text.
std::string passSource(const Pass& pass, unsigned switches, bool isVertex, bool isHandheld = false);

}  // namespace hero
