#include "engine/stack.h"

#include <cmath>
#include <glm/trigonometric.hpp>

namespace hero {

BufferState BufferState::copy(gl::Device& device) const {
  BufferState twin;
  if (current) twin.current = device.copy(*current);
  if (lastFrame) twin.lastFrame = device.copy(*lastFrame);
  return twin;
}

Stack::Stack(Look look, const Activity& activity) : states(look.nodes.size()), look_(std::move(look)) {
  for (size_t i = 0; i < states.size(); ++i) {
    const Module& module = *look_.nodes[i].module;
    states[i].phases = std::vector<Phase>(module.phases.size());
    states[i].buffers = std::vector<BufferState>(module.buffers.size());
    states[i].passes = std::vector<PassState>(module.passes.size());
    states[i].textures = std::vector<TextureState>(module.textures.size());
  }
  retunePhases(activity, false);
}

void Stack::retarget(const Look& look, double seconds, const Activity& activity, bool continuous) {
  easing_.start(seconds);
  from_ = easing_.running() ? look_ : Look();
  to_ = easing_.running() ? look : Look();
  if (!easing_.running()) look_.takeValues(look);
  retunePhases(activity, continuous);
}

bool Stack::ease(double seconds, const Activity& activity) {
  if (!easing_.running()) return false;
  easing_.advance(seconds);
  if (easing_.running()) {
    look_.ease(from_, to_, easing_.share());
  } else {
    look_.takeValues(to_);
    from_ = to_ = {};
  }
  retunePhases(activity, true);
  return true;
}

void Stack::retunePhases(const Activity& activity, bool continuous) {
  for (size_t index = 0; index < states.size(); ++index) {
    const Node& node = look_.nodes[index];
    for (size_t i = 0; const PhaseRule& rule : node.module->phases) {
      const double pace = rule.rate * (rule.by == kNone ? 1 : node.values[rule.by][0]);
      const double heading = rule.toward == kNone ? 0 : glm::radians(node.values[rule.toward][0]);
      states[index].phases[i++].setVelocity({pace * std::cos(heading), pace * std::sin(heading)},
                                            activity.time(node.owner), continuous);
    }
  }
}

void Stack::inherit(Stack& other, const Activity& activity, bool continuous, gl::Device* copier) {
  for (int i = 0; i < std::ssize(states); ++i) {
    const Node& node = look_.nodes[i];
    const int like = look_.counterpart(node, other.look_);
    if (like == kNone) continue;
    NodeState& own = states[i];
    NodeState& old = other.states[like];
    own.phases = old.phases;
    own.frame = old.frame;
    own.steps = old.steps;
    own.stepsOwed = old.stepsOwed;
    own.drawn = old.drawn;
    if (!node.module->simulates()) continue;
    own.buffers.swap(old.buffers);
    for (size_t buffer = 0; copier != nullptr && buffer < own.buffers.size(); ++buffer) {
      if (node.module->buffers[buffer].persists()) old.buffers[buffer] = own.buffers[buffer].copy(*copier);
    }
  }
  retunePhases(activity, continuous);
}

bool Stack::releaseBuffers() {
  for (size_t index = 0; index < states.size(); ++index) {
    NodeState& state = states[index];
    for (size_t i = 0; const Buffer& buffer : look_.nodes[index].module->buffers) {
      if (!buffer.persists()) state.buffers[i] = {};
      ++i;
    }
    state.signature = 0;
    for (PassState& pass : state.passes) pass.mesh.reset();
    for (TextureState& texture : state.textures) texture.texture.reset();
  }
  return drawn && simulates();
}

void Stack::releaseGl() {
  releaseBuffers();
  for (size_t index = 0; index < states.size(); ++index) {
    NodeState& state = states[index];
    for (BufferState& buffer : state.buffers) buffer = {};
    for (PassState& pass : state.passes) pass = {};
    if (look_.nodes[index].module->simulates()) state.frame = state.steps = 0;
    state.drawn = false;
  }
  drawn = false;
  readyFor = 0;
}

bool Stack::simulates() const {
  return std::ranges::any_of(look_.nodes, [](const Node& node) { return node.module->simulates(); });
}

bool Stack::drawsText() const {
  for (size_t i = 0; i < plan.nodes.size(); ++i) {
    if (look_.nodes[i].replacesText && plan.nodes[i].isNeeded) return true;
  }
  return false;
}

bool Stack::hasPhoto() const {
  for (size_t index = 0; index < states.size(); ++index) {
    const Node& node = look_.nodes[index];
    for (size_t i = 0; node.is(ModuleKind::Scene) && i < node.textures.size(); ++i) {
      if (node.textures[i].fitsPicture && states[index].textures[i].media.picture != 0) return true;
    }
  }
  return false;
}

}  // namespace hero
