// The GL objects that all elements share: programs, and the textures of images. Each goes with its last user.
#pragma once

#include "engine/frame.h"
#include "engine/stack.h"
#include "gl/device.h"

namespace hero {

class SharedObjects {
 public:
  explicit SharedObjects(gl::Device& device) : device_(device) {}

  /// The program of `row`, which is added to `held` if it is not there. `isNew` if it has only now begun to compile.
  gl::Program& findProgram(gl::Program::Row row, Programs& held, bool& isNew);
  /// Lets go of the programs that have finished compiling.
  void releaseCompiled();
  /// Whether some variant of the pass is ready.
  bool hasCompiled(const Pass& pass) const;
  /// Makes `state.texture` hold the media's present pixels, and no more of them than `viewport` can show.
  void findTexture(const TextureUse& use, const Frame& frame, const Viewport& viewport, TextureState& state);

 private:
  struct Picture {
    /// Stands for the media, the size and the gamut.
    Hash key;
    std::weak_ptr<gl::Texture> texture;
  };

  gl::Device& device_;
  std::vector<std::weak_ptr<gl::Program>> programs_;
  /// Chromium fills the console with warnings about a program that is deleted while it compiles in the background.
  Programs compiling_;
  std::vector<Picture> pictures_;
};

}  // namespace hero
