// Reads a text in the scene format into a module. It takes time in proportion to the text's size.
#pragma once

#include "core/conversion.h"
#include "core/scene_text.h"
#include "format/module.h"

namespace hero {

/// A converted shader is longer than the 4 MB that its author may give.
constexpr size_t kMaxParsedBytes = 8 * kMaxTextBytes;

/// Fills in `module`, which then points into `text`. The result has only the error and the notices.
Conversion parseModule(Text text, Module& module);

}  // namespace hero
