// Gets a stack ready on one GL context, and gives its buffers their memory. painter.h draws the passes.
#pragma once

#include <span>

#include "engine/compiler.h"

namespace hero {

/// What one stack's buffers may take. Shadertoy's four float buffers take 1.1 GB at 3840×2160.
constexpr int kMaxStackMegabytes = 1500;

class Renderer {
 public:
  explicit Renderer(const Capabilities& capabilities) : device_(capabilities) {}

  const Capabilities& capabilities() const { return device_.capabilities(); }
  gl::Device& device() { return device_; }
  int maxSide() const { return static_cast<int>(capabilities().maxSide); }

  /// Whether each of the look's effects has arrived, and has been compiled for some element.
  bool hasEffectsOf(const Look& look) const;
  /// Plans the frame and gets its programs compiling. A failure is reported to the element.
  Prepared prepare(Stack& stack, const Frame& frame);
  /// Gets compiling a frame's share of what the stack would need if its numbers changed. Returns whether there was any.
  bool compileSpares(Stack& stack, Frame frame);
  /// Follows a `prepare` that was ready. Only a `newFrame` advances simulations.
  void draw(Stack& stack, const Frame& frame, bool newFrame);
  /// The two halves of `draw`. Other stacks may be drawn between them.
  void drawBuffers(Stack& stack, const Frame& frame, bool newFrame);
  void drawOutput(Stack& stack, const Frame& frame);
  /// Asks the first `locate` pass about each query, and waits once for all the answers.
  std::vector<Located> locate(Stack& stack, Frame frame, std::span<const Query> queries);
  void findTexture(const TextureUse& use, const Frame& frame, const Viewport& viewport, TextureState& state) {
    shared_.findTexture(use, frame, viewport, state);
  }
  void releaseCompiled() { shared_.releaseCompiled(); }
  /// Makes `slot` a place for a finished picture. One that it holds already is rescaled.
  void shapeOutput(std::unique_ptr<gl::Target>& slot, glm::ivec2 size) { device_.shape(slot, {size}, true); }

 private:
  void plan(Stack& stack, const Frame& frame) const;
  gl::TargetShape shapeOf(const Stack& stack, BufferRef buffer) const;
  Prepared checkMemory(const Stack& stack, const Frame& frame) const;
  void shapeBuffers(Stack& stack, int node, bool advances);

  gl::Device device_;
  SharedObjects shared_{device_};
  /// A row for each answer of `locate`.
  std::unique_ptr<gl::Target> answers_;
};

}  // namespace hero
