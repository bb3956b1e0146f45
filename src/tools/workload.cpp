#include "tools/workload.h"

#include <set>

namespace hero {
namespace {

class PassCounter final : public PassObserver {
 public:
  void drew(const Node& /*node*/, const Pass& /*pass*/) override {
    GLint target = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &target);
    ++work.passes;
    work.targetSwitches += std::exchange(lastTarget_, target) != target;
  }

  Workload work;

 private:
  GLint lastTarget_ = -1;
};

int countPrograms(const Stack& stack) {
  std::set<const gl::Program*> programs;
  for (const PassRef pass : stack.passesThatRun()) programs.insert(stack.programOf(pass).program);
  return static_cast<int>(programs.size());
}

/// Of buffers and images, without mipmaps and without the canvas.
double countTextureBytes(const Stack& stack) {
  double bytes = 0;
  for (const NodeState& state : stack.states) {
    for (const BufferState& buffer : state.buffers) {
      for (const gl::Target* target : {buffer.current.get(), buffer.lastFrame.get(), buffer.spare.get()}) {
        if (target != nullptr) bytes += target->shape.bytes();
      }
    }
    for (const TextureState& image : state.textures) {
      if (image.texture) bytes += 4.0 * image.texture->size.x * image.texture->size.y * image.texture->slices;
    }
  }
  return bytes;
}

}  // namespace

Workload countWork(HeadlessHero& hero) {
  Stack* stack = hero.view.stacks().newest();
  if (stack == nullptr) return {};
  PassCounter counter;
  stack->observer = &counter;
  hero.view.advance(1.0 / 60);
  hero.draw();
  // A stack that fails to compile is gone.
  if (hero.view.stacks().present() != stack) return {};
  stack->observer = nullptr;
  counter.work.programs = countPrograms(*stack);
  counter.work.textureBytes = countTextureBytes(*stack);
  return counter.work;
}

}  // namespace hero
