#include "format/fused_source.h"

#include "core/glsl_tokens.h"

namespace hero {
namespace {

bool takeOwnPixelRead(Text& source) {
  Text rest = source;
  for (Text expected = "texture ( heroPrevious , vUv )"; !expected.empty();) {
    if (takeToken(rest).text != takeWord(expected)) return false;
  }
  source = rest;
  return true;
}

bool mentionsPrevious(Token token) {
  const bool isMacro = token.kind == TokenKind::Preprocessor && contains(token.text, "define");
  return isMacro ? contains(token.text, "heroPrevious") : token.text == "heroPrevious";
}

/// One pass's share of a fused shader.
struct FusedText {
  /// Its code, with no input or output of its own.
  std::string code;
  /// A `#define` for each of its global names, which another pass may have too.
  std::string renames;
};

bool isDeclared(Token before, Token name, Text after) {
  return (before.kind == TokenKind::Word || before.text == ",") && name.kind == TokenKind::Word &&
         contains("(=;,[{", takeToken(after).text);
}

FusedText fusedText(Text source, size_t place) {
  FusedText text;
  int depth = 0;
  for (Token before; !source.empty();) {
    if (place > 0 && takeOwnPixelRead(source)) {
      text.code += " heroHandedOn ";
      continue;
    }
    const char* start = source.data();
    const Token token = takeToken(source);
    depth += (token.text == "(" || token.text == "{") - (token.text == ")" || token.text == "}");
    const bool isInterface = depth == 0 && (token.text == "in" || token.text == "out");
    text.code.append(start, (isInterface ? token.text.data() : source.data()) - start);
    if (depth == 0 && isDeclared(before, token, source)) {
      text.renames += join({"#define ", token.text, " ", fusedName(place, token.text), "\n"});
    }
    before = token;
  }
  return text;
}

std::string undefine(Text defines) {
  std::string lines;
  while (consume(defines, "#define ")) {
    Text line = takeUntil(defines, '\n');
    lines += join({"\n#undef ", takeWord(line)});
  }
  return lines;
}

}  // namespace

bool readsOwnPixel(const Pass& pass) {
  int reads = 0;
  int otherMentions = 0;
  for (Text source : {pass.common, pass.body}) {
    while (!source.empty()) {
      takeOwnPixelRead(source) ? ++reads : otherMentions += mentionsPrevious(takeToken(source));
    }
  }
  // One of those is the declaration.
  return reads > 0 && otherMentions == 1;
}

std::string fusedName(size_t place, Text name) { return join({"pass", std::to_string(place), name}); }

std::string fusedSource(std::span<const PassVariant> row, bool isHandheld) {
  std::string source = sourceHeading("fused") + "in vec2 vUv;out vec4 outColor;vec4 heroHandedOn;\n";
  std::string calls;
  for (size_t place = 0; const auto& [pass, switches] : row) {
    const FusedText text = fusedText(join({pass->common, "\n", pass->body}), place);
    const std::string defines = passDefines(*pass, switches, false, isHandheld) + text.renames;
    source += join({defines, text.code, undefine(defines), "\n"});
    // Rounded as a buffer would, or a steep step would give another picture than it does unfused.
    if (place > 0) calls += "heroHandedOn=round(255.*clamp(outColor,0.,1.))/255.;";
    calls += join({fusedName(place, "vUv=vUv;"), fusedName(place, "main();outColor="), fusedName(place, "outColor;")});
    ++place;
  }
  return join({source, "void main(){", calls, "}"});
}

}  // namespace hero
