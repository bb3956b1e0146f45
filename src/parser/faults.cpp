#include "parser/faults.h"

#include <charconv>

namespace hero {
namespace {

bool isInside(Text place, Text whole) {
  return !place.empty() && place.data() >= whole.data() && place.data() < whole.data() + whole.size();
}

struct Line {
  unsigned number = 0;
  /// As GLSL's `#line` names it: src/dialects/dialects.h has the meanings.
  Text sourceString = "0";
};

/// A converted shader says in `#line` directives where each part of it came from.
bool followDirective(Text text, Line& line) {
  if (!consume(text, "#line ")) return false;
  const Text number = takeWord(text);
  std::from_chars(number.data(), number.data() + number.size(), line.number);
  line.sourceString = takeWord(text);
  return true;
}

Line lineInBody(const Section& section, Text place) {
  Line line{section.firstLine};
  const Text given = findOption(section.options, "line");
  std::from_chars(given.data(), given.data() + given.size(), line.number);
  Text rest = section.body;
  for (Text text; !isInside(place, text = takeUntil(rest, '\n')) && !rest.empty();) {
    if (!followDirective(text, line)) ++line.number;
  }
  return line;
}

/// The `// @pass` line is the one above the pass's own code.
Line lineOfHeading(const Section& section) {
  Line line;
  for (Text rest = section.body; !rest.empty();) {
    if (followDirective(takeUntil(rest, '\n'), line) && line.sourceString == "0") return {line.number - 1};
  }
  return {section.firstLine - 1};
}

}  // namespace

Error Faults::describe(Text place, Text message, Text code) const {
  if (section_ == nullptr) return {code, std::string(message), {}};
  const Line line = isInside(place, section_->body)      ? lineInBody(*section_, place)
                    : isInside(place, section_->options) ? lineOfHeading(*section_)
                                                         : Line();
  const std::string pass(line.sourceString == "1" ? "common" : section_->name);
  if (line.number == 0 || line.sourceString == "2") return {code, std::string(message), pass};
  return {code, join({"Line ", std::to_string(line.number), " of the ", pass, " pass: ", message}), pass, line.number};
}

void Faults::fail(Text place, Text message, Text code) {
  if (!any()) found_.error = describe(place, message, code);
}

void Faults::notice(Text place, Text message) {
  if (!hasNotice()) found_.notices.push_back(describe(place, message, code::kInvalidScene));
}

void Faults::limit(size_t count, size_t limit, Text things) {
  if (count <= limit || any()) return;
  found_.error = {code::kTooLarge, join({"A shader may have ", std::to_string(limit), things, " at most."}), {}};
}

}  // namespace hero
