#include "parser/parser.h"

#include "format/fused_source.h"
#include "parser/annotations.h"
#include "parser/pass_options.h"

namespace hero {
namespace {

class Parser {
 public:
  Parser(Text text, Module& module) : text_(text), module_(module), sections_(splitScene(text)) {}

  Conversion parse() {
    readHeading();
    if (text_.size() > kMaxParsedBytes) faults_.limit(text_.size(), kMaxTextBytes >> 20, " MB");
    faults_.limit(sections_.size() - 1, kMaxPasses, " passes");
    if (faults_.any()) return faults_.take();

    readLines();
    readCommon();
    for (size_t i = 1; i < sections_.size() && !faults_.any(); ++i) addPass(sections_[i]);
    for (int i = 0; i < std::ssize(module_.passes) && !faults_.any(); ++i) link(i);
    if (module_.kind == ModuleKind::Effect) findAmount();
    module_.image = indexOf(module_.buffers, &Buffer::name, "image");
    if (module_.inputs.hasAny(Input::Query)) module_.locator = indexOf(module_.buffers, &Buffer::name, "locate");
    if (module_.kind != ModuleKind::Part && indexOf(module_.passes, &Pass::name, "image") == kNone) {
      faults_.fail({}, "A scene, an effect or a transition needs a pass named \"image\".");
    }
    return faults_.take();
  }

 private:
  void readHeading() {
    const Heading heading = headingOf(text_);
    if (heading.kind.empty()) return;
    module_.kind = static_cast<ModuleKind>(indexIn(kModuleKinds, heading.kind));
    if (heading.version != kFormatVersion) {
      faults_.fail({}, join({"The engine reads version ", kFormatVersion, ", not ", inQuotes(heading.version), "."}));
    }
    readModuleOptions(heading.options, module_, faults_);
  }

  /// The lines that address the whole module, wherever they stand.
  void readLines() {
    for (const Section& section : sections_) {
      faults_.enter(section);
      for (Text rest = section.body; !rest.empty() && !faults_.any();) {
        Text line = takeUntil(rest, '\n');
        if (consume(line, "// @defaults ")) {
          module_.defaults = trim(line);
        } else if (consume(line, "// @preset ")) {
          const Text name = takeWord(line);
          module_.presets.push_back({name, trim(line)});
        } else if (consume(line, "// @buffer ")) {
          const int index = bufferNamed(takeWord(line));
          readBufferOptions(line, module_.buffers[index], faults_);
          faults_.limit(module_.buffers.size(), kMaxPasses, " buffers");
        }
      }
    }
  }

  void readCommon() {
    faults_.enter(sections_[0]);
    common_.common = sections_[0].body;
    common_.fingerprint = mix(0, common_.common);
    common_.usesFragCoord = contains(common_.common, "gl_FragCoord");
    declareUniforms(common_.common, common_.uniforms, module_, faults_);
  }

  int bufferNamed(Text name) {
    if (indexOf(module_.buffers, &Buffer::name, name) == kNone) module_.buffers.emplace_back().name = name;
    return indexOf(module_.buffers, &Buffer::name, name);
  }

  void addPass(const Section& section) {
    faults_.enter(section);
    Pass& pass = module_.passes.emplace_back(common_);
    pass.name = section.name;
    pass.body = section.body;
    pass.firstLine = section.firstLine;
    pass.usesFragCoord |= contains(pass.body, "gl_FragCoord");
    pass.buffer = bufferNamed(pass.name);
    faults_.limit(module_.buffers.size(), kMaxPasses, " buffers");
    Buffer& buffer = module_.buffers[pass.buffer];
    pass.allocation = buffer.allocation;
    declareUniforms(pass.body, pass.uniforms, module_, faults_);
    readPassOptions(section.options, pass, faults_);
    pass.readsOwnPixel = pass.fuses && readsOwnPixel(pass);
    buffer.isStepped |= pass.isStepped;
    if (buffer.kind != BufferKind::Flat) {
      pass.allocation = buffer.allocation;
      if (pass.depth || pass.name == "image") faults_.fail({}, "Only a 2d buffer can have depth, or be the image.");
    }
    pass.fingerprint = mix(mix(mix(mix(pass.fingerprint, pass.body), section.options), pass.name), pass.firstLine);
  }

  bool continuesRun(int index) const {
    if (index == 0) return false;
    const Pass& pass = module_.passes[index];
    const Pass& above = module_.passes[index - 1];
    const bool needsResult = !pass.readsLastFrame && pass.reads(pass.buffer);
    return pass.buffer == above.buffer && pass.isStepped == above.isStepped && !needsResult && pass.repeats == 1 &&
           above.repeats == 1;
  }

  void link(int index) {
    Pass& pass = module_.passes[index];
    int samplers = 0;
    for (int i = 0; Uniform& uniform : pass.uniforms) {
      faults_.enter(sections_[i++ < std::ssize(common_.uniforms) ? 0 : index + 1]);
      if (uniform.scalar == Scalar::Sampler) uniform.unit = samplers++;
      if (!faults_.any()) linkUniform(uniform, pass, module_, faults_);
    }
    faults_.limit(samplers, kMaxSamplers, " samplers in a pass");
    if (faults_.any()) return;
    pass.run = continuesRun(index) ? module_.passes[index - 1].run : index;
    for (const Uniform& uniform : pass.uniforms) {
      if (uniform.source != Source::Read) continue;
      Buffer& buffer = module_.buffers[uniform.index];
      const int firstWriter = indexOf(module_.passes, &Pass::name, buffer.name);
      buffer.isRead = true;
      buffer.keepsLastFrame |= firstWriter >= pass.run && !buffer.isStepped;
    }
  }

  void findAmount() {
    module_.amount = indexOf(module_.parameters, &Parameter::name, "amount");
    module_.declaresAmount = module_.amount != kNone;
    if (module_.declaresAmount) return;
    module_.amount = static_cast<int>(module_.parameters.size());
    Parameter& amount = module_.parameters.emplace_back();
    amount.name = "amount";
    parseParameterAnnotation("0..1 = 1 \"Amount\"", amount);
  }

  const Text text_;
  Module& module_;
  const std::vector<Section> sections_;
  /// What every pass starts from.
  Pass common_;
  Faults faults_;
};

}  // namespace

Conversion parseModule(Text text, Module& module) { return Parser(text, module).parse(); }

}  // namespace hero
