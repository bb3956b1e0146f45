#include "parser/pack.h"

#include <cmath>
#include <list>

#include "core/glsl_tokens.h"
#include "format/packing.h"
#include "parser/parser.h"

namespace hero {
namespace {

/// A group's name is written for each of its parameters, and a common uniform's for each pass, so a text can swell.
constexpr size_t kMaxPackedBytes = 2 * kMaxParsedBytes;

/// As "35e-2": in as few digits as give it back, or else 17.
std::string decimal(double number) {
  // Far beyond what a shader's float holds.
  constexpr double kMost = 1e99;
  if (std::abs(number) < 1 / kMost) return {};
  number = std::clamp(number, -kMost, kMost);
  int exponent = 0;
  const auto digits = [&] { return std::round(timesPowerOfTen(number, -exponent)); };
  while (std::abs(digits()) > 1e9) ++exponent;
  while (timesPowerOfTen(digits(), exponent) != number && std::abs(digits()) < 1e16) --exponent;
  const std::string whole = std::to_string(static_cast<std::int64_t>(digits()));
  return exponent == 0 ? whole : join({whole, "e", std::to_string(exponent)});
}

class FieldWriter {
 public:
  template <typename Field>
  void operator()(const Field& field) {
    if constexpr (TextField<Field>) {
      write(field, kTextEnd);
    } else if constexpr (WholeField<Field>) {
      write(field == Field() ? "" : std::to_string(static_cast<std::int64_t>(field)), kNumberEnd);
    } else {
      forEachField(field, *this);
    }
  }

  void operator()(double number) { write(decimal(number), kNumberEnd); }

  template <typename Item>
  void operator()(const std::vector<Item>& list) {
    (*this)(list.size());
    for (const Item& item : list) (*this)(item);
  }

  bool isFull() const { return packed.size() > kMaxPackedBytes; }

  std::string packed;

 private:
  void write(Text field, char end) {
    if (isFull()) return;
    const size_t start = packed.size();
    packed += field;
    // A form feed in the author's text is a space like any other.
    for (size_t at = start; (at = packed.find(kTextEnd, at)) != Text::npos;) packed[at] = ' ';
    packed += end;
  }
};

/// The lines stay, for the compiler's messages.
std::string withoutLineComments(Text code) {
  std::string kept;
  while (!code.empty()) {
    const char* start = code.data();
    const Token token = takeToken(code);
    const bool isComment = token.kind == TokenKind::LineComment;
    kept.append(start, (isComment ? token.text.data() : code.data()) - start);
    if (isComment) kept.append(std::ranges::count(token.text, '\n'), '\n');
  }
  return kept;
}

}  // namespace

Conversion packModule(Text text) {
  Module module;
  Conversion result = parseModule(text, module);
  if (result.error) return refusal(result.error);
  std::list<std::string> code;
  for (Pass& pass : module.passes) {
    pass.common = code.empty() ? Text(code.emplace_back(withoutLineComments(pass.common))) : Text();
    pass.body = code.emplace_back(withoutLineComments(pass.body));
    for (Uniform& uniform : pass.uniforms) {
      // The parser has read all the rest.
      if (uniform.source != Source::Port) uniform.options = {};
    }
  }
  FieldWriter write;
  write(module);
  if (write.isFull()) return refusalAsTooLarge();
  result.text = std::move(write.packed);
  return result;
}

}  // namespace hero
