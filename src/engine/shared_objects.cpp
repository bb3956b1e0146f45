#include "engine/shared_objects.h"

#include <glm/geometric.hpp>

#include "core/resolution.h"

namespace hero {
namespace {

/// Halved for as long as it still covers the picture. Whole halvings let like elements share it, also through a resize.
glm::ivec2 uploadSize(const TextureUse& use, const MediaState& media, const Viewport& viewport, double maxSide) {
  const glm::ivec2 picture = viewport.fullSize;
  const glm::vec2 own(media.width, media.height);
  double scale = 1;
  const float elementWidth = glm::length(glm::vec2(viewport.fromElement[0]) * glm::vec2(picture));
  const double mostScale = maxSide / std::max(media.width, media.height);
  if (media.isVector != 0) scale = std::max(scale, std::min(elementWidth / media.width, mostScale));
  if (use.fitsPicture && media.scalable != 0) {
    while (media.width * scale >= 2 * picture.x && media.height * scale >= 2 * picture.y) scale /= 2;
  }
  return scaledSize(own, scale);
}

}  // namespace

gl::Program& SharedObjects::findProgram(gl::Program::Row row, Programs& held, bool& isNew) {
  const Hash key = gl::Program::keyOf(row);
  isNew = false;
  for (const auto& program : held) {
    if (program->key == key) return *program;
  }
  std::erase_if(programs_, [](const auto& each) { return each.expired(); });
  for (const auto& shared : programs_) {
    if (shared.lock()->key == key) return *held.emplace_back(shared.lock());
  }
  isNew = true;
  programs_.push_back(held.emplace_back(std::make_shared<gl::Program>(row, device_.capabilities().handheld != 0)));
  if (device_.capabilities().parallelCompile != 0) compiling_.push_back(held.back());
  device_.forgetBindings();
  return *held.back();
}

void SharedObjects::releaseCompiled() {
  std::erase_if(compiling_, [](const auto& program) { return !program->isCompiling(); });
}

bool SharedObjects::hasCompiled(const Pass& pass) const {
  return std::ranges::any_of(programs_, [&](const auto& each) {
    const auto program = each.lock();
    return program && program->has(pass) && !program->waiting();
  });
}

void SharedObjects::findTexture(const TextureUse& use, const Frame& frame, const Viewport& viewport,
                                TextureState& state) {
  if (state.media.picture == 0) return state.texture.reset();
  const glm::ivec2 size = uploadSize(use, state.media, viewport, device_.capabilities().maxSide);
  const Gamut gamut = use.options.isPhoto != 0 ? frame.gamut : Gamut::Srgb;
  const Hash key = mix(mix(mix(0, bytesOf(state.media.picture)), bytesOf(size)), bytesOf(gamut));
  const Hash version = mix(key, bytesOf(state.media.version));
  if (state.texture && state.texture->version == version) return;

  std::erase_if(pictures_, [](const Picture& each) { return each.texture.expired(); });
  const auto shared = std::ranges::find(pictures_, key, &Picture::key);
  if (shared != pictures_.end()) {
    state.texture = shared->texture.lock();
  } else {
    state.texture = std::make_shared<gl::Texture>();
    state.texture->kind = use.kind;
    state.texture->size = size;
    state.texture->slices = std::max(static_cast<int>(state.media.slices), 1);
    pictures_.push_back({key, state.texture});
  }
  if (std::exchange(state.texture->version, version) == version) return;
  device_.bindForUpload(*state.texture);
  // No other element may take it for filled.
  if (!frame.element->uploadMedia(use.number(), size, gamut)) std::exchange(state.texture, {})->version = 0;
}

}  // namespace hero
