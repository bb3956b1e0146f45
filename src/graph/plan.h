// Decides which passes of a look a frame needs, and which textures each module gets. It makes no GL call, and allocates
// only the first time.
#pragma once

#include "graph/look.h"

namespace hero {

struct BufferRef {
  int node = kNone;
  int buffer = kNone;

  explicit operator bool() const { return node != kNone; }
  bool operator==(const BufferRef&) const = default;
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

  const BufferRef& operator[](Port which) const { return inputs[static_cast<int>(which)]; }
  bool fills(int buffer) const { return buffer != kNone && buffers[buffer].firstPass != kNone; }

  std::array<Step, kMaxPasses> steps;
  std::array<BufferPlan, kMaxPasses> buffers;
  std::array<BufferRef, kPortCount> inputs;
  /// The values of the inputs of these names.
  bool opaque = false;
  bool takesGrain = false;
  /// No effect has drawn yet, so the lights are still apart from the picture.
  bool precedesEffects = true;
  bool needsCopy = false;
  double unmixed = 0;
  /// It comes before the first crisp effect, so adaptive quality may give it fewer pixels than the output.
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
  void make(const Look& look, Conditions& conditions, Destination destination);

  /// Whether the buffer is drawn straight into the output, and needs no memory of its own.
  bool isOutput(BufferRef buffer) const { return buffer == direct || buffer == finished; }

  std::vector<NodePlan> nodes;
  /// The last picture, if the finish can draw over it in place.
  BufferRef direct;
  BufferRef finished;
  /// A scene's image whose alpha does not count, and is kept at 1.
  BufferRef alphaMasked;
};

/// Whether an effect that is on draws a pattern which needs all the screen's pixels.
bool isCrisp(const Look& look);

}  // namespace hero
