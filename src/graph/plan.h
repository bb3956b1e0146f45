// Compiles a look's graph to passes: which of them a frame needs, and which buffer each sampler reads. It makes no GL
// call, and allocates only the first time.
#pragma once

#include "graph/look.h"

namespace hero {

struct BufferRef {
  int node = kNone;
  int buffer = kNone;

  explicit operator bool() const { return node != kNone; }
  bool operator==(const BufferRef&) const = default;
};

/// What a node hands on.
struct PlannedPicture {
  BufferRef image;
  /// The node that has added the lights, for as long as a reader can still have them apart.
  int lights = kNone;
  bool isOpaque = false;
  /// It is a scene's own output, not premultiplied yet.
  bool isStraight = false;
  /// The layer whose grain has just been added.
  int grainOf = kNone;
};

struct NodePlan {
  struct Step {
    bool runs = false;
    /// A bit for each of the pass's `switch` uniforms, in the order of their declarations.
    unsigned switches = 0;
  };

  struct BufferPlan {
    /// The first pass that draws into it, if any does.
    int firstPass = kNone;
    bool needed = false;
    bool hasDepth = false;
    bool isBlended = false;
    /// Something reads it with another filter than `nearest`.
    bool isFiltered = false;
  };

  const BufferRef& operator[](Port port) const { return inputs[static_cast<int>(port)]; }
  bool fills(int buffer) const { return buffer != kNone && buffers[buffer].firstPass != kNone; }

  std::array<Step, kMaxPasses> steps;
  std::array<BufferPlan, kMaxPasses> buffers;
  std::array<BufferRef, kPortCount> inputs;
  PlannedPicture output;
  /// Something that it draws reaches the output.
  bool isNeeded = false;
  /// The values of the inputs of these names.
  bool opaque = false;
  bool takesGrain = false;
  bool needsCopy = false;
  /// Whose taps' lights it can have apart from the picture.
  int lights = kNone;
  /// Nothing is drawn between it and the grain.
  bool mayTakeGrain = false;
  /// It is a scene whose alpha does not count, and is kept at 1.
  bool masksAlpha = false;
  /// Adaptive quality may give it fewer pixels than the output.
  bool adapts = true;
};

class Conditions {
 public:
  /// Whether a uniform is not zero, or a texture has arrived. The plan itself knows about buffers.
  virtual bool isOn(int node, const Pass& pass, const Uniform& uniform) = 0;

 protected:
  ~Conditions() = default;
};

/// What the plan must know of where the picture goes.
struct Destination {
  /// It lies among other pictures, which must not be cleared, and gl_FragCoord does not start at zero.
  bool isShared = false;
  /// Adaptive quality has made the scene smaller than the output.
  bool isLargerThanScene = false;
};

struct Plan {
  struct Answer {
    int node;
    const Pass* pass;
    const Uniform* uniform;
    bool isOn;
  };

  /// Compiles again only if something that the last plan rested on has changed. Returns whether it has.
  /// `look` must always have the same structure.
  bool update(const Look& look, Conditions& conditions, Destination destination);

  /// Whether the buffer is drawn straight into the output, and needs no memory of its own.
  bool isOutput(BufferRef buffer) const { return buffer == direct || buffer == finished; }

  std::vector<NodePlan> nodes;
  /// The last picture, if the finish can draw over it in place.
  BufferRef direct;
  BufferRef finished;
  /// What it rests on: the conditions that it has asked about, and all else.
  std::vector<Answer> answers;
  Hash premises = 0;
};

}  // namespace hero
