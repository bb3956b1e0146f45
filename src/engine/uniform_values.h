// Works out each uniform's value for one frame. It makes no GL call.
#pragma once

#include <glm/mat4x4.hpp>

#include "engine/frame.h"
#include "engine/stack.h"

namespace hero {

/// Where in a frame a pass is being drawn.
struct DrawPlace {
  int node = 0;
  /// Of the buffer that is being drawn.
  glm::ivec2 resolution{1};
  int layer = 0;
  int repeat = 0;
  /// The texture unit of the pass's first sampler.
  int firstUnit = 0;
};

class UniformValues final : public Conditions {
 public:
  UniformValues(const Stack& stack, const Frame& frame) : stack_(stack), frame_(frame) {}

  /// Packs the value into `data()` and returns its fingerprint. A sampler's value is its texture unit.
  Hash evaluate(const Pass& pass, const Uniform& uniform);
  const float* data() const { return data_; }
  int count() const { return count_; }

  /// What a sampler reads, or null.
  gl::Texture* texture(const Uniform& uniform) const;
  Sampling sampling(const Uniform& uniform) const;
  bool isOn(int node, const Pass& pass, const Uniform& uniform) override;

  DrawPlace place;

 private:
  const Node& node() const { return stack_.look().nodes[place.node]; }
  const Viewport& viewport() const { return stack_.viewportOf(place.node); }
  const NodeState& state() const { return stack_.states[place.node]; }

  void put(double x, double y = 0, double z = 0, double w = 0);
  void put(const Value& value) { put(value[0], value[1], value[2], value[3]); }
  void putAll(const glm::vec4* items, int count);
  void putMatrix(const glm::mat4& matrix) { putAll(&matrix[0], 4); }
  void putPlaces(const glm::vec4* items, int count);
  void putPoint(glm::vec2 point) { put(point.x, point.y); }
  glm::mat3 mapTo(Port port) const;
  void putInput(const Pass& pass, Input input);
  void putChannels(const Pass& pass, Input input);
  void putAudio();
  void putPalette(Input input);
  Value parameterValue(int index) const;
  Value valueOf(const Uniform& uniform) const;

  const Stack& stack_;
  const Frame& frame_;
  int components_ = 0;
  int count_ = 0;
  float data_[4 * WipeTrail::kPoints];
};

}  // namespace hero
