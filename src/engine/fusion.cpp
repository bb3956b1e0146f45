#include "engine/fusion.h"

namespace hero {
namespace {

/// Calls `visit` with each uniform of each of the node's passes that run.
template <typename Visit>
void forEachUniform(const Stack& stack, int node, Visit visit) {
  for (int i = 0; const Pass& pass : stack.look().nodes[node].module->passes) {
    if (stack.plan.nodes[node].steps[i++].runs) std::ranges::for_each(pass.uniforms, visit);
  }
}

/// The pass that draws the whole of a node's picture by itself, at full size, if it may be fused.
PassRef fusablePass(const Stack& stack, int node) {
  const Module& module = *stack.look().nodes[node].module;
  const NodePlan& plan = stack.plan.nodes[node];
  PassRef found;
  for (int i = 0; i < std::ssize(module.passes); ++i) {
    if (!plan.steps[i].runs) continue;
    // A later pass would draw over it, or might change what it reads before the row is drawn.
    if (found) return {};
    if (module.passes[i].buffer == module.image) found = {node, i};
  }
  if (!found || plan.masksAlpha || module.buffers[module.image].isRead) return {};
  const Pass& pass = stack.passOf(found);
  const bool isPlain = pass.coversAll() && !pass.isStepped && !pass.depth && pass.repeats == 1 && pass.instances == 1;
  return pass.fuses && isPlain && pass.allocation == Allocation() ? found : PassRef();
}

int countReaders(const Stack& stack, BufferRef buffer) {
  int readers = 0;
  for (int node = buffer.node + 1; node < std::ssize(stack.states); ++node) {
    forEachUniform(stack, node, [&](const Uniform& uniform) {
      readers += uniform.source == Source::Port && stack.plan.nodes[node].inputs[uniform.index] == buffer;
    });
  }
  return readers;
}

/// The pass whose colour `reader` can take, with no buffer between them.
PassRef passBefore(const Stack& stack, PassRef reader) {
  if (!reader || !stack.passOf(reader).readsOwnPixel) return {};
  const NodePlan& plan = stack.plan.nodes[reader.node];
  const BufferRef picture = plan[Port::Previous];
  const PassRef writer = picture ? fusablePass(stack, picture.node) : PassRef();
  if (!writer || countReaders(stack, picture) != 1) return {};
  const Viewport& own = stack.viewportOf(reader.node);
  const Viewport& other = stack.viewportOf(writer.node);
  // Also once adaptive quality has lowered the one and not the other.
  const bool hasSamePixels =
      plan.adapts == stack.plan.nodes[writer.node].adapts && own.size == other.size && own.sceneSize == other.sceneSize;
  return hasSamePixels ? writer : PassRef();
}

/// Whether, drawn with the node `last`, the pass would see where its picture lies on a shared canvas.
bool seesCanvas(const Stack& stack, const Frame& frame, PassRef pass, int last) {
  return frame.sharesCanvas && stack.plan.direct.node == last && stack.passOf(pass).usesFragCoord;
}

/// Whether a node's picture follows the clock, or reads one that does, going by what its passes declare.
bool isAnimated(const Stack& stack, int node, const std::vector<int>& earlier) {
  bool animated = stack.look().nodes[node].module->simulates();
  forEachUniform(stack, node, [&](const Uniform& uniform) {
    const bool isTime = uniform.source == Source::Input && uniform.index == static_cast<int>(Input::Time);
    const BufferRef read = uniform.source == Source::Port ? stack.plan.nodes[node].inputs[uniform.index] : BufferRef();
    animated |= isTime || uniform.source == Source::Phase || (read && earlier[read.node] != 0);
  });
  return animated;
}

}  // namespace

PassVariant variantOf(const Stack& stack, PassRef which) {
  return {&stack.passOf(which), stack.plan.nodes[which.node].steps[which.pass].switches};
}

std::vector<Fusion> findFusions(const Stack& stack, const Frame& frame) {
  const int count = static_cast<int>(stack.states.size());
  std::vector<int> animated(count);
  std::vector<int> isTaken(count);
  for (int node = 0; node < count; ++node) animated[node] = isAnimated(stack, node, animated);
  std::vector<Fusion> fusions;
  for (int last = count - 1; last >= 0; --last) {
    if (isTaken[last] != 0) continue;
    Fusion fusion;
    int samplers = 0;
    for (PassRef pass = fusablePass(stack, last); pass; pass = passBefore(stack, pass)) {
      samplers += stack.passOf(pass).samplers();
      if (samplers > kMaxSamplers || seesCanvas(stack, frame, pass, last)) break;
      // A still picture is drawn once if it has a buffer, but in every frame if it is fused with one that moves.
      if (animated[pass.node] != animated[last]) break;
      isTaken[pass.node] = 1;
      fusion.passes.push_back(pass);
      fusion.variants.push_back(variantOf(stack, pass));
    }
    std::ranges::reverse(fusion.passes);
    std::ranges::reverse(fusion.variants);
    if (fusion.passes.size() > 1) fusions.push_back(std::move(fusion));
  }
  return fusions;
}

bool stillHolds(const Fusion& fusion, const Stack& stack, const Frame& frame) {
  const int last = fusion.passes.back().node;
  PassRef pass = fusablePass(stack, last);
  for (size_t place = fusion.passes.size(); place-- > 0; pass = passBefore(stack, pass)) {
    if (pass != fusion.passes[place] || seesCanvas(stack, frame, pass, last)) return false;
    if (variantOf(stack, pass).switches != fusion.variants[place].switches) return false;
  }
  return true;
}

}  // namespace hero
