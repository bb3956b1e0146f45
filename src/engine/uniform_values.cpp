#include "engine/uniform_values.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <glm/matrix.hpp>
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

/// A slide's own `object-fit` and `object-position` take the place of these parameters.
Value croppedAs(const MediaState& slide, Text parameter, const Value& value) {
  if (slide.hasFit != 0 && parameter == "image-fit") return {slide.fit};
  if (slide.hasFit != 0 && parameter == "image-zoom") return {slide.zoom * value[0]};
  return slide.hasFocus != 0 && parameter == "image-focus" ? Value{slide.focusX, slide.focusY} : value;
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

/// Each item begins with a place on the element.
void UniformValues::putPlaces(const glm::vec4* items, int count) {
  for (const glm::vec4& item : std::span(items, count)) {
    const glm::vec2 own = viewport().place(item);
    put(own.x, own.y, item.z, item.w);
  }
}

/// From a place in this node's picture to the same place in the one that it reads.
glm::mat3 UniformValues::mapTo(Port port) const {
  const int other = node().input(port).node;
  const bool isSame = other == kNone || stack_.viewportOf(other).fromElement == viewport().fromElement;
  return isSame ? glm::mat3(1) : stack_.viewportOf(other).fromElement * glm::inverse(viewport().fromElement);
}

Value UniformValues::parameterValue(int index) const {
  const Parameter& parameter = node().module->parameters[index];
  const Value& value = node().values[index];
  if (parameter.kind == Kind::Color) {
    const glm::vec3 color = inGamut(glm::vec3(value[0], value[1], value[2]), frame_.gamut);
    return {color.r, color.g, color.b, value[3]};
  }
  const std::vector<TextureUse>& textures = node().textures;
  const auto slide = std::ranges::find_if(textures, &TextureUse::isSlide);
  return slide == textures.end() ? value
                                 : croppedAs(state().textures[slide - textures.begin()].media, parameter.name, value);
}

void UniformValues::putPalette(Input input) {
  const Palette palette = stack_.look().layers[node().layer].palette.inGamut(frame_.gamut);
  if (input == Input::Brand) return putAll(&palette.brand, 1);
  if (input == Input::BrandLab) return put(palette.brandLab.x, palette.brandLab.y, palette.brandLab.z);
  for (const glm::vec3& stop : input == Input::Colors ? palette.stops : palette.labStops)
    put(stop.x, stop.y, stop.z, 1);
}

Value UniformValues::valueOf(const Uniform& uniform) const {
  if (uniform.source == Source::Parameter) return parameterValue(uniform.index);
  if (uniform.source != Source::Phase) return {};
  const PhaseRule& rule = node().module->phases[uniform.index];
  const Phase& phase = state().phases[uniform.index];
  const double loop = node().module->loops && rule.closes ? stack_.look().layers[node().layer].loop : 0;
  const glm::dvec2 distance = phase.velocity() * loop;
  const glm::dvec2 position = distance == glm::dvec2(0)
                                  ? phase.at(stack_.timeOf(node(), *frame_.activity), rule.wrap)
                                  : closedPath(distance, rule.wrap, stack_.loopShare(node(), *frame_.activity));
  return {position.x, position.y, distance.x};
}

gl::Texture* UniformValues::texture(const Uniform& uniform) const {
  if (uniform.source == Source::Texture) return state().textures[uniform.index].texture.get();
  if (uniform.source != Source::Read && uniform.source != Source::Port) return nullptr;
  if (uniform.reads(Port::From) && node().input(Port::From).node == kNone) return frame_.outgoing;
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
  const Layer& layer = look.layers[node().layer];
  const NodePlan& plan = stack_.plan.nodes[place.node];
  const Viewport& own = viewport();
  const Composition& composition = own.composition;
  const glm::vec2 pixels = plan.adapts ? own.sceneSize : own.size;
  const double stepRate = node().module->stepsPerSecond;
  // clang-format off
  switch (input) {
    case Input::Resolution: return put(place.resolution.x, place.resolution.y, 1);
    case Input::Size: return put(own.cssSize.x, own.cssSize.y, 1);
    case Input::Time: return put(stack_.timeOf(node(), activity));
    case Input::TimeDelta: return put(pass.isStepped ? 1 / stepRate : activity.timeDelta(layer.id));
    case Input::FrameRate: return put(pass.isStepped ? stepRate : 1 / activity.clock.interval);
    case Input::Frame: return put(pass.isStepped ? state().steps : state().frame);
    case Input::Seed: return put(foldSeed(layer.seed));
    case Input::Colors:
    case Input::ColorsLab:
    case Input::Brand:
    case Input::BrandLab: return putPalette(input);
    case Input::ColorCount: return put(layer.palette.count);
    case Input::Light: return put(layer.light);
    case Input::Taps: return putPlaces(activity.taps.slots().data(), TapRing::kSlots);
    case Input::TapCount: return put(activity.taps.liveCount());
    case Input::Wipes: return putPlaces(activity.wipes.points().data(), WipeTrail::kPoints);
    case Input::WipeCount: return put(activity.wipes.liveCount());
    case Input::Mouse: return put(activity.pointer.mouse(pixels, own.fromElement));
    case Input::Pointer: return putPoint(own.place(activity.pointer.position()) * pixels);
    case Input::PointerUv: return putPoint(own.place(activity.pointer.position()));
    case Input::Hover: return putPoint(own.place(activity.hover.position()));
    case Input::HoverVelocity: return putPoint(own.fromElement * glm::vec3(activity.hover.velocity(), 0));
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
    case Input::ViewProjection: return putMatrix(viewProjection(own.cssSize));
    case Input::Eye: return put(0, 0, kEyeDistance, 1);
    case Input::Layer: return put(place.layer);
    case Input::Repeat: return put(place.repeat);
    case Input::Query: return put(frame_.query.x, frame_.query.y);
    case Input::Loop: return put(stack_.loopShare(node(), activity));
    case Input::FrameShare: return putPoint(own.frameShare);
    case Input::Zoom: return put(own.zoom);
    case Input::ElementShare: return putPoint(frame_.elementShare);
    case Input::ToElement: return putMatrix(glm::inverse(own.fromElement));
    case Input::TapLightCount:
      return put(plan.lights != kNone && look.layers[look.nodes[plan.lights].layer].hasTapLights ? activity.taps.liveCount() : 0);
    case Input::Opaque: return put(plan.opaque);
    case Input::TakesGrain: return put(plan.takesGrain);
    case Input::NeedsCopy: return put(plan.needsCopy);
    case Input::Radii: return putAll(&own.radii, 1);
    case Input::Aspect: return put(own.cssSize.x / own.cssSize.y);
    case Input::Origin: return putPoint(own.place(node().motion.origin));
    case Input::Progress: return put(node().amount, node().motion.speed);
    case Input::NodeAmount: return put(node().amount);
    case Input::Mixes: return put(node().amount < 1);
    case Input::Shows: return put(!layer.showsAtPointer || activity.hover.presence() > 0 || activity.taps.liveCount() > 0);
    case Input::Fade: return put(frame_.fade);
    case Input::ToPrevious: return putMatrix(mapTo(Port::Previous));
    case Input::ToBeneath: return putMatrix(mapTo(Port::Beneath));
    case Input::ToSource: return putMatrix(mapTo(Port::Source));
    case Input::ToMask: return putMatrix(mapTo(Port::Mask));
    case Input::Remaps: return put(mapTo(Port::Previous) != glm::mat3(1));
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
    uniform.scalar == Scalar::Sampler ? put(place.firstUnit + uniform.unit) : put(valueOf(uniform));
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
