// Reads the options on a module's first line, and on its `// @buffer` and `// @pass` lines.
#pragma once

#include "format/module.h"
#include "parser/faults.h"

namespace hero {

void readModuleOptions(Text options, Module& module, Faults& faults);

void readBufferOptions(Text options, Buffer& buffer, Faults& faults);

/// The pass's uniforms must be known, as options may name them.
void readPassOptions(Text list, Pass& pass, Faults& faults);

}  // namespace hero
