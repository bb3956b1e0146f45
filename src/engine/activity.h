// What has happened to an element: its clocks, its slides, and what the pointer and the scroll have done. It outlasts a
// change of scene.
#pragma once

#include "core/clock.h"
#include "core/drivers.h"
#include "core/hover.h"
#include "core/pointer.h"
#include "core/tap_ring.h"
#include "graph/look.h"

namespace hero {

struct Activity {
  /// The clock of a layer that has a speed of its own.
  struct LayerClock {
    LayerId layer = kTag;
    /// How far it has run ahead of the tag's, in all and in the last new frame.
    double lead = 0;
    double lastGain = 0;
  };

  /// What the slides of the tag or of a layer show just now.
  struct ShownSlides {
    LayerId layer = kTag;
    std::shared_ptr<const OpenMedia> from = nullptr;
    std::shared_ptr<const OpenMedia> to = nullptr;
    double progress = 0;
    TransitionMotion motion = {};
  };

  /// What a layer's shaders get: its clock, and what the page's scroll adds to that.
  double time(LayerId layer) const { return clock.time + clockOf(layer).lead + scrollSeconds * scroll.progress(); }
  double timeDelta(LayerId layer) const { return clock.delta + clockOf(layer).lastGain; }
  LayerClock clockOf(LayerId layer) const;

  /// Moves on by real `seconds`, in which the tag's clock runs at `speed` and those of `layers` at their own.
  void advance(double seconds, double speed, const std::vector<Layer>& layers);
  /// Sets every clock.
  void seek(double seconds);
  /// Forgets the clocks of all other layers.
  void keepClocksOf(const std::vector<Layer>& layers);

  /// Any action but a click or a tap. `size` is the element's, in CSS pixels.
  void point(PointerAction action, glm::vec2 position, glm::vec2 size);
  /// Tells the drivers what the visitor is doing, all but `enter` and `sound`. With `isCalm` the speeds are 0.
  void aimDrivers(glm::vec2 size, bool isCalm);
  /// Where a transition that starts now is set off: at a fresh tap, or else at the pointer, or else in the middle.
  glm::vec2 origin() const { return taps.newest().value_or(hover.target().value_or(glm::vec2(0.5F))); }
  /// Whether a picture that reads these inputs is still moved by what the visitor has done.
  bool moves(const Inputs& read) const;

  Clock clock;
  /// How much of the last new frame's time had passed when it was due. Simulations do not make up for the rest.
  double shareOnTime = 1;
  std::vector<LayerClock> layerClocks;
  TapRing taps;
  WipeTrail wipes;
  Pointer pointer;
  Hover hover;
  Scroll scroll;
  double scrollSeconds = 0;
  /// Where the page stands, even while `scroll` is held: as the element's progress, or -1, and in heights of the
  /// screen.
  double scrollProgress = -1;
  Scroll pageScroll;
  Focus focus = Focus::None;
  glm::vec2 focusPlace{0.5F};
  Drivers drivers;
  std::vector<ShownSlides> slides;
};

}  // namespace hero
