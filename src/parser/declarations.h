// Finds the uniforms that a piece of GLSL declares, with each one's annotation.
#pragma once

#include "core/glsl_tokens.h"
#include "core/text.h"

namespace hero {

struct Declaration {
  Text type;
  Text name;
  bool isArray = false;
  /// What follows "// @" after the declaration.
  Text annotation;
  /// The same, of a comment that has the line above the declaration to itself.
  Text annotationAbove;
  /// From the last "// @group" line above it.
  Text group;
};

class DeclarationReader {
 public:
  explicit DeclarationReader(Text source) : source_(source) {}

  /// False at the end of the source. `uniform float a, b;` gives two declarations.
  bool next();
  const Declaration& declaration() const { return declaration_; }

 private:
  Token take();
  bool findType();

  Text source_;
  Declaration declaration_;
  /// Of the line above the token that was taken last.
  Text annotationAbove_;
  bool isAtStart_ = true;
  bool inList_ = false;
};

}  // namespace hero
