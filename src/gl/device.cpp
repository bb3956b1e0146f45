#include "gl/device.h"

#include <algorithm>
#include <utility>

namespace hero::gl {
namespace {

constexpr GLuint kUnknown = ~0U;

template <typename T>
bool change(T& known, T wanted) {
  return std::exchange(known, wanted) != wanted;
}

void setEnabled(GLenum capability, bool enabled) { enabled ? glEnable(capability) : glDisable(capability); }

GLenum bindingPoint(BufferKind kind) {
  return kind == BufferKind::Flat ? GL_TEXTURE_2D : kind == BufferKind::Cube ? GL_TEXTURE_CUBE_MAP : GL_TEXTURE_3D;
}

}  // namespace

Format Device::nearestFormat(Format wanted, bool isFiltered, bool isBlended) const {
  const bool hasFloat = capabilities_.floatTargets != 0 && (!isFiltered || capabilities_.floatFilter != 0) &&
                        (!isBlended || capabilities_.floatBlend != 0);
  if (wanted == Format::Float && hasFloat) return Format::Float;
  return wanted != Format::Byte && capabilities_.halfTargets != 0 ? Format::Half : Format::Byte;
}

void Device::allocate(Target& target) {
  constexpr GLint kFormats[] = {GL_RGBA8, GL_RGBA16F, GL_RGBA32F};
  const auto [size, format, hasDepth, kind, layers] = target.shape;
  const GLint stored = kFormats[static_cast<int>(format)];
  const GLenum type = format == Format::Byte ? GL_UNSIGNED_BYTE : GL_FLOAT;
  target.texture.kind = kind;
  target.texture.size = size;
  target.texture.slices = kind == BufferKind::Volume ? layers : 1;
  bindForUpload(target.texture);
  if (kind == BufferKind::Volume)
    glTexImage3D(GL_TEXTURE_3D, 0, stored, size.x, size.y, layers, 0, GL_RGBA, type, nullptr);
  for (int face = 0; face < layers && kind != BufferKind::Volume; ++face) {
    const GLenum image = kind == BufferKind::Cube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + face : GL_TEXTURE_2D;
    glTexImage2D(image, 0, stored, size.x, size.y, 0, GL_RGBA, type, nullptr);
  }
  target.framebuffer.create(glGenFramebuffers, glDeleteFramebuffers);
  bindTarget(&target, {0, 0}, size);
  if (kind != BufferKind::Flat) return;
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target.texture.name, 0);
  if (!hasDepth) return;
  bindForUpload(target.depth);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, size.x, size.y, 0, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, nullptr);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, target.depth.name, 0);
}

void Device::shape(std::unique_ptr<Target>& slot, const TargetShape& shape, bool keep) {
  if (slot && slot->shape == shape) return;
  const std::unique_ptr<Target> old = std::exchange(slot, std::make_unique<Target>());
  slot->shape = shape;
  allocate(*slot);
  // WebGL zeroes new storage, but GLES does not.
  glClearColor(0, 0, 0, 0);
  for (int layer = 0; layer < shape.layers; ++layer) {
    bindTarget(slot.get(), {0, 0}, shape.size, layer);
    glClear(GL_COLOR_BUFFER_BIT);
  }
  // GL copies between the two float formats, but not between those and bytes.
  if (!keep || !old || (old->shape.format == Format::Byte) != (shape.format == Format::Byte)) return;
  blit(*old, *slot);
}

std::unique_ptr<Target> Device::copy(const Target& original) {
  std::unique_ptr<Target> twin;
  shape(twin, original.shape, false);
  blit(original, *twin);
  return twin;
}

void Device::blit(const Target& from, Target& to) {
  for (int layer = 0; layer < std::min(from.shape.layers, to.shape.layers); ++layer) {
    // Binding is what attaches a layer.
    bindTarget(&from, {0, 0}, from.shape.size, layer);
    bindTarget(&to, {0, 0}, to.shape.size, layer);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from.framebuffer);
    // Floats are often a shader's packed state, of which a mean would be nonsense.
    glBlitFramebuffer(0, 0, from.shape.size.x, from.shape.size.y, 0, 0, to.shape.size.x, to.shape.size.y,
                      GL_COLOR_BUFFER_BIT, from.shape.format == Format::Float ? GL_NEAREST : GL_LINEAR);
  }
  to.texture.version = mix(from.texture.version, bytesOf(to.shape.size));
  forgetBindings();
}

void Device::bindTexture(int unit, BufferKind kind, GLuint texture, bool activate) {
  const bool rebinds = change(boundTextures_[static_cast<int>(kind)][unit], texture);
  if ((rebinds || activate) && change<GLuint>(activeUnit_, unit)) glActiveTexture(GL_TEXTURE0 + unit);
  if (rebinds) glBindTexture(bindingPoint(kind), texture);
}

void Device::bindForUpload(Texture& texture) {
  if (texture.name == 0) {
    texture.name.create(glGenTextures, glDeleteTextures);
    forgetBindings();
  }
  bindTexture(0, texture.kind, texture.name, true);
}

void Device::bindSampler(int unit, BufferKind kind, Texture* texture, Sampling sampling) {
  const bool needsMipmaps =
      texture != nullptr && sampling.filter == Filter::Mipmap && change(texture->mipmapVersion, texture->version + 1);
  bindTexture(unit, kind, texture != nullptr ? texture->name : 0U, needsMipmaps);
  if (needsMipmaps) glGenerateMipmap(bindingPoint(kind));

  const int filter = static_cast<int>(sampling.filter);
  Object& sampler = samplers_[sampling.key()];
  if (sampler == 0) {
    constexpr GLint kFilters[] = {GL_NEAREST, GL_LINEAR, GL_LINEAR_MIPMAP_LINEAR};
    sampler.create(glGenSamplers, glDeleteSamplers);
    glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, kFilters[filter]);
    glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, kFilters[filter != 0]);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R}) {
      glSamplerParameteri(sampler, axis, sampling.repeat ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    }
  }
  if (change<GLuint>(boundSamplers_[unit], sampler)) glBindSampler(unit, sampler);
}

void Device::bindClearPicture(int unit) {
  const bool isNew = clearPicture_ == 0;
  if (isNew) {
    clearPicture_.create(glGenTextures, glDeleteTextures);
    forgetBindings();
  }
  bindTexture(unit, BufferKind::Flat, clearPicture_, isNew);
  constexpr GLubyte kPixel[4] = {};
  if (isNew) glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, kPixel);
}

void Device::bindTarget(const Target* target, glm::ivec2 corner, glm::ivec2 size, int layer) {
  if (change<GLuint>(framebuffer_, target != nullptr ? target->framebuffer : 0U)) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
  }
  if (change(viewport_, glm::ivec4(corner, size))) glViewport(corner.x, corner.y, size.x, size.y);
  targetFormat_ = target != nullptr ? target->shape.format : Format::Byte;
  const BufferKind kind = target != nullptr ? target->shape.kind : BufferKind::Flat;
  if (kind == BufferKind::Cube) {
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_CUBE_MAP_POSITIVE_X + layer,
                           target->texture.name, 0);
  } else if (kind == BufferKind::Volume) {
    glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, target->texture.name, 0, layer);
  }
}

void Device::useProgram(GLuint program) {
  if (change(program_, program)) glUseProgram(program);
}

void Device::setBlend(Blend blend, float fade) {
  // By `Blend`: the factors of the new colour and of the old.
  constexpr GLenum kFactors[][2] = {{GL_ONE, GL_ZERO},
                                    {GL_ONE, GL_ONE},
                                    {GL_ONE, GL_ONE_MINUS_SRC_COLOR},
                                    {GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
                                    {GL_ZERO, GL_SRC_ALPHA},
                                    {GL_ONE, GL_ONE},
                                    {GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA}};
  if (blend == Blend::Fade) glBlendColor(0, 0, 0, fade);
  // llvmpipe generates a program's code twice over unless blending is on, even with factors that change nothing.
  const bool blends = blend != Blend::None || (capabilities_.software != 0 && targetFormat_ != Format::Float);
  if (change(blends_, blends)) setEnabled(GL_BLEND, blends);
  if (!blends) return;
  const Blend before = std::exchange(blend_, blend);
  if (blend == before) return;
  if (blend == Blend::Max || before == Blend::Max) glBlendEquation(blend == Blend::Max ? GL_MAX : GL_FUNC_ADD);
  const GLenum* factors = kFactors[static_cast<int>(blend)];
  glBlendFunc(factors[0], factors[1]);
}

void Device::setScissor(glm::ivec4 part) {
  if (change(scissors_, part.z > 0)) setEnabled(GL_SCISSOR_TEST, scissors_);
  if (scissors_) glScissor(part.x, part.y, part.z, part.w);
}

void Device::setSolid(bool cullsBackFaces, bool testsDepth) {
  if (change(cullsBackFaces_, cullsBackFaces)) setEnabled(GL_CULL_FACE, cullsBackFaces);
  if (change(testsDepth_, testsDepth)) setEnabled(GL_DEPTH_TEST, testsDepth);
}

void Device::forgetBindings() {
  for (auto& units : boundTextures_) units.fill(kUnknown);
  framebuffer_ = program_ = kUnknown;
}

}  // namespace hero::gl
