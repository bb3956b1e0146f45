// Draws the passes of one frame, into buffers that have their memory and with programs that are ready.
#pragma once

#include "engine/uniform_values.h"
#include "gl/device.h"

namespace hero {

class Painter {
 public:
  Painter(gl::Device& device, Stack& stack, const Frame& frame)
      : device_(device), stack_(stack), frame_(frame), values_(stack, frame) {}

  /// Draws one node of the look, but for the passes into the output that it ends with. Its simulation takes its steps
  /// only if the frame `advances`.
  void paint(int node, bool advances);
  /// Draws the passes that `paint` has left.
  void finishOutput();
  /// Draws the last run of one buffer again, with all else as the last frame left it.
  void repaint(BufferRef buffer);

 private:
  /// Consecutive passes, by their indices, from `first` up to `end`.
  struct Span {
    int first;
    int end;
  };

  const Node& node() const { return stack_.look().nodes[values_.place.node]; }
  const std::vector<Pass>& passes() const { return node().module->passes; }
  NodeState& state() const { return stack_.states[values_.place.node]; }
  const Viewport& viewport() const { return stack_.viewportOf(values_.place.node); }
  bool masksAlpha(int buffer) const;
  glm::ivec4 seenPart(int buffer) const;
  bool runs(int pass) const {
    return stack_.plan.nodes[values_.place.node].steps[pass].runs && !state().passes[pass].use.handsOn;
  }
  bool isOutput(int buffer) const { return stack_.plan.isOutput({values_.place.node, buffer}); }
  int startOfOutput() const;

  bool isUnchanged();
  int takeSteps(bool advances);
  void paintRuns(Span span);
  void paintRun(Span run);
  void paintOutput(Span run);
  void paintBuffer(Span run);
  void drawPasses(Span run, bool startsAfresh, bool hasDepth);
  void drawPass(int index);
  void setUniforms(PassRef which);
  void drawShape(const Pass& pass, PassState& state);
  int shapeCount(const Pass& pass) const;
  double shownShare(const Pass& pass) const;
  Hash signature(Span run);
  Hash uniformsSignature(PassRef which);

  gl::Device& device_;
  Stack& stack_;
  const Frame& frame_;
  UniformValues values_;
};

}  // namespace hero
