// A look that can be drawn: its values as they are just now, and the GL objects that no other stack shares.
#pragma once

#include <memory>

#include "core/easing.h"
#include "engine/viewport.h"
#include "gl/device.h"
#include "gl/mesh.h"
#include "gl/program.h"
#include "gl/texture.h"
#include "graph/plan.h"

namespace hero {

/// For the native profiler and tests.
class PassObserver {
 public:
  virtual void drew(const Node& node, const Pass& pass) = 0;

 protected:
  ~PassObserver() = default;
};

struct BufferState {
  /// What a reader gets. Before this frame's first pass into the buffer, that is the last frame.
  gl::Target* readable() const { return (written ? current : lastFrame).get(); }
  BufferState copy(gl::Device& device) const;

  std::unique_ptr<gl::Target> current;
  std::unique_ptr<gl::Target> lastFrame;
  /// Takes turns with `current` when a pass reads the buffer that it draws.
  std::unique_ptr<gl::Target> spare;
  bool written = false;
};

/// A pass of a look, by its indices.
struct PassRef {
  int node = kNone;
  int pass = kNone;

  explicit operator bool() const { return node != kNone; }
  bool operator==(const PassRef&) const = default;
};

/// Every variant that has been used or is a spare, so that a switch can change with no compiling.
using Programs = std::vector<std::shared_ptr<gl::Program>>;

/// A row of passes that share one program, for as long as the plan allows it.
struct Fusion {
  std::vector<PassRef> passes;
  std::vector<PassVariant> variants;
  Programs programs;
};

/// The program that draws a pass just now. A fused one has other passes too.
struct ProgramUse {
  bool uses(int uniform) const { return program->uses(firstSlot + uniform); }

  gl::Program* program = nullptr;
  /// Where its uniforms and its texture units begin.
  int firstSlot = 0;
  int firstUnit = 0;
  /// The pass that hands it a colour.
  PassRef before = {};
  /// It hands its own on, and so is drawn with the pass after it, and has no buffer.
  bool handsOn = false;
};

struct PassState {
  Programs variants;
  ProgramUse use;
  std::unique_ptr<gl::Mesh> mesh;
  int meshCount = 0;
};

struct TextureState {
  MediaState media;
  /// Shared with all that show the same pixels at the same size.
  std::shared_ptr<gl::Texture> texture;
};

/// One for each node of the look.
struct NodeState {
  /// Its next frame is its first.
  void restart();

  std::vector<Phase> phases;
  std::vector<BufferState> buffers;
  std::vector<PassState> passes;
  std::vector<TextureState> textures;
  /// How many frames it has drawn, and how many fixed steps it has taken.
  int frame = 0;
  int steps = 0;
  /// The part of a step that the clock has run past the last one.
  double stepsOwed = 0;
  /// Of all its passes together, if it draws a buffer more than once.
  Hash signature = 0;
  bool drawn = false;
  /// Which lap of its loop it is drawing.
  double lap = 0;
};

class Stack {
 public:
  Stack(Look look, const Activity& activity);

  /// As it shows now, which in a transition is not yet as it is set.
  const Look& look() const { return look_; }
  /// As it is set, with the typical value of all that follows something.
  const Look& target() const { return to_; }

  /// Moves to the values of `look`. If that takes time, it must have the same discrete values. With `continuous`,
  /// what is moving stays where it is.
  void retarget(const Look& look, const Timing& timing, const Activity& activity, bool continuous);
  /// Returns whether a value has moved.
  bool ease(double seconds, const Activity& activity);
  /// Brings what follows a driver or a loop up to date. Only the `live` activity moves phases and starts laps.
  void drive(const Activity& activity, bool isLive);
  /// Gives its scenes the slides that show. Only `drive` moves the transitions between them.
  void takeSlides(const Activity& activity);
  /// Whether it has a transition of its own to come in by.
  bool hasLookTransition() const { return std::ranges::any_of(look_.nodes, &Node::leadsFromOtherLook); }
  /// Sets that transition, until the next `drive`.
  void showLookTransition(double progress, TransitionMotion motion);
  /// For a picture that gets its edge from the look that takes its place.
  void dropEdge() { look_.nodes.back()["uEdge"] = {}; }
  bool eases() const { return easing_.running(); }

  /// Carries on the motion of the modules that `other` has too, and takes over their simulations. With a `copier`,
  /// `other` keeps a copy of those, and can still be drawn.
  void inherit(Stack& other, const Activity& activity, bool continuous, gl::Device* copier);

  /// So that the programs which both have go on compiling when `other` goes.
  void sharePrograms(const Stack& other);
  /// If `other` differs only in its values, for which no spare and no new row should be compiled.
  void keepProgramsOf(const Stack& other);

  /// Frees all that can be drawn again. Returns whether a simulation is left.
  bool releaseBuffers();
  /// Simulations start again from frame 0.
  void releaseGl();

  bool simulates() const;
  /// Whether one of its colours or photographs needs more than sRGB.
  bool isWide(Element& element) const;
  /// Whether a scene's photograph has arrived.
  bool hasPhoto() const;
  /// Whether its last plan draws the heading's letters in place of the page's.
  bool drawsText() const;
  /// The level of `audio`, if it has one, and whether that plays.
  const MediaState* sound() const;
  /// What a node's shaders get as the time.
  double timeOf(const Node& node, const Activity& activity) const;
  /// How much of its layer's loop has passed.
  double loopShare(const Node& node, const Activity& activity) const;
  const Pass& passOf(PassRef which) const { return look_.nodes[which.node].module->passes[which.pass]; }
  std::vector<PassRef> passesThatRun() const;
  const ProgramUse& programOf(PassRef which) const { return states[which.node].passes[which.pass].use; }
  const Viewport& viewportOf(int node) const { return viewports[look_.nodes[node].viewport]; }

  std::vector<NodeState> states;
  Plan plan;
  std::vector<Viewport> viewports;
  /// Stands for the sizes at which its plan is known to fit in memory and to have its programs; or 0.
  Hash readyFor = 0;
  /// They are chosen until it is first ready, and never after, so that no change of value compiles one.
  std::vector<Fusion> fusions;
  bool hasChosenFusions = false;
  /// It holds the programs that its plan would need with other numbers.
  bool hasSpares = false;
  bool drawn = false;
  /// What the last plan's programs read, and whether their picture changes with the tag's clock, or with a layer's own.
  Inputs inputsRead;
  bool followsClock = true;
  bool followsLayerClock = false;
  PassObserver* observer = nullptr;

 private:
  void startLap(int node, double lap);
  void retunePhases(const Activity& activity, bool continuous);

  Look look_;
  Look from_;
  Look to_;
  Easing easing_;
};

}  // namespace hero
