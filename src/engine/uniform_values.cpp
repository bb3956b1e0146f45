#include "engine/uniform_values.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <span>

#include "core/camera.h"

namespace hero {
namespace {

/// 24 bits, which a float holds exactly. Fractions count, as `Math.random()` is a likely seed.
double foldSeed(double seed) {
  constexpr Hash kBits = 0xffffff;
  const bool fits = seed >= 0 && seed <= kBits && seed == std::floor(seed);
  return fits ? seed : static_cast<double>(mix(mix(0, std::bit_cast<Hash>(seed)), 0) & kBits);
}

}  // namespace

void UniformValues::put(double x, double y, double z, double w) {
  // A shorter uniform's next item overwrites the components that it does not have.
  float* item = &data_[size_t{1} * count_++ * components_];
  item[0] = static_cast<float>(x);
  item[1] = static_cast<float>(y);
  item[2] = static_cast<float>(z);
  item[3] = static_cast<float>(w);
}

void UniformValues::putAll(const glm::vec4* items, int count) {
  for (const glm::vec4& item : std::span(items, count)) put(item.x, item.y, item.z, item.w);
}

Value UniformValues::valueOf(const Uniform& uniform) const {
  if (uniform.source == Source::Parameter) return node().values[uniform.index];
  if (uniform.source != Source::Phase) return {};
  const double wrap = node().module->phases[uniform.index].wrap;
  const glm::dvec2 position = state().phases[uniform.index].at(frame_.activity->time(), wrap);
  return {position.x, position.y};
}

gl::Texture* UniformValues::texture(const Uniform& uniform) const {
  if (uniform.source == Source::Texture) return state().textures[uniform.index].texture.get();
  if (uniform.source != Source::Read && uniform.source != Source::Port) return nullptr;
  if (uniform.source == Source::Port && uniform.index == static_cast<int>(Port::Outgoing)) return frame_.outgoing;
  const BufferRef read = uniform.source == Source::Read ? BufferRef{place.node, uniform.index}
                                                        : stack_.plan.nodes[place.node].inputs[uniform.index];
  if (!read || !stack_.plan.nodes[read.node].fills(read.buffer)) return nullptr;
  gl::Target* target = stack_.states[read.node].buffers[read.buffer].readable();
  return target != nullptr ? &target->texture : nullptr;
}

Sampling UniformValues::sampling(const Uniform& uniform) const {
  return uniform.source == Source::Texture ? node().textures[uniform.index].sampling : uniform.sampling;
}

void UniformValues::putChannels(const Pass& pass, Input input) {
  for (const Uniform& uniform : pass.uniforms) {
    if (uniform.scalar != Scalar::Sampler || count_ == 4) continue;
    const gl::Texture* read = texture(uniform);
    if (input == Input::ChannelResolution) {
      read != nullptr ? put(read->size.x, read->size.y, read->slices) : put(0);
    } else {
      put(uniform.source == Source::Texture ? state().textures[uniform.index].media.time : 0);
    }
  }
}

void UniformValues::putAudio() {
  const BufferRef spectrum = stack_.plan.nodes[place.node][Port::Spectrum];
  if (!spectrum) return;
  const MediaState& sound = stack_.states[spectrum.node].textures.front().media;
  put(sound.bass, sound.middle, sound.treble);
}

void UniformValues::putInput(const Pass& pass, Input input) {
  const Activity& activity = *frame_.activity;
  const Look& look = stack_.look();
  const NodePlan& plan = stack_.plan.nodes[place.node];
  const glm::vec2 pixels = plan.adapts ? frame_.sceneSize : frame_.size;
  const glm::vec2 pointer = activity.pointer.position();
  const Composition& composition = frame_.composition ? *frame_.composition : look.composition;
  const double stepRate = node().module->stepsPerSecond;
  // clang-format off
  switch (input) {
    case Input::Resolution: return put(place.resolution.x, place.resolution.y, 1);
    case Input::Size: return put(frame_.cssSize.x, frame_.cssSize.y, 1);
    case Input::Time: return put(activity.time());
    case Input::TimeDelta: return put(pass.isStepped ? 1 / stepRate : activity.clock.delta);
    case Input::FrameRate: return put(pass.isStepped ? stepRate : 1 / activity.clock.interval);
    case Input::Frame: return put(pass.isStepped ? state().steps : state().frame);
    case Input::Seed: return put(foldSeed(look.seed));
    case Input::Colors:
    case Input::ColorsLab:
      for (const glm::vec3& stop : input == Input::Colors ? look.palette.stops : look.palette.labStops) {
        put(stop.x, stop.y, stop.z, 1);
      }
      return;
    case Input::ColorCount: return put(look.palette.count);
    case Input::Brand: return putAll(&look.palette.brand, 1);
    case Input::BrandLab: return put(look.palette.brandLab.x, look.palette.brandLab.y, look.palette.brandLab.z);
    case Input::Light: return put(look.light);
    case Input::Taps: return putAll(activity.taps.slots().data(), TapRing::kSlots);
    case Input::TapCount: return put(activity.taps.liveCount());
    case Input::Wipes: return putAll(activity.wipes.points().data(), WipeTrail::kPoints);
    case Input::WipeCount: return put(activity.wipes.liveCount());
    case Input::Mouse: return put(activity.pointer.mouse(pixels));
    case Input::Pointer: return put(1.0 * pointer.x * pixels.x, 1.0 * pointer.y * pixels.y);
    case Input::PointerUv: return put(pointer.x, pointer.y);
    case Input::Hover: return put(activity.hover.position().x, activity.hover.position().y);
    case Input::HoverVelocity: return put(activity.hover.velocity().x, activity.hover.velocity().y);
    case Input::Presence: return put(activity.hover.presence());
    case Input::Focus: return putAll(&composition.focus, 1);
    case Input::Calm: return putAll(&composition.calm, 1);
    case Input::Around: return put(composition.around);
    case Input::Composed: return put(composition.composed);
    case Input::Scroll: return put(activity.scroll.progress(), activity.scroll.velocity());
    case Input::Audio: return putAudio();
    case Input::Date: return put(frame_.element->date());
    case Input::ChannelResolution:
    case Input::ChannelTime: return putChannels(pass, input);
    case Input::ViewProjection: return putMatrix(viewProjection(frame_.cssSize));
    case Input::Eye: return put(0, 0, kEyeDistance, 1);
    case Input::Layer: return put(place.layer);
    case Input::Repeat: return put(place.repeat);
    case Input::Query: return put(frame_.query.x, frame_.query.y);
    case Input::TapLightCount: return put(look.hasTapLights && plan.precedesEffects ? activity.taps.liveCount() : 0);
    case Input::Opaque: return put(plan.opaque);
    case Input::TakesGrain: return put(plan.takesGrain);
    case Input::NeedsCopy: return put(plan.needsCopy);
    case Input::Unmixed: return put(plan.unmixed);
    case Input::Fade: return put(frame_.fade);
    case Input::ElementShare: return put(frame_.elementShare.x, frame_.elementShare.y);
  }
  // clang-format on
}

Hash UniformValues::evaluate(const Pass& pass, const Uniform& uniform) {
  components_ = std::min(uniform.components, 4);
  count_ = 0;
  if (uniform.source == Source::Input) {
    putInput(pass, static_cast<Input>(uniform.index));
  } else if (uniform.source == Source::Rotate) {
    glm::mat4 matrix(1);
    for (const auto& turn : uniform.turns) {
      if (turn.angle != kNone) rotateAboutAxis(matrix, turn.axis, valueOf(pass.uniforms[turn.angle])[0]);
    }
    putMatrix(matrix);
  } else {
    uniform.scalar == Scalar::Sampler ? put(uniform.unit) : put(valueOf(uniform));
  }
  const int least = uniform.components == 16 ? 4 : 1;
  while (count_ < least) put(0);
  if (!uniform.isArray) count_ = least;
  Hash fingerprint = 1;
  for (int i = 0; i < count_ * components_; ++i) fingerprint = mix(fingerprint, std::bit_cast<std::uint32_t>(data_[i]));
  return fingerprint;
}

bool UniformValues::isOn(int node, const Pass& pass, const Uniform& uniform) {
  place.node = node;
  // The plan comes before any upload.
  if (uniform.source == Source::Texture) return state().textures[uniform.index].media.picture != 0;
  if (uniform.scalar == Scalar::Sampler) return texture(uniform) != nullptr;
  evaluate(pass, uniform);
  return std::any_of(data_, data_ + components_, [](float component) { return component != 0; });
}

}  // namespace hero
