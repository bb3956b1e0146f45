// A value that follows something: `A to B on DRIVER`, and then perhaps a time and a delay.
#pragma once

#include <optional>

#include "core/drivers.h"
#include "core/hash.h"
#include "format/parameter.h"

namespace hero {

struct Binding {
  bool isDriven() const { return from != to; }
  /// Colours go through OKLab.
  Value at(double share) const;
  Value at(const Drivers& drivers) const { return at(drivers.share(drive)); }
  /// What a look is chosen and compiled with, so that nothing which the value can turn on is off.
  Value typical() const { return at(0.382); }
  Hash mixInto(Hash hash) const;

  Value from{};
  Value to{};
  Kind kind = Kind::Float;
  Drive drive;
};

/// The parts of such a text.
struct WrittenBinding {
  Text from;
  Text to;
  Text driver;
  /// Nothing if an end is missing, or the driver or a time cannot be read.
  std::optional<Drive> drive;
};

/// Nothing for a text that is not meant as one: it has neither the word `to` nor the word `on` beside another word.
std::optional<WrittenBinding> splitBinding(Text text);

/// For a message. `ends` is what the attribute takes by itself.
std::string acceptedBinding(const WrittenBinding& written, Text ends);

Value between(Kind kind, const Value& from, const Value& to, double share);

}  // namespace hero
