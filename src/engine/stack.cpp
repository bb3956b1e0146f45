#include "engine/stack.h"

#include <cmath>
#include <glm/trigonometric.hpp>

namespace hero {
namespace {

constexpr double kLapSlack = 1e-9;
/// A loop's end is blended into its start over this share of it, or this long if that is less.
constexpr double kSeamShare = 0.4;
constexpr double kSeamSeconds = 3;

/// A simulation that starts from the seed has to start again when that is another.
bool isReseeded(const Node& node, const Layer& before, const Layer& after) {
  return node.module->simulates() && node.module->inputs.hasAny(Input::Seed) && before.seed != after.seed;
}

}  // namespace

void NodeState::restart() {
  for (BufferState& buffer : buffers) buffer = {};
  frame = steps = 0;
  drawn = false;
}

BufferState BufferState::copy(gl::Device& device) const {
  BufferState twin;
  if (current) twin.current = device.copy(*current);
  if (lastFrame) twin.lastFrame = device.copy(*lastFrame);
  return twin;
}

Stack::Stack(Look look, const Activity& activity) : states(look.nodes.size()), look_(look), to_(std::move(look)) {
  for (size_t i = 0; i < states.size(); ++i) {
    const Module& module = *look_.nodes[i].module;
    states[i].phases = std::vector<Phase>(module.phases.size());
    states[i].buffers = std::vector<BufferState>(module.buffers.size());
    states[i].passes = std::vector<PassState>(module.passes.size());
    states[i].textures = std::vector<TextureState>(module.textures.size());
  }
  retunePhases(activity, false);
}

void Stack::retarget(const Look& look, const Timing& timing, const Activity& activity, bool continuous) {
  for (size_t index = 0; const Node& node : to_.nodes) {
    const auto layer = std::ranges::find(look.layers, node.owner, &Layer::id);
    if (layer != look.layers.end() && isReseeded(node, to_.layers[node.layer], *layer)) states[index].restart();
    ++index;
  }
  hasSpares &= to_.discreteValues() == look.discreteValues();
  easing_.start(timing);
  from_ = easing_.running() ? look_ : Look();
  to_.takeValues(look);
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
    from_ = {};
  }
  retunePhases(activity, true);
  return true;
}

double Stack::loopShare(const Node& node, const Activity& activity) const {
  const double loop = look_.layers[node.layer].loop;
  const double laps = loop == 0 ? 0 : activity.time(node.owner) / loop;
  // A clock that is stepped to the loop's end falls a hair short of it.
  return std::max(laps - std::floor(laps + kLapSlack), 0.0);
}

double Stack::timeOf(const Node& node, const Activity& activity) const {
  if (node.lap == Node::Lap::Closed) return activity.time(node.owner);
  return (loopShare(node, activity) + (node.lap == Node::Lap::Last)) * look_.layers[node.layer].loop;
}

void Stack::takeSlides(const Activity& activity) {
  for (const Activity::ShownSlides& slides : activity.slides) {
    for (Node& node : look_.nodes) {
      for (TextureUse& texture : node.textures) {
        if (texture.isSlide && node.owner == slides.layer)
          texture.media = node.showsNextSlide ? slides.to : slides.from;
      }
    }
  }
}

void Stack::showLookTransition(double progress, TransitionMotion motion) {
  for (Node& node : look_.nodes) {
    if (!node.leadsFromOtherLook()) continue;
    // At 0 it would hand on a picture that it has no node for.
    node.amount = std::max(progress, 1e-6);
    node.motion = motion;
  }
}

void Stack::drive(const Activity& activity, bool isLive) {
  takeSlides(activity);
  for (const Activity::ShownSlides& slides : activity.slides) {
    for (Node& node : look_.nodes) {
      if (!node.is(ModuleKind::Transition) || look_.layers[node.layer].id != slides.layer) continue;
      node.amount = slides.progress;
      node.motion = slides.motion;
    }
  }
  showLookTransition(1, {});
  look_.drive(activity.drivers);
  if (isLive && !look_.drives.empty()) retunePhases(activity, true);
  for (int index = 0; Node& node : look_.nodes) {
    const double loop = look_.layers[node.layer].loop;
    if (node.isSeam) {
      const double past = std::min(loopShare(node, activity) / std::min(kSeamShare, kSeamSeconds / loop), 1.0);
      // At 0 it would be off, and hand on the other picture.
      node.amount = std::max(past * past * (3 - 2 * past), 1e-6);
    }
    if (isLive && node.lap == Node::Lap::Present)
      startLap(index, std::floor(activity.time(node.owner) / loop + kLapSlack));
    ++index;
  }
}

/// A simulation starts afresh in each lap, and its twin runs on with what it had.
void Stack::startLap(int node, double lap) {
  NodeState& own = states[node];
  if (own.lap == lap) return;
  const auto isTwin = [&](const Node& each) { return each.lap == Node::Lap::Last && each.isLike(look_.nodes[node]); };
  NodeState& twin = states[std::find_if(look_.nodes.begin() + node, look_.nodes.end(), isTwin) - look_.nodes.begin()];
  twin.buffers = std::exchange(own.buffers, std::vector<BufferState>(own.buffers.size()));
  twin.frame = std::exchange(own.frame, 0);
  twin.steps = std::exchange(own.steps, 0);
  twin.stepsOwed = std::exchange(own.stepsOwed, 0);
  twin.drawn = std::exchange(own.drawn, false);
  twin.signature = own.signature = 0;
  own.lap = lap;
}

const MediaState* Stack::sound() const {
  for (const Node& node : look_.nodes) {
    const int source = node.input(Port::Spectrum).node;
    if (source != kNone) return &states[source].textures.front().media;
  }
  return nullptr;
}

void Stack::retunePhases(const Activity& activity, bool continuous) {
  for (size_t index = 0; index < states.size(); ++index) {
    const Node& node = look_.nodes[index];
    for (size_t i = 0; const PhaseRule& rule : node.module->phases) {
      const auto now = [&](int parameter) { return node.binding(parameter).at(activity.drivers)[0]; };
      const double pace = rule.rate * (rule.by == kNone ? 1 : now(rule.by));
      const double heading = rule.toward == kNone ? 0 : glm::radians(now(rule.toward));
      states[index].phases[i++].setVelocity({pace * std::cos(heading), pace * std::sin(heading)},
                                            timeOf(node, activity), continuous);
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
    if (isReseeded(node, other.to_.layers[other.to_.nodes[like].layer], to_.layers[node.layer])) continue;
    own.frame = old.frame;
    own.steps = old.steps;
    own.stepsOwed = old.stepsOwed;
    own.drawn = old.drawn;
    own.lap = old.lap;
    if (!node.module->simulates()) continue;
    own.buffers.swap(old.buffers);
    for (size_t buffer = 0; copier != nullptr && buffer < own.buffers.size(); ++buffer) {
      if (node.module->buffers[buffer].persists()) old.buffers[buffer] = own.buffers[buffer].copy(*copier);
    }
  }
  retunePhases(activity, continuous);
}

void Stack::sharePrograms(const Stack& other) {
  // Its own take their place before any is used.
  fusions = other.fusions;
  for (size_t node = 0; node < states.size(); ++node) {
    const int index = look_.counterpart(look_.nodes[node], other.look_);
    if (index == kNone || other.look_.nodes[index].module != look_.nodes[node].module) continue;
    for (size_t i = 0; PassState& pass : states[node].passes) {
      if (pass.variants.empty()) pass.variants = other.states[index].passes[i].variants;
      ++i;
    }
  }
}

void Stack::keepProgramsOf(const Stack& other) {
  if (to_.structure() != other.to_.structure() || to_.transitions() != other.to_.transitions()) return;
  sharePrograms(other);
  hasChosenFusions = other.hasChosenFusions;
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
  fusions.clear();
  drawn = hasChosenFusions = hasSpares = false;
  readyFor = 0;
}

std::vector<PassRef> Stack::passesThatRun() const {
  std::vector<PassRef> passes;
  for (int node = 0; node < std::ssize(states); ++node) {
    for (int pass = 0; pass < std::ssize(states[node].passes); ++pass) {
      if (plan.nodes[node].steps[pass].runs) passes.push_back({node, pass});
    }
  }
  return passes;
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

bool Stack::isWide(Element& element) const {
  const auto isWide = [&](const TextureUse& use) { return use.media && element.mediaState(use.number()).isWide != 0; };
  const auto hasWide = [&](const Node& node) { return std::ranges::any_of(node.textures, isWide); };
  return look_.hasWideColor() || to_.hasWideColor() || std::ranges::any_of(look_.nodes, hasWide);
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
