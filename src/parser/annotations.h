// Decides where each uniform of a module gets its value, from its annotation or its name.
#pragma once

#include "format/module.h"
#include "parser/faults.h"

namespace hero {

/// Adds the uniforms that `source` declares to `uniforms`, and their parameters and textures to `module`.
void declareUniforms(Text source, std::vector<Uniform>& uniforms, Module& module, Faults& faults);

/// Resolves the names in an annotation, once all that it may refer to has been declared.
void linkUniform(Uniform& uniform, const Pass& pass, Module& module, Faults& faults);

}  // namespace hero
