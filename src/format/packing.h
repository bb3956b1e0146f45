// The form in which a parsed module travels to the engine, so that the parser is fetched only for a user's shader. It
// is a text of the module's fields in turn. It is never stored, and only the build that wrote it can read it.
#pragma once

#include <type_traits>

#include "format/module.h"

namespace hero {

/// A number or a list's length ends with the first of these, and a text with the second. 0 has no digits.
constexpr char kNumberEnd = ',';
constexpr char kTextEnd = '\f';

template <typename T>
concept TextField = std::is_convertible_v<T, Text>;
template <typename T>
concept WholeField = std::is_integral_v<T> || std::is_enum_v<T>;

/// Calls `visit` with each field of a struct. With no list of them to keep up, a new one cannot be forgotten.
template <typename Struct, typename Visit>
void forEachField(Struct& item, Visit& visit) {
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wc++26-extensions"
  auto& [... fields] = item;
#pragma clang diagnostic pop
  (visit(fields), ...);  // NOLINT(clang-analyzer-core.*): it cannot follow such a binding yet.
}

/// `packed` is from `packModule`, and is trusted. It must outlive `module`.
void unpackModule(Text packed, Module& module);

}  // namespace hero
