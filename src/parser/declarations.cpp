#include "parser/declarations.h"

#include <algorithm>
#include <utility>

namespace hero {
namespace {

Text annotationIn(Text comment) {
  if (!consume(comment, "//")) return {};
  comment = trim(comment);
  return consume(comment, "@") ? comment : Text();
}

/// How many lines begin between `start` and `token`.
auto lineBreaksBefore(Text token, const char* start) { return std::count(start, token.data(), '\n'); }

/// The annotation, if the rest of the line is one.
Text trailingAnnotation(Text source) {
  const char* start = source.data();
  const Text comment = takeToken(source).text;
  return lineBreaksBefore(comment, start) == 0 ? annotationIn(comment) : Text();
}

}  // namespace

Token DeclarationReader::take() {
  for (Text above;;) {
    const char* start = source_.data();
    Token token = takeToken(source_);
    const auto lineBreaks = lineBreaksBefore(token.text, start);
    const bool beginsLine = std::exchange(isAtStart_, false) || lineBreaks > 0;
    annotationAbove_ = lineBreaks == 1 ? above : Text();
    if (token.kind != TokenKind::LineComment && token.kind != TokenKind::Preprocessor) return token;
    above = beginsLine ? annotationIn(token.text) : Text();
    if (consume(token.text, "// @group ")) declaration_.group = trim(token.text);
  }
}

bool DeclarationReader::findType() {
  Token token;
  do {
    token = take();
    if (token.kind == TokenKind::End) return false;
  } while (token.text != "uniform");
  declaration_.annotationAbove = annotationAbove_;
  do {
    declaration_.type = take().text;
  } while (indexIn("lowp|mediump|highp", declaration_.type) >= 0);
  return true;
}

bool DeclarationReader::next() {
  Token name;
  while (name.kind != TokenKind::Word) {
    if (!inList_ && !findType()) return false;
    inList_ = false;
    name = take();
  }
  declaration_.name = name.text;
  Token end = take();
  declaration_.isArray = end.text == "[";
  while (end.kind != TokenKind::End && end.text != ";" && end.text != ",") end = take();
  inList_ = end.text == ",";
  declaration_.annotation = trailingAnnotation(source_);
  return true;
}

}  // namespace hero
