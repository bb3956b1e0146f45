#include "parser/pass_options.h"

namespace hero {
namespace {

/// Steps through a list of options. Each method takes the present one if it has that name, and says whether it had.
class Options {
 public:
  Options(Text list, Faults& faults) : rest_(list), faults_(faults) {}

  bool next() {
    const Text start = rest_ = trim(rest_);
    option_ = takeOption(rest_);
    written_ = start.substr(0, start.size() - rest_.size());
    names_.clear();
    return !written_.empty() && !faults_.any();
  }

  bool is(Text name) {
    names_ += join({names_.empty() ? "" : ", ", name});
    return equalsIgnoringCase(option_.name, name);
  }

  /// `least` is a text, so that a message can give a fraction.
  bool number(Text name, Text least, int most, double& number) {
    if (!is(name)) return false;
    double smallest = 0;
    parseNumber(least, smallest);
    if (!parseNumber(option_.value, number) || number < smallest || number > most) {
      refuse(join({"a number from ", least, " to ", std::to_string(most)}),
             number > most ? code::kTooLarge : code::kInvalidScene);
    }
    return true;
  }

  template <typename Enum>
  bool choice(Text name, Text choices, Enum& choice) {
    if (!is(name)) return false;
    const int index = indexIn(choices, option_.value);
    if (index < 0) refuse(join({"one of ", choices}));
    choice = static_cast<Enum>(std::max(index, 0));
    return true;
  }

  bool flag(Text name, bool& flag) { return choice(name, "false|true", flag); }

  void refuse(Text accepted, Text code = code::kInvalidScene) {
    faults_.fail(written_, join({"Cannot read the option ", inQuotes(written_), ". It takes ", accepted, "."}), code);
  }

  /// Follows the methods that have all declined the option.
  void refuseName() { faults_.fail(written_, join({inQuotes(option_.name), " is none of the options ", names_, "."})); }

  const Option& option() const { return option_; }

 private:
  Text rest_;
  Faults& faults_;
  Option option_;
  Text written_;
  std::string names_;
};

constexpr int kMaxSide = 4096;

bool readAllocation(Options& options, Allocation& allocation) {
  return options.number("scale", "0.001", 1, allocation.scale) ||
         options.number("width", "1", kMaxSide, allocation.width) ||
         options.number("height", "1", kMaxSide, allocation.height) ||
         options.choice("format", "byte|half|float", allocation.format);
}

bool markUniforms(Options& options, Text name, Pass& pass, bool Uniform::* mark) {
  if (!options.is(name)) return false;
  for (Text names = options.option().value; !names.empty() && !pass.uniforms.empty();) {
    const int index = indexOf(pass.uniforms, &Uniform::name, takeUntil(names, ','));
    if (index == kNone) break;
    pass.uniforms[index].*mark = true;
    if (names.empty()) return true;
  }
  if (!options.option().value.empty()) options.refuse("uniforms that the pass declares, with commas between");
  return true;
}

bool readCount(Options& options, Pass& pass, bool drawsPoints) {
  const int index = indexOf(pass.uniforms, &Uniform::name, options.option().value);
  if (index == kNone) return options.number("count", "1", drawsPoints ? kMaxPoints : kMaxSprites, pass.count);
  if (!options.is("count")) return false;
  if (pass.uniforms[index].source != Source::Parameter) options.refuse("a number, or a parameter's uniform");
  pass.countParameter = pass.uniforms[index].index;
  return true;
}

}  // namespace

void readModuleOptions(Text list, Module& module, Faults& faults) {
  for (Options options(list, faults); options.next();) {
    if (options.is("name")) {
      module.name = options.option().value;
    } else if (!options.flag("crisp", module.isCrisp) && !options.flag("loops", module.loops) &&
               !options.flag("premultiplied", module.isPremultiplied) &&
               !options.number("rate", "1", 240, module.stepsPerSecond) &&
               !options.number("warm", "0", 10, module.warmSeconds)) {
      options.refuseName();
    }
  }
}

void readBufferOptions(Text list, Buffer& buffer, Faults& faults) {
  for (Options options(list, faults); options.next();) {
    const bool isKnown = readAllocation(options, buffer.allocation) ||
                         options.choice("kind", "2d|cube|3d", buffer.kind) ||
                         options.number("slices", "1", 256, buffer.slices);
    if (!isKnown) options.refuseName();
  }
  if (buffer.kind == BufferKind::Cube) buffer.allocation.height = buffer.allocation.width;
  if (buffer.kind != BufferKind::Flat && (buffer.allocation.width == 0 || buffer.allocation.height == 0)) {
    faults.fail(list, "A cube needs a width, and a 3d buffer a width and a height.");
  }
}

void readPassOptions(Text list, Pass& pass, Faults& faults) {
  double firstLine = pass.firstLine;
  const bool drawsPoints = equalsIgnoringCase(findOption(list, "draw"), "points");
  for (Options options(list, faults); options.next();) {
    const bool isKnown = readAllocation(options, pass.allocation) ||
                         options.choice("draw", "screen|sprites|sphere|points", pass.shape) ||
                         readCount(options, pass, drawsPoints) || options.number("full", "1", 100'000, pass.fullSize) ||
                         options.number("instances", "1", 1024, pass.instances) || options.flag("depth", pass.depth) ||
                         options.choice("blend", "none|add|screen|over|mask|max|fade", pass.blend) ||
                         options.number("repeat", "1", 256, pass.repeats) || options.flag("step", pass.isStepped) ||
                         options.flag("last-frame", pass.readsLastFrame) || options.flag("fuse", pass.fuses) ||
                         markUniforms(options, "when", pass, &Uniform::inWhen) ||
                         markUniforms(options, "unless", pass, &Uniform::inUnless) ||
                         markUniforms(options, "switch", pass, &Uniform::inSwitch) ||
                         options.number("line", "0", 1'000'000'000, firstLine) ||
                         options.option().name.starts_with("channel");
    if (!isKnown) options.refuseName();
  }
  if (!faults.any()) pass.firstLine = static_cast<unsigned>(firstLine);
}

}  // namespace hero
