// One context's state. Every binding goes through here, so that a call that would change nothing is not made.
#pragma once

#include <array>
#include <glm/vec4.hpp>
#include <memory>

#include "gl/texture.h"

namespace hero::gl {

class Device {
 public:
  explicit Device(const Capabilities& capabilities) : capabilities_(capabilities) {}

  const Capabilities& capabilities() const { return capabilities_; }

  /// The nearest format that this device can draw into and, if need be, filter and blend.
  Format nearestFormat(Format wanted, bool isFiltered, bool isBlended) const;
  /// Leaves in `slot` a target of this shape. With `keep`, the old picture is rescaled into it; otherwise it is zero.
  void shape(std::unique_ptr<Target>& slot, const TargetShape& shape, bool keep);
  /// Of a flat target.
  std::unique_ptr<Target> copy(const Target& original);
  /// Leaves the texture bound, for the host to upload into.
  void bindForUpload(Texture& texture);
  /// A null `texture` reads black.
  void bindSampler(int unit, BufferKind kind, Texture* texture, Sampling sampling);
  /// Makes the unit read as transparent.
  void bindClearPicture(int unit);
  /// A null `target` is the canvas. `layer` is a cube's face or a volume's slice.
  void bindTarget(const Target* target, glm::ivec2 corner, glm::ivec2 size, int layer = 0);
  void useProgram(GLuint program);
  /// `fade` is the share of the new colour in `Blend::Fade`.
  void setBlend(Blend blend, float fade);
  /// Its corner and its size, or zero for none.
  void setScissor(glm::ivec4 part);
  void setSolid(bool cullsBackFaces, bool testsDepth);
  /// To be called when an object has been made, as GL may have given it the name of one that is thought to be bound.
  void forgetBindings();

 private:
  void bindTexture(int unit, BufferKind kind, GLuint texture, bool activate);
  void allocate(Target& target);
  void blit(const Target& from, Target& to);

  Capabilities capabilities_;
  std::array<Object, 6> samplers_;
  Object clearPicture_;
  Format targetFormat_ = Format::Byte;
  bool blends_ = false;
  /// Whose factors are set, whether or not blending is on.
  Blend blend_ = Blend::None;
  bool cullsBackFaces_ = false;
  bool testsDepth_ = false;
  bool scissors_ = false;
  GLuint activeUnit_ = 0;
  std::array<GLuint, kMaxSamplers> boundSamplers_{};
  /// By kind, and then by unit.
  std::array<std::array<GLuint, kMaxSamplers>, 3> boundTextures_{};
  GLuint framebuffer_ = 0;
  GLuint program_ = 0;
  glm::ivec4 viewport_{0};
};

}  // namespace hero::gl
