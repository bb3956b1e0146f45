// The one function that each converter module supplies to converter.cpp.
#pragma once

#include "core/conversion.h"

namespace hero {

Conversion convert(Text source);

}  // namespace hero
