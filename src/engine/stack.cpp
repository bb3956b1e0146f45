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

Stack::Stack(Look look, double time) : states(look.nodes.size()), look_(std::move(look)) {
  for (size_t i = 0; i < states.size(); ++i) {
    const Module& module = *look_.nodes[i].module;
    states[i].phases = std::vector<Phase>(module.phases.size());
    states[i].buffers = std::vector<BufferState>(module.buffers.size());
    states[i].passes = std::vector<PassState>(module.passes.size());
    states[i].textures = std::vector<TextureState>(module.textures.size());
  }
  retunePhases(time, false);
}

void Stack::retarget(const Look& look, double seconds, double time, bool continuous) {
  easing_.start(seconds);
  from_ = easing_.running() ? look_ : Look();
  to_ = easing_.running() ? look : Look();
  if (!easing_.running()) look_.takeValues(look);
  retunePhases(time, continuous);
}

bool Stack::ease(double seconds, double time) {
  if (!easing_.running()) return false;
  easing_.advance(seconds);
  if (easing_.running()) {
    look_.ease(from_, to_, easing_.share());
  } else {
    look_.takeValues(to_);
    from_ = to_ = {};
  }
  retunePhases(time, true);
  return true;
}

void Stack::retunePhases(double time, bool continuous) {
  for (size_t index = 0; index < states.size(); ++index) {
    const Node& node = look_.nodes[index];
    for (size_t i = 0; const PhaseRule& rule : node.module->phases) {
      const double pace = rule.rate * (rule.by == kNone ? 1 : node.values[rule.by][0]);
      const double heading = rule.toward == kNone ? 0 : glm::radians(node.values[rule.toward][0]);
      states[index].phases[i++].setVelocity({pace * std::cos(heading), pace * std::sin(heading)}, time, continuous);
    }
  }
}

/// An effect may stand twice in a list, so the first `skipped` that are like `node` are passed over.
int Stack::nodeLike(const Node& node, int skipped) const {
  for (int i = 0; i < std::ssize(look_.nodes); ++i) {
    if (look_.nodes[i].isLike(node) && skipped-- == 0) return i;
  }
  return kNone;
}

void Stack::inherit(Stack& other, double time, bool continuous, gl::Device* copier) {
  for (int i = 0; i < std::ssize(states); ++i) {
    const Node& node = look_.nodes[i];
    const auto earlier = std::count_if(look_.nodes.begin(), look_.nodes.begin() + i,
                                       [&](const Node& each) { return each.isLike(node); });
    const int like = other.nodeLike(node, static_cast<int>(earlier));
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
  retunePhases(time, continuous);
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
}

bool Stack::simulates() const {
  return std::ranges::any_of(look_.nodes, [](const Node& node) { return node.module->simulates(); });
}

bool Stack::usesShape() const {
  return std::ranges::any_of(std::array{Port::Shape, Port::Silhouette}, [&](Port which) {
    const BufferRef picture = plan.nodes.empty() ? BufferRef() : plan.nodes.back()[which];
    return picture && plan.nodes[picture.node].buffers[picture.buffer].needed;
  });
}

bool Stack::hasPhoto() const {
  const Node& scene = look_.scene();
  for (size_t i = 0; Text annotation : scene.module->textures) {
    if (takeWord(annotation) == "image" && states[look_.sceneIndex()].textures[i].media.picture != 0) return true;
    ++i;
  }
  return false;
}

}  // namespace hero
