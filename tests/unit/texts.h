// Texts of scenes and effects for tests. `npm test` writes the built-in ones to build/modules.
#pragma once

#include <catch2/catch_test_macros.hpp>

#include "parser/pack.h"
#include "tools/text_page.h"

namespace hero {

inline const ModuleTexts& moduleTexts() {
  static const ModuleTexts texts = readModuleTexts(HERO_SOURCE_DIR "/build/modules");
  return texts;
}

inline SharedModule parsed(Text text) {
  Conversion packed = packModule(text);
  REQUIRE(packed.error.message == "");
  return ModuleLibrary().unpack(std::move(packed.text));
}

/// `piece`, `count` times, with each "$" replaced by the number of the repetition.
inline std::string repeated(Text piece, int count) {
  std::string text;
  for (int i = 0; i < count; ++i) {
    for (const char c : piece) c == '$' ? text += std::to_string(i) : text += c;
  }
  return text;
}

/// A single pass that paints `color`, a vec3 in levels of 0 to 255.
inline std::string painting(Text color, Text uniforms = {}) {
  return join({uniforms, "\nin vec2 vUv;out vec4 o;void main(){o=vec4(vec3(", color, ")/255.,1);}"});
}

/// An effect that paints `color` likewise, where `before` is the picture so far.
inline std::string effect(Text color, Text uniforms = {}, Text options = {}) {
  return join({"// @effect 2 ", options, "\n// @pass image\nuniform sampler2D heroPrevious;\n",
               "#define before (texture(heroPrevious, vUv).rgb * 255.)\n", painting(color, uniforms)});
}

inline Error onlyError(const TextPage& page) {
  REQUIRE(page.errors.size() == 1);
  return page.errors[0];
}

}  // namespace hero
