// What the converters and the parser return.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "core/errors.h"

namespace hero {

struct Conversion {
  /// Empty if there is an error.
  std::string text;
  Error error;
  /// What the author should hear of, though the shader can be drawn.
  std::vector<Error> notices;
};

inline Conversion refusal(Error error) { return {{}, std::move(error), {}}; }

inline Conversion refusalAsTooLarge() {
  return refusal({code::kTooLarge, "The shader's text is too large: the limit is 4 MB.", {}});
}

}  // namespace hero
