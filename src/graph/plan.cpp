#include "graph/plan.h"

#include <cassert>
#include <utility>

#include "format/pass_source.h"

namespace hero {
namespace {

class Planner {
 public:
  Planner(Plan& plan, const Look& look, Conditions& conditions, Destination destination)
      : plan_(plan), look_(look), conditions_(conditions), destination_(destination) {}

  void make() {
    const int count = static_cast<int>(look_.nodes.size());
    plan_.nodes.assign(count, {});
    plan_.answers.clear();
    plan_.direct = {};
    for (int index = count - 1; index >= 0; --index) offerGrain(index);
    for (int index = 0; index < count; ++index) {
      resolveInputs(index);
      if (look_.nodes[index].isOff()) continue;
      decideSteps(index);
      handOn(index);
    }
    const int image = look_.nodes.back().module->image;
    plan_.finished = plan_.nodes.back().fills(image) ? BufferRef{count - 1, image} : BufferRef();
    assert((plan_.finished || plan_.direct) && "The finish copies any picture that cannot be drawn in place.");
    markNeeded(plan_.finished);
    markNeeded(plan_.direct);
    for (int index = 0; index < count; ++index) dropUnreadSteps(index);
  }

 private:
  PlannedPicture pictureOf(int node) const { return node == kNone ? PlannedPicture() : plan_.nodes[node].output; }

  /// Whatever draws last before the grain can add it on its way, which saves a pass over every pixel.
  void offerGrain(int index) {
    const Node& node = look_.nodes[index];
    NodePlan& own = plan_.nodes[index];
    const bool isGrain = node.is(ModuleKind::Part) && node.name == "grain";
    const bool isIdleMix = node.input(Port::Before).node != kNone && node.amount == 1;
    own.mayTakeGrain |= isGrain && look_.layers[node.layer].hasGrain;
    const int previous = node.input(Port::Previous).node;
    if (previous == kNone || look_.nodes[previous].layer != node.layer) return;
    // Not past an effect at 0, or what is before that would be compiled again when it is turned up.
    const bool isAbsent = node.isOff() && node.amount != 0;
    plan_.nodes[previous].mayTakeGrain |= own.mayTakeGrain && (isGrain || isIdleMix || isAbsent);
  }

  void resolveInputs(int index) {
    const Node& node = look_.nodes[index];
    NodePlan& own = plan_.nodes[index];
    const auto input = [&](Port port) -> BufferRef& { return own.inputs[static_cast<int>(port)]; };
    const PlannedPicture previous = own.output = pictureOf(node.input(node.bypass()).node);
    input(Port::Base) = previous.image;
    if (previous.lights != kNone) {
      for (const Port port : {Port::Base, Port::Glow}) input(port) = plan_.nodes[previous.lights][port];
      const std::vector<Buffer>& buffers = look_.nodes[previous.lights].module->buffers;
      input(Port::TapLights) = ifFilled({previous.lights, indexOf(buffers, &Buffer::name, "tap-lights")});
    }
    for (const Edge& edge : node.inputs) {
      input(edge.port) = edge.buffer == kNone ? pictureOf(edge.node).image : ifFilled({edge.node, edge.buffer});
    }
    const bool addsLights = node.input(Port::Base).node != kNone;
    own.lights = addsLights || node.is(ModuleKind::Scene) ? index : previous.lights;
    // What is made from the page has no image. It is seldom drawn, and a crisp effect may read it.
    own.adapts = !node.isFullSize && node.module->image != kNone;
    own.opaque = previous.isOpaque;
    own.takesGrain =
        own.mayTakeGrain && previous.grainOf != node.layer && node.module->inputs.hasAny(Input::TakesGrain);
    own.needsCopy = previous.isStraight;
    // Also at 0, so that what follows is compiled alike at any amount.
    if (node.is(ModuleKind::Effect) || (node.isLayer() && node.bypass() != Port::Source)) {
      own.output.isOpaque = false;
      own.output.lights = kNone;
    }
    if (index + 1 < std::ssize(look_.nodes)) return;
    own.needsCopy = !fitsOutput(previous.image);
    if (!own.needsCopy) plan_.direct = previous.image;
  }

  BufferRef ifFilled(BufferRef buffer) const {
    return plan_.nodes[buffer.node].fills(buffer.buffer) ? buffer : BufferRef();
  }

  bool isOn(int index, const Pass& pass, const Uniform& uniform) {
    const NodePlan& own = plan_.nodes[index];
    if (uniform.source == Source::Read) {
      return look_.nodes[index].module->buffers[uniform.index].persists() || own.fills(uniform.index);
    }
    if (uniform.source == Source::Port) {
      return own.inputs[uniform.index] || uniform.reads(Port::From) || look_.nodes[index].readsBelow(uniform);
    }
    return plan_.answers.emplace_back(index, &pass, &uniform, conditions_.isOn(index, pass, uniform)).isOn;
  }

  NodePlan::Step decide(int index, const Pass& pass) {
    bool hasWhen = false;
    bool wanted = false;
    bool barred = false;
    const Node& node = look_.nodes[index];
    unsigned switches = node.module->loops && look_.layers[node.layer].loop != 0 ? kLoopSwitch : 0;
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
    NodePlan& own = plan_.nodes[index];
    PlannedPicture& output = own.output;
    if (own.lights == index && !node.is(ModuleKind::Scene)) output.lights = index;
    if (!own.fills(module.image)) return;

    output = {.image = {index, module.image},
              .lights = output.lights == index ? index : kNone,
              .isOpaque = output.isOpaque && !node.is(ModuleKind::Transition),
              .grainOf = own.takesGrain ? node.layer : kNone};
    if (!node.is(ModuleKind::Scene) || module.isPremultiplied) return;
    output.isOpaque = !look_.layers[node.layer].transparent;
    // A scene that reads its image back must find the alpha that it wrote.
    const bool isBytes = module.passes[own.buffers[module.image].firstPass].allocation.format == Format::Byte;
    own.masksAlpha = output.isOpaque && isBytes && !module.buffers[module.image].isRead;
    output.isStraight = !own.masksAlpha;
  }

  bool fitsOutput(BufferRef picture) const {
    if (!picture) return false;
    const Module& module = *look_.nodes[picture.node].module;
    const Buffer& buffer = module.buffers[picture.buffer];
    const NodePlan& own = plan_.nodes[picture.node];
    const Pass& first = module.passes[own.buffers[picture.buffer].firstPass];
    const bool isFullSize = first.allocation.scale == 1 && first.allocation.width == 0 &&
                            first.allocation.height == 0 && !(own.adapts && destination_.isLargerThanScene);
    if (!isFullSize || buffer.isRead || buffer.isStepped || own.buffers[picture.buffer].hasDepth) return false;
    if (!destination_.isShared) return true;
    const auto seesPlace = [&](const Pass& pass) { return pass.buffer == picture.buffer && pass.usesFragCoord; };
    return !own.masksAlpha && first.coversAll() && std::ranges::none_of(module.passes, seesPlace);
  }

  void markNeeded(BufferRef buffer) {
    if (!buffer) return;
    const Module& module = *look_.nodes[buffer.node].module;
    NodePlan& own = plan_.nodes[buffer.node];
    if (!own.fills(buffer.buffer) || std::exchange(own.buffers[buffer.buffer].needed, true)) return;
    own.isNeeded = true;
    markNeeded({buffer.node, module.locator});
    for (int i = 0; const Pass& pass : module.passes) {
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

  void dropUnreadSteps(int index) {
    NodePlan& own = plan_.nodes[index];
    for (size_t i = 0; const Pass& pass : look_.nodes[index].module->passes) {
      own.steps[i++].runs &= own.buffers[pass.buffer].needed;
    }
  }

  Plan& plan_;
  const Look& look_;
  Conditions& conditions_;
  const Destination destination_;
};

Hash premisesOf(const Look& look, Destination destination) {
  Hash hash = mix(mix(1, destination.isShared), destination.isLargerThanScene);
  for (const Node& node : look.nodes) hash = mix(mix(hash, node.isOff()), node.amount == 1);
  for (const Layer& layer : look.layers) hash = mix(mix(mix(hash, layer.transparent), layer.hasGrain), layer.loop != 0);
  return hash;
}

}  // namespace

bool Plan::update(const Look& look, Conditions& conditions, Destination destination) {
  const auto stands = [&](const Answer& each) {
    return conditions.isOn(each.node, *each.pass, *each.uniform) == each.isOn;
  };
  const Hash present = premisesOf(look, destination);
  if (std::exchange(premises, present) == present && std::ranges::all_of(answers, stands)) return false;
  Planner(*this, look, conditions, destination).make();
  return true;
}

}  // namespace hero
