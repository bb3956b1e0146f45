// Parses a text, reads its settings as an element would, and plans its frames. It runs from the repository's root.
#include <bit>

#include "format/pass_source.h"
#include "graph/plan.h"
#include "parser/pack.h"
#include "require.h"
#include "tools/text_page.h"

using namespace hero;

namespace {

/// Answers from the bits of a number, in turn.
class Coins final : public Conditions {
 public:
  explicit Coins(Hash bits) : bits_(bits) {}
  bool isOn(int, const Pass&, const Uniform&) override { return ((bits_ = std::rotr(bits_, 1)) & 1) != 0; }

 private:
  Hash bits_;
};

/// The engine indexes with these unchecked.
void checkIndices(const Module& module) {
  const auto isIn = [](int index, const auto& list) { return index >= 0 && index < std::ssize(list); };
  require(module.kind == ModuleKind::Part || isIn(module.image, module.buffers));
  require(module.kind != ModuleKind::Effect || isIn(module.amount, module.parameters));
  // An effect's amount may be one more.
  require(std::ssize(module.parameters) <= kMaxParameters + (module.amount != kNone && !module.declaresAmount));
  require(std::ssize(module.passes) <= kMaxPasses && std::ssize(module.buffers) <= kMaxPasses);
  for (const Pass& pass : module.passes) {
    require(isIn(pass.buffer, module.buffers) && isIn(pass.run, module.passes));
    require(pass.countParameter == kNone || isIn(pass.countParameter, module.parameters));
    for (const Uniform& uniform : pass.uniforms) {
      require(uniform.unit < kMaxSamplers);
      if (uniform.source == Source::Parameter) require(isIn(uniform.index, module.parameters));
      if (uniform.source == Source::Phase) require(isIn(uniform.index, module.phases));
      if (uniform.source == Source::Texture) require(isIn(uniform.index, module.textures));
      if (uniform.source == Source::Read) require(isIn(uniform.index, module.buffers));
      if (uniform.source == Source::Port) require(uniform.index >= 0 && uniform.index < kPortCount);
    }
  }
}

void checkPlan(const Look& look, Hash bits, Destination destination) {
  Coins coins(bits);
  Plan plan;
  plan.update(look, coins, destination);
  for (size_t index = 0; const Node& node : look.nodes) {
    const NodePlan& own = plan.nodes[index++];
    for (size_t i = 0; const Pass& pass : node.module->passes) {
      const NodePlan::Step step = own.steps[i++];
      if (!step.runs) continue;
      // The renderer gives memory only to such a buffer.
      require(own.fills(pass.buffer) && own.buffers[pass.buffer].needed);
      passSource(pass, step.switches, false);
    }
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, size_t size) {
  static ModuleTexts texts = readModuleTexts("build/modules");
  static ModuleLibrary library;
  const Text text = asText(data, size);
  const Conversion packed = packModule(text);
  require(packed.text.empty() == static_cast<bool>(packed.error));
  if (packed.error) return 0;
  const SharedModule module = library.unpack(packed.text);
  checkIndices(*module);
  // To an element, an empty text is one that could not be had.
  if (size == 0 || module->kind == ModuleKind::Part) return 0;

  const bool isEffect = module->kind == ModuleKind::Effect;
  texts["effect/fuzzed"] = text;
  TextPage page(isEffect ? "effects=fuzzed,fuzzed grain=0.1" : "");
  if (!module->presets.empty()) page.attributes["preset"] = module->presets.back().name;
  ElementSettings settings(page, library);
  page.serve(settings, texts);
  page.supply(kTag, ModuleKind::Scene, {}, isEffect ? Text(texts.at("scene/image")) : text);
  settings.read({1280, 720});
  const std::optional<Look>& look = settings.look();
  if (!look) std::abort();
  checkPlan(*look, ~Hash{0}, {});
  checkPlan(*look, mix(0, text), {.isShared = true, .isLargerThanScene = size % 2 == 0});
  return 0;
}
