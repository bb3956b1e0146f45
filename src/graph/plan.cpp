#include "graph/plan.h"

#include <cassert>
#include <utility>

namespace hero {
namespace {

bool isOff(const Node& node) { return node.role == Role::Effect && node.amount() == 0; }

bool isCrispEntry(const Node& node) { return node.module->isCrisp && !isOff(node); }

class Planner {
 public:
  Planner(Plan& plan, const Look& look, Conditions& conditions, Destination destination)
      : plan_(plan), look_(look), conditions_(conditions), destination_(destination), grainLeft_(look.hasGrain) {}

  void make() {
    plan_.nodes.assign(look_.nodes.size(), {});
    plan_.direct = plan_.finished = plan_.alphaMasked = {};
    for (int node = 0; node < std::ssize(look_.nodes); ++node) {
      describePlace(node);
      if (isOff(look_.nodes[node])) continue;
      decideSteps(node);
      handOn(node);
    }
    assert((plan_.finished || plan_.direct) && "The finish copies any picture that cannot be drawn in place.");
    markNeeded(plan_.finished);
    markNeeded(plan_.direct);
    markNeeded({look_.sceneIndex(), look_.scene().module->locator});
    for (size_t node = 0; node < look_.nodes.size(); ++node) {
      NodePlan& own = plan_.nodes[node];
      const std::vector<Pass>& passes = look_.nodes[node].module->passes;
      for (size_t i = 0; i < passes.size(); ++i) own.steps[i].runs &= own.buffers[passes[i].buffer].needed;
    }
  }

 private:
  BufferRef& input(Port which) { return inputs_[static_cast<int>(which)]; }

  /// Tells a node of its place in the stack.
  void describePlace(int index) {
    const Node& node = look_.nodes[index];
    NodePlan& own = plan_.nodes[index];
    adapts_ &= !isCrispEntry(node);
    // What is made from the page is seldom drawn, and a crisp effect may read it.
    own.adapts = adapts_ && node.role != Role::PageInput;
    own.inputs = inputs_;
    own.opaque = opaque_ && !hasEffect_;
    own.precedesEffects = !hasEffect_;
    own.takesGrain = grainLeft_ && node.module->inputs.hasAny(Input::TakesGrain) && isLastBeforeGrain(index);
    if (node.role == Role::Mix && !isOff(look_.nodes[index - 1])) own.unmixed = 1 - look_.nodes[index - 1].amount();
    if (node.role == Role::Alpha) own.needsCopy = !plan_.alphaMasked && !look_.scene().module->isPremultiplied;
    if (node.role != Role::Finish) return;
    own.needsCopy = !fitsOutput(input(Port::Previous));
    if (!own.needsCopy) plan_.direct = input(Port::Previous);
  }

  /// Such a node can add the grain itself, which saves a pass over every pixel.
  bool isLastBeforeGrain(int index) const {
    const Node& node = look_.nodes[index];
    const bool isMixed = node.role == Role::Effect && !node.module->declaresAmount && node.amount() < 1;
    return !isMixed && std::none_of(look_.nodes.begin() + index + 1, look_.nodes.end(),
                                    [](const Node& later) { return later.role == Role::Effect && !isOff(later); });
  }

  bool isOn(int index, const Pass& pass, const Uniform& uniform) {
    const NodePlan& own = plan_.nodes[index];
    if (uniform.source == Source::Read) {
      return look_.nodes[index].module->buffers[uniform.index].persists() || own.fills(uniform.index);
    }
    const bool isInStack = uniform.source == Source::Port && uniform.index != static_cast<int>(Port::Outgoing);
    return isInStack ? !!own.inputs[uniform.index] : conditions_.isOn(index, pass, uniform);
  }

  NodePlan::Step decide(int index, const Pass& pass) {
    bool hasWhen = false;
    bool wanted = false;
    bool barred = false;
    unsigned switches = 0;
    unsigned bit = 1;
    for (const Uniform& uniform : pass.uniforms) {
      if (!uniform.inWhen && !uniform.inUnless && !uniform.inSwitch) continue;
      const bool on = isOn(index, pass, uniform);
      hasWhen |= uniform.inWhen;
      wanted |= uniform.inWhen && on;
      barred |= uniform.inUnless && on;
      if (!uniform.inSwitch) continue;
      if (on) switches |= bit;
      bit <<= 1;
    }
    return {(wanted || !hasWhen) && !barred, switches};
  }

  void decideSteps(int index) {
    NodePlan& own = plan_.nodes[index];
    for (int i = 0; const Pass& pass : look_.nodes[index].module->passes) {
      own.steps[i] = decide(index, pass);
      if (own.steps[i].runs) {
        NodePlan::BufferPlan& buffer = own.buffers[pass.buffer];
        if (buffer.firstPass == kNone) buffer.firstPass = i;
        buffer.hasDepth |= pass.depth;
        buffer.isBlended |= pass.blend != Blend::None;
      }
      ++i;
    }
  }

  void handOn(int index) {
    const Node& node = look_.nodes[index];
    const Module& module = *node.module;
    const NodePlan& own = plan_.nodes[index];
    for (int buffer = 0; buffer < std::ssize(module.buffers); ++buffer) {
      const int name = indexIn(kPortNames, module.buffers[buffer].name);
      const bool isPassedOn =
          module.kind == ModuleKind::Part || (node.role == Role::Scene && module.buffers[buffer].name == "glow");
      if (name >= 0 && isPassedOn && own.fills(buffer)) inputs_[name] = {index, buffer};
    }
    if (!own.fills(module.image)) return;

    const BufferRef image{index, module.image};
    input(Port::Before) = std::exchange(input(Port::Previous), image);
    if (node.role != Role::Lights) input(Port::Base) = image;
    if (node.role > Role::Lights) input(Port::Glow) = input(Port::TapLights) = {};
    hasEffect_ |= node.role == Role::Effect;
    if (node.role == Role::Finish) plan_.finished = image;
    grainLeft_ &= !own.takesGrain;
    if (node.role != Role::Scene || module.isPremultiplied) return;
    opaque_ = !look_.transparent;
    // A scene that reads its image back must find the alpha that it wrote.
    const bool isBytes = module.passes[own.buffers[module.image].firstPass].allocation.format == Format::Byte;
    if (opaque_ && isBytes && !module.buffers[module.image].isRead) plan_.alphaMasked = image;
  }

  bool fitsOutput(BufferRef picture) const {
    if (!picture) return false;
    const Node& node = look_.nodes[picture.node];
    const Buffer& buffer = node.module->buffers[picture.buffer];
    const NodePlan& own = plan_.nodes[picture.node];
    const Pass& first = node.module->passes[own.buffers[picture.buffer].firstPass];
    const bool isFullSize = first.allocation.scale == 1 && first.allocation.width == 0 &&
                            first.allocation.height == 0 && !(own.adapts && destination_.isLargerThanScene);
    if (!isFullSize || buffer.isRead || buffer.isStepped || own.buffers[picture.buffer].hasDepth) return false;
    if (!destination_.isShared) return true;
    const auto seesPlace = [&](const Pass& pass) { return pass.buffer == picture.buffer && pass.usesFragCoord; };
    return picture != plan_.alphaMasked && first.coversAll() && std::ranges::none_of(node.module->passes, seesPlace);
  }

  void markNeeded(BufferRef buffer) {
    if (!buffer) return;
    NodePlan& own = plan_.nodes[buffer.node];
    if (!own.fills(buffer.buffer) || std::exchange(own.buffers[buffer.buffer].needed, true)) return;
    for (int i = 0; const Pass& pass : look_.nodes[buffer.node].module->passes) {
      if (!own.steps[i++].runs || pass.buffer != buffer.buffer) continue;
      for (const Uniform& uniform : pass.uniforms) {
        if (uniform.source == Source::Read) markRead({buffer.node, uniform.index}, uniform.sampling);
        if (uniform.source == Source::Port) markRead(own.inputs[uniform.index], uniform.sampling);
      }
    }
  }

  void markRead(BufferRef buffer, Sampling sampling) {
    if (!buffer || buffer.buffer == kNone) return;
    plan_.nodes[buffer.node].buffers[buffer.buffer].isFiltered |= sampling.filter != Filter::Nearest;
    markNeeded(buffer);
  }

  Plan& plan_;
  const Look& look_;
  Conditions& conditions_;
  const Destination destination_;
  std::array<BufferRef, kPortCount> inputs_;
  bool opaque_ = false;
  bool hasEffect_ = false;
  bool adapts_ = true;
  bool grainLeft_;
};

}  // namespace

void Plan::make(const Look& look, Conditions& conditions, Destination destination) {
  Planner(*this, look, conditions, destination).make();
}

bool isCrisp(const Look& look) { return std::ranges::any_of(look.nodes, isCrispEntry); }

}  // namespace hero
