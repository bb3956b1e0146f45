// Numbers as people type them. from_chars reads neither "0,5" nor "50%" nor a unit.
#pragma once

#include <cstdint>

#include "core/text.h"

namespace hero {

enum class AngleUnit : std::uint8_t { None, Degrees, Radians };

constexpr const char* unitName(AngleUnit unit) {
  return unit == AngleUnit::None ? "" : unit == AngleUnit::Degrees ? "deg" : "rad";
}

/// Reads ".5", "0,5", "50%", "0.5x" or "5e-1", and an angle if `unit` names the one to convert it to.
/// A number too large for a double is infinite. On failure `number` is left alone.
bool parseNumber(Text text, double& number, AngleUnit unit = AngleUnit::None);

/// Reads "0.8s", "800ms" or a bare number of seconds.
bool parseSeconds(Text text, double& seconds);

double timesPowerOfTen(double number, double exponent);

}  // namespace hero
