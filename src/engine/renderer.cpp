#include "engine/renderer.h"

#include <cmath>
#include <glm/matrix.hpp>

#include "core/resolution.h"
#include "engine/painter.h"
#include "engine/uniform_values.h"

namespace hero {
namespace {

/// Returns false while a first picture should wait for an image.
bool pollMedia(Stack& stack, Element& element) {
  bool hasAll = true;
  for (size_t node = 0; node < stack.states.size(); ++node) {
    for (size_t i = 0; const TextureUse& use : stack.look().nodes[node].textures) {
      MediaState& media = stack.states[node].textures[i++].media;
      media = use.media ? element.mediaState(use.number()) : MediaState();
      hasAll &= media.awaited == 0 || stack.look().nodes[node].isHeldBack;
    }
  }
  return hasAll || stack.drawn;
}

bool followsClock(const Module& module, const NodeState& state, const Uniform& uniform) {
  if (uniform.source == Source::Phase) return state.phases[uniform.index].velocity() != glm::dvec2(0);
  if (uniform.source == Source::Texture) return state.textures[uniform.index].media.plays != 0;
  return uniform.source == Source::Read && module.buffers[uniform.index].persists();
}

/// Adds to `read` the inputs that a node's picture depends on, going by the uniforms that the compiler has kept.
/// Returns whether it follows the clock.
bool addDependencies(const Stack& stack, int node, Inputs& read) {
  const Module& module = *stack.look().nodes[node].module;
  const NodeState& state = stack.states[node];
  const NodePlan& plan = stack.plan.nodes[node];
  Inputs own;
  bool moves = false;
  for (size_t index = 0; index < module.passes.size(); ++index) {
    const Pass& pass = module.passes[index];
    const bool runs = plan.steps[index].runs;
    for (int i = 0; const Uniform& uniform : pass.uniforms) {
      const bool isUsed = runs && state.passes[index].use.uses(i);
      const bool decides = uniform.inWhen || uniform.inUnless || uniform.inSwitch;
      if (uniform.source == Source::Input && (isUsed || decides)) own.add(static_cast<Input>(uniform.index));
      if (isUsed || (decides && uniform.source == Source::Phase)) moves |= followsClock(module, state, uniform);
      for (const Uniform::Turn& turn : uniform.turns) {
        if (isUsed && turn.angle != kNone) moves |= followsClock(module, state, pass.uniforms[turn.angle]);
      }
      ++i;
    }
    moves |= runs && pass.isStepped;
  }
  if (const BufferRef sound = plan[Port::Spectrum]; sound && own.hasAny(Input::Audio)) {
    moves |= stack.states[sound.node].textures.front().media.plays != 0;
  }
  read.add(own);
  const Node& shown = stack.look().nodes[node];
  moves |= stack.look().layers[shown.layer].loop != 0 && own.hasAny(Input::Loop);
  return moves || own.hasAny(Input::Time, Input::TimeDelta, Input::FrameRate, Input::Frame, Input::Date);
}

void noteDependencies(Stack& stack) {
  Inputs read;
  stack.followsClock = stack.followsLayerClock = false;
  for (int index = 0; const Node& node : stack.look().nodes) {
    const std::optional<double> speed = stack.look().layers[node.layer].speed;
    const bool moves = addDependencies(stack, index++, read);
    stack.followsClock |= moves && !speed;
    stack.followsLayerClock |= moves && speed.value_or(0) != 0;
  }
  for (const Layer& layer : stack.look().layers) {
    if (layer.placing.shift != 0 || layer.showsAtPointer) read.add(Input::Presence);
    if (layer.placing.shift != 0) read.add(Input::Scroll);
  }
  stack.inputsRead = read;
}

/// Whether a pass reads the buffer that it draws, after something has been drawn there in the same frame.
bool needsSpare(const Module& module, const NodePlan& plan, int buffer) {
  const int firstRun = module.passes[plan.buffers[buffer].firstPass].run;
  for (size_t i = 0; const Pass& pass : module.passes) {
    const bool isAgain = pass.run != firstRun || pass.repeats > 1 || module.buffers[buffer].isStepped;
    if (plan.steps[i++].runs && pass.buffer == buffer && isAgain && pass.reads(buffer)) return true;
  }
  return false;
}

bool takesMemory(const Plan& plan, BufferRef buffer) {
  return plan.nodes[buffer.node].buffers[buffer.buffer].needed && !plan.isOutput(buffer);
}

}  // namespace

gl::TargetShape Renderer::shapeOf(const Stack& stack, BufferRef which) const {
  constexpr int kCubeFaces = 6;
  const Module& module = *stack.look().nodes[which.node].module;
  const Buffer& buffer = module.buffers[which.buffer];
  const NodePlan& plan = stack.plan.nodes[which.node];
  const NodePlan::BufferPlan& use = plan.buffers[which.buffer];
  const Pass& first = module.passes[use.firstPass];
  const Allocation& allocation = first.allocation;
  const Viewport& viewport = stack.viewportOf(which.node);
  glm::ivec2 size = scaledSize(plan.adapts ? viewport.sceneSize : viewport.size, allocation.scale);
  if (allocation.width != 0) size.x = static_cast<int>(allocation.width);
  if (allocation.height != 0) size.y = static_cast<int>(allocation.height);
  if (first.shape == Shape::Screen && allocation.width != 0 && allocation.height != 0) {
    constexpr double kLeastScale = 0.25;
    size = scaledSize(size, std::max(std::sqrt(first.shareFor(viewport.cssSize.x * viewport.cssSize.y)), kLeastScale));
  }
  const int slices = buffer.kind == BufferKind::Volume ? static_cast<int>(buffer.slices) : 1;
  return {size, device_.nearestFormat(allocation.format, use.isFiltered, use.isBlended), use.hasDepth, buffer.kind,
          buffer.kind == BufferKind::Cube ? kCubeFaces : slices};
}

Prepared Renderer::checkMemory(const Stack& stack, const Frame& frame) const {
  double megabytes = 0;
  for (int node = 0; node < std::ssize(stack.states); ++node) {
    const Node& own = stack.look().nodes[node];
    const Module& module = *own.module;
    for (int i = 0; i < std::ssize(module.buffers); ++i) {
      if (!takesMemory(stack.plan, {node, i})) continue;
      const int copies = 1 + module.buffers[i].keepsLastFrame + needsSpare(module, stack.plan.nodes[node], i);
      megabytes += copies * shapeOf(stack, {node, i}).bytes() / 1e6;
    }
    if (megabytes <= kMaxStackMegabytes) continue;
    const Node* scene = stack.look().sceneOf(own.owner);
    const Node& culprit = own.is(ModuleKind::Part) && scene != nullptr ? *scene : own;
    const std::string message =
        join({"An element's buffers may take ", std::to_string(kMaxStackMegabytes), " MB at most, and these need ",
              std::to_string(static_cast<int>(megabytes)), " MB or more."});
    frame.element->report(culprit.owner, {code::kTooLarge, message, {}}, culprit.name);
    return {Readiness::Failed, &culprit};
  }
  return {};
}

bool Renderer::hasEffectsOf(const Look& look) const {
  return !look.lacksEffect && std::ranges::all_of(look.nodes, [&](const Node& node) {
    const auto isCompiledImage = [&](const Pass& pass) {
      return pass.buffer == node.module->image && shared_.hasCompiled(pass);
    };
    return !node.is(ModuleKind::Effect) || std::ranges::any_of(node.module->passes, isCompiledImage);
  });
}

void Renderer::plan(Stack& stack, const Frame& frame) const {
  layOutViewports(stack.look(), frame, maxSide(), stack.viewports);
  UniformValues values(stack, frame);
  if (!stack.plan.update(stack.look(), values, {frame.sharesCanvas, frame.size != frame.sceneSize})) return;
  stack.readyFor = 0;
  stack.hasSpares = false;
}

/// A plan depends only on which numbers are 0, and on which amounts are 0 or 1.
bool Renderer::compileSpares(Stack& stack, Frame frame) {
  int programsLeft = kProgramsInFrame;
  // Passes that are fused, for when their row is broken up.
  compileSparesLike(stack, stack, shared_, programsLeft);
  // So that the copy to the canvas is among them, which whatever comes to be last may need.
  frame.sceneSize = {1, 1};
  // A whole number cannot be eased, so it changes by a transition.
  frame.fade = stack.look().tag().settings.value("uTransition") > 0 ? 1 : 0;
  for (const double number : {0, 1}) {
    for (const double amount : {0.0, 0.5, 1.0}) {
      Stack trial(stack.look().withNumbers(number, amount), *frame.activity);
      trial.showLookTransition(0.5, {});
      pollMedia(trial, *frame.element);
      plan(trial, frame);
      compileSparesLike(trial, stack, shared_, programsLeft);
    }
  }
  stack.hasSpares = programsLeft > 0;
  return programsLeft < kProgramsInFrame;
}

Prepared Renderer::prepare(Stack& stack, const Frame& frame) {
  const bool hasMedia = pollMedia(stack, *frame.element);
  plan(stack, frame);
  Hash sizes = 1;
  for (const Viewport& each : stack.viewports) sizes = mix(mix(sizes, bytesOf(each.size)), bytesOf(each.sceneSize));
  if (stack.readyFor != sizes) {
    stack.readyFor = 0;
    Prepared prepared = checkMemory(stack, frame);
    if (prepared.readiness == Readiness::Ready)
      prepared = compilePrograms(stack, frame, shared_, capabilities().parallelCompile != 0);
    if (prepared.readiness != Readiness::Ready) return prepared;
    stack.readyFor = sizes;
  }
  noteDependencies(stack);
  stack.hasChosenFusions |= hasMedia;
  return {hasMedia ? Readiness::Ready : Readiness::Waiting};
}

void Renderer::shapeBuffers(Stack& stack, int node, bool advances) {
  const Module& module = *stack.look().nodes[node].module;
  for (int i = 0; i < std::ssize(module.buffers); ++i) {
    const Buffer& buffer = module.buffers[i];
    BufferState& state = stack.states[node].buffers[i];
    if (!takesMemory(stack.plan, {node, i}) ||
        stack.programOf({node, stack.plan.nodes[node].buffers[i].firstPass}).handsOn) {
      if (!buffer.persists()) state = {};
      continue;
    }
    const gl::TargetShape shape = shapeOf(stack, {node, i});
    if (buffer.keepsLastFrame && advances) std::swap(state.current, state.lastFrame);
    if (buffer.keepsLastFrame) device_.shape(state.lastFrame, shape, true);
    if (needsSpare(module, stack.plan.nodes[node], i)) device_.shape(state.spare, shape, false);
    device_.shape(state.current, shape, buffer.persists());
    state.written = buffer.isStepped;
  }
}

std::vector<Located> Renderer::locate(Stack& stack, Frame frame, std::span<const Query> queries) {
  const int count = static_cast<int>(queries.size());
  std::vector<Located> places(count);
  const std::vector<Node>& nodes = stack.look().nodes;
  const auto found = std::ranges::find_if(nodes, [](const Node& node) { return node.module->locator != kNone; });
  if (found == nodes.end() || !stack.drawn || count == 0) return places;
  const BufferRef locator{static_cast<int>(found - nodes.begin()), found->module->locator};
  const std::unique_ptr<gl::Target>& answer = stack.states[locator.node].buffers[locator.buffer].current;
  if (!answer) return places;
  device_.shape(answers_, {{2, count}}, false);
  for (int row = 0; const Query& query : queries) {
    frame.query = glm::vec2(query.first, query.second);
    Painter(device_, stack, frame).repaint(locator);
    device_.bindTarget(answer.get(), {0, 0}, answer->shape.size);
    device_.bindForUpload(answers_->texture);
    glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, row++, 0, 0, 2, 1);
  }
  // shaders/lib/draw/locate.glsl packs each coordinate, from -1 to 2, into two bytes: every device can read those back.
  std::vector<std::array<std::uint8_t, 8>> rows(count);
  device_.bindTarget(answers_.get(), {0, 0}, answers_->shape.size);
  glReadPixels(0, 0, 2, count, GL_RGBA, GL_UNSIGNED_BYTE, rows.data());
  const glm::mat3 toElement = glm::inverse(stack.viewportOf(locator.node).fromElement);
  for (size_t row = 0; const auto& bytes : rows) {
    const auto coordinate = [&](int first) { return 3.0 * (256 * bytes[first] + bytes[first + 1]) / 65535 - 1; };
    const glm::vec2 place = toElement * glm::vec3(coordinate(0), coordinate(2), 1);
    places[row++] = {1, place.x, 1 - place.y, 1.0 * (bytes[4] != 0)};
  }
  return places;
}

void Renderer::draw(Stack& stack, const Frame& frame, bool newFrame) {
  drawBuffers(stack, frame, newFrame);
  drawOutput(stack, frame);
}

void Renderer::drawOutput(Stack& stack, const Frame& frame) { Painter(device_, stack, frame).finishOutput(); }

void Renderer::drawBuffers(Stack& stack, const Frame& frame, bool newFrame) {
  stack.drawn = true;
  Painter painter(device_, stack, frame);
  for (int node = 0; node < std::ssize(stack.states); ++node) {
    NodeState& state = stack.states[node];
    // A node that nothing reads waits at the frame that it has reached, which may be the first.
    const bool isNeeded = stack.plan.nodes[node].isNeeded;
    const bool advances = isNeeded && std::exchange(state.drawn, true) && newFrame;
    state.frame += advances;
    for (size_t i = 0; const TextureUse& use : stack.look().nodes[node].textures) {
      TextureState& texture = state.textures[i++];
      isNeeded ? shared_.findTexture(use, frame, stack.viewportOf(node), texture) : texture.texture.reset();
    }
    shapeBuffers(stack, node, advances);
    if (!isNeeded) state.signature = 0;
    if (isNeeded) painter.paint(node, advances);
  }
}

}  // namespace hero
