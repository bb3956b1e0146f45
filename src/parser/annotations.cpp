#include "parser/annotations.h"

#include <cmath>

#include "parser/declarations.h"

namespace hero {
namespace {

/// Bounds the search for a repeated name, so that parsing stays linear.
constexpr int kMaxUniforms = 512;
constexpr int kMaxTextures = 32;

enum class Annotation : std::int8_t { None = -1, Param, Setting, Given, Input, Phase, Rotate, Read, Texture };
constexpr Text kAnnotationNames = "param|setting|given|input|phase|rotate|read|texture";

/// A right use of each annotation, for messages.
constexpr Text kExamples[] = {
    "float uDepth; // @param 0..1 = 0.5 \"Depth\"",
    "float uGrain; // @setting",
    "float uHasDepth; // @given depth",
    "float now; // @input time",
    "float uTurn; // @phase rate=0.1 by=uPace wrap=1",
    "mat4 uModel; // @rotate z=uTilt y=uTurn",
    "sampler2D uWaves; // @read waves filter=linear wrap=clamp",
    "sampler2D uMap; // @texture map src=map.png",
};

void refuse(const Uniform& uniform, Annotation annotation, Faults& faults) {
  // A uniform with no annotation is a parameter.
  const Text example = kExamples[annotation == Annotation::None ? 0 : static_cast<int>(annotation)];
  faults.fail(uniform.name, join({"Cannot read the annotation of ", uniform.name, ", ", inQuotes(uniform.options),
                                  ". The form is: uniform ", example}));
}

/// False for a type that the element cannot fill.
bool readType(Text type, Annotation annotation, Uniform& uniform) {
  const int samplerKind = indexIn("sampler2D|samplerCube|sampler3D", type);
  if (samplerKind >= 0) {
    uniform.scalar = Scalar::Sampler;
    uniform.samplerKind = static_cast<BufferKind>(samplerKind);
    return uniform.samplerKind == BufferKind::Flat || annotation == Annotation::Read ||
           annotation == Annotation::Texture;
  }
  const int index = indexIn("float|vec2|vec3|vec4|int|ivec2|ivec3|ivec4|uint||||bool|bvec2|bvec3|bvec4", type);
  uniform.scalar = index < 0 ? Scalar::Float : static_cast<Scalar>(index / 4);
  uniform.components = index < 0 ? 16 : index % 4 + 1;
  return index >= 0 || type == "mat4";
}

bool readSampling(Text options, Uniform& uniform) {
  const int filter = indexIn(kFilterNames, findOption(options, "filter", "linear"));
  const int wrap = indexIn(kWrapNames, findOption(options, "wrap", "clamp"));
  uniform.sampling = {static_cast<Filter>(std::max(filter, 0)), wrap == 1};
  return filter >= 0 && wrap >= 0;
}

bool bindInput(Text name, Uniform& uniform, Module& module) {
  const bool isSampler = uniform.scalar == Scalar::Sampler;
  uniform.index = indexIn(isSampler ? kPortNames : kInputNames, name);
  if (uniform.index == kNone) return false;
  uniform.source = isSampler ? Source::Port : Source::Input;
  if (!isSampler) module.inputs.add(static_cast<Input>(uniform.index));
  return true;
}

bool fitsParameter(const Uniform& uniform) {
  return uniform.scalar != Scalar::Sampler && !uniform.isArray && uniform.components <= 4;
}

bool bindParameter(Uniform& uniform, Text group, bool isSetting, Module& module) {
  uniform.source = Source::Parameter;
  uniform.index = indexOf(module.parameters, &Parameter::uniform, uniform.name);
  if (uniform.index != kNone) return true;
  uniform.index = static_cast<int>(module.parameters.size());
  Parameter& parameter = module.parameters.emplace_back();
  parameter.uniform = uniform.name;
  parameter.name = attributeName(uniform.name);
  parameter.group = group;
  parameter.components = uniform.components;
  parameter.isSetting = isSetting;
  if (uniform.scalar != Scalar::Float) parameter.kind = uniform.scalar == Scalar::Bool ? Kind::Bool : Kind::Int;
  if (module.kind == ModuleKind::Scene) {
    parameter.hasAlias = !isReservedAttribute(parameter.name);
    if (!parameter.hasAlias) parameter.name.insert(0, "u-");
  }
  return parseParameterAnnotation(uniform.options, parameter);
}

bool bindGiven(Uniform& uniform, Text group, Module& module) {
  Text options = uniform.options;
  const Text attribute = takeWord(options);
  if (attribute.empty() || !fitsParameter(uniform) || uniform.components != 1) return false;
  uniform.options = {};
  bindParameter(uniform, group, true, module);
  module.parameters[uniform.index].watched = attribute;
  return true;
}

bool bindTexture(Uniform& uniform, Module& module) {
  uniform.source = Source::Texture;
  // Passes may sample one attribute with different options, so only equal annotations are one texture.
  uniform.index = static_cast<int>(std::ranges::find(module.textures, uniform.options) - module.textures.begin());
  if (uniform.index == std::ssize(module.textures)) {
    module.textures.push_back(uniform.options);
    module.textureKinds.push_back(uniform.samplerKind);
  }
  return !uniform.options.empty() && module.textureKinds[uniform.index] == uniform.samplerKind;
}

bool bind(Annotation annotation, Text group, Uniform& uniform, Module& module) {
  const bool isSampler = uniform.scalar == Scalar::Sampler;
  Text options = uniform.options;
  switch (annotation) {
    case Annotation::None:
      uniform.options = {};
      if (bindInput(inputName(uniform.name), uniform, module) || !fitsParameter(uniform)) return true;
      return bindParameter(uniform, group, false, module);
    case Annotation::Param:
    case Annotation::Setting:
      return fitsParameter(uniform) && bindParameter(uniform, group, annotation == Annotation::Setting, module);
    case Annotation::Given:
      return bindGiven(uniform, group, module);
    case Annotation::Input:
      return bindInput(takeWord(options), uniform, module) && readSampling(options, uniform);
    case Annotation::Phase:
    case Annotation::Rotate:
      uniform.source = annotation == Annotation::Phase ? Source::Phase : Source::Rotate;
      return !isSampler;
    case Annotation::Read:
      uniform.source = Source::Read;
      takeWord(options);
      return isSampler && readSampling(options, uniform);
    case Annotation::Texture:
      return isSampler && bindTexture(uniform, module);
  }
  return false;
}

/// A name that is no buffer's reads black, as scenes that were saved with one must keep running.
void linkRead(Uniform& uniform, Module& module, Faults& faults) {
  Text options = uniform.options;
  const Text name = takeWord(options);
  uniform.index = indexOf(module.buffers, &Buffer::name, name);
  if (uniform.index != kNone) {
    if (module.buffers[uniform.index].kind == uniform.samplerKind) return;
    return faults.fail(uniform.name,
                       join({uniform.name, " is another kind of sampler than ", inQuotes(name), " needs."}));
  }
  uniform.source = Source::Nothing;
  if (faults.hasNotice()) return;
  std::string names;
  for (const Buffer& buffer : module.buffers) names += join({names.empty() ? "" : "|", buffer.name});
  faults.notice(uniform.name, join({uniform.name, " reads ", inQuotes(name),
                                    ", which no pass draws. @read takes one of ", names, "."}));
}

bool linkPhase(Uniform& uniform, Module& module) {
  uniform.index = indexOf(module.phases, &PhaseRule::uniform, uniform.name);
  if (uniform.index != kNone) return true;
  uniform.index = static_cast<int>(module.phases.size());
  const Text by = findOption(uniform.options, "by");
  const Text toward = findOption(uniform.options, "toward");
  PhaseRule& rule = module.phases.emplace_back();
  rule.uniform = uniform.name;
  rule.by = indexOf(module.parameters, &Parameter::uniform, by);
  rule.closes = findOption(uniform.options, "loop") != "false";
  rule.toward = indexOf(module.parameters, &Parameter::uniform, toward);
  return parseNumber(findOption(uniform.options, "rate", "1"), rule.rate) && std::abs(rule.rate) < 1e9 &&
         parseNumber(findOption(uniform.options, "wrap", "1"), rule.wrap) && rule.wrap > 1e-9 && rule.wrap < 1e9 &&
         by.empty() == (rule.by == kNone) && toward.empty() == (rule.toward == kNone);
}

bool linkRotation(Uniform& uniform, const Pass& pass) {
  Text options = uniform.options;
  for (Uniform::Turn& turn : uniform.turns) {
    if (options.empty()) break;
    const Option option = takeOption(options);
    turn = {indexIn("x|y|z", option.name), indexOf(pass.uniforms, &Uniform::name, option.value)};
    const Source source = turn.angle == kNone ? Source::Nothing : pass.uniforms[turn.angle].source;
    if (turn.axis < 0 || (source != Source::Parameter && source != Source::Phase)) return false;
  }
  return options.empty() && uniform.components == 16;
}

/// Takes the first word off `text`, which becomes the annotation's options.
Annotation takeAnnotation(Text& text) {
  const auto annotation = static_cast<Annotation>(indexIn(kAnnotationNames, takeWord(text)));
  text = trim(text);
  return annotation;
}

bool holdsRange(Text options) {
  const size_t dots = options.find("..");
  return dots != Text::npos && dots > 0 && isDigit(options[dots - 1]);
}

/// A `@param` on the line above counts. Anything else there may be prose, so it gets a notice and not a fault.
Annotation takeAnnotationAbove(Text above, Uniform& uniform, Faults& faults) {
  const Annotation annotation = takeAnnotation(above);
  if (annotation == Annotation::None) return annotation;
  Uniform tried = uniform;
  tried.options = above;
  Module scratch;
  if (annotation == Annotation::Param && bind(annotation, {}, tried, scratch)) {
    uniform.options = above;
    return annotation;
  }
  faults.notice(uniform.name, join({"The annotation above ", uniform.name, " is not read. The form is: uniform ",
                                    kExamples[static_cast<int>(annotation)]}));
  return Annotation::None;
}

}  // namespace

void declareUniforms(Text source, std::vector<Uniform>& uniforms, Module& module, Faults& faults) {
  for (DeclarationReader reader(source); !faults.any() && reader.next();) {
    const Declaration& declared = reader.declaration();
    Uniform uniform;
    uniform.name = declared.name;
    uniform.isArray = declared.isArray;
    uniform.options = declared.annotation;
    Annotation annotation = takeAnnotation(uniform.options);
    if (!readType(declared.type, annotation, uniform) || indexOf(uniforms, &Uniform::name, uniform.name) != kNone) {
      continue;
    }
    if (declared.annotation.empty()) annotation = takeAnnotationAbove(declared.annotationAbove, uniform, faults);
    // Any other word may be prose, but not with a range after it.
    if (annotation == Annotation::None && holdsRange(uniform.options))
      faults.notice(uniform.name,
                    join({inQuotes(declared.annotation), " is not read. The form is: uniform ", kExamples[0]}));
    if (!bind(annotation, declared.group, uniform, module)) refuse(uniform, annotation, faults);
    uniforms.push_back(uniform);
    faults.limit(uniforms.size(), kMaxUniforms, " uniforms in a pass");
    faults.limit(module.parameters.size(), kMaxParameters, " parameters");
    faults.limit(module.textures.size(), kMaxTextures, " textures");
  }
}

void linkUniform(Uniform& uniform, const Pass& pass, Module& module, Faults& faults) {
  if (uniform.source == Source::Read) linkRead(uniform, module, faults);
  if (uniform.source == Source::Phase && !linkPhase(uniform, module)) refuse(uniform, Annotation::Phase, faults);
  if (uniform.source == Source::Rotate && !linkRotation(uniform, pass)) refuse(uniform, Annotation::Rotate, faults);
  faults.limit(module.phases.size(), kMaxParameters, " phases");
}

}  // namespace hero
