// One element in the engine: it passes what the page says on to its parts, and knows whether it needs drawing.
#pragma once

#include "core/governor.h"
#include "core/resolution.h"
#include "engine/opening.h"
#include "engine/slide_decks.h"
#include "engine/stacks.h"
#include "engine/transport.h"
#include "graph/element_settings.h"

namespace hero {

class View {
 public:
  View(Element& element, ModuleLibrary& library) : settings(element, library), element_(element) {
    activity_.drivers.aim(Driver::Enter, 0);
  }

  /// Follows any change to `settings`, and returns whether it made a difference. With `seeks`, `time` counts even if
  /// it has not changed.
  bool configure(bool seeks);
  void place(const Placement& placement);
  /// Returns whether it left a tap.
  bool point(PointerAction action, glm::vec2 position);
  /// `progress` runs from 0 to 1. `screens` is how far the page has scrolled.
  void scroll(double progress, double screens = 0);
  void focus(Focus focus, glm::vec2 position);
  /// With 0 `slides`, it goes back to where `slide` says.
  void stepSlides(LayerId layer, int slides);
  /// Makes the next picture a new frame, this many real seconds on.
  void advance(double seconds);
  /// Sets the clock, and leaves the setting `time` as it is.
  void seek(double seconds);
  /// An image's pixels have changed, or the picture must be drawn again.
  void invalidate() { dirty_ = true; }
  /// The next picture is the whole look, even if it is the first.
  void skipOpening();
  Status status();
  ClockStatus clockStatus(LayerId layer);
  SlideStatus slideStatus(LayerId layer) const { return slides_.status(layer, slideConditions()); }

  /// Whether the picture changes from one frame to the next by itself.
  bool moving() const;
  bool hasPicture() const;
  /// Whether there is something to draw that has not been drawn.
  bool stale() const { return hasPicture() && (stacks_.next() != nullptr || dirty_); }
  bool wantsFrames() const { return visible() && (stale() || moving() || inTransition()); }
  /// Whether its picture is whole and settled, so that it is time for `compileSpares`.
  bool lacksSpares() const;
  /// Whether it cannot show the slide that is asked for until a picture has arrived.
  bool awaitsSlide() const { return hasPicture() && !slides_.moves() && !slides_.haveArrived(); }
  bool adapts() const { return settings.playback().pixelRatio == 0; }
  double frameInterval() const { return 1000 / settings.playback().maxFps; }
  double fullRatio(int maxSide) const { return hero::fullRatio(layout(), settings.playback().pixelRatio, maxSide); }
  /// Advances if a frame is due at `now`, in milliseconds. The other arguments are the governor's.
  void tick(double now, const Governor& governor, bool admitted);

  /// Swaps in the next stack if it is ready, and returns the frame to draw, at `scale` of full quality if it is
  /// moving. Nothing while there is nothing that can be drawn.
  std::optional<Frame> prepare(Renderer& renderer, double scale, bool sharesCanvas);
  /// These two draw that frame, in this order.
  void drawBuffers(Renderer& renderer, const Frame& frame);
  void drawOutput(Renderer& renderer, const Frame& frame);
  /// Draws a stack's first picture ahead of its showing. False if there has been one already.
  bool rehearse(Renderer& renderer, const Frame& frame);
  bool compileSpares(Renderer& renderer) { return renderer.compileSpares(*stacks_.present(), lastFrame_); }
  /// The frame in which `stack` is drawn at `scale` of full quality.
  Frame frameFor(const Stack& stack, double scale, int maxSide) const;
  /// Returns whether a simulation is left.
  bool releaseBuffers();
  void releaseGl();
  /// Whether another stack has been swapped in since the last call.
  bool takeNewWork() { return std::exchange(hasNewWork_, false); }

  Element& element() const { return element_; }
  const Stacks& stacks() const { return stacks_; }
  const Activity& activity() const { return activity_; }
  Layout layout() const { return {{placement_.width, placement_.height}, placement_.devicePixelRatio}; }
  bool farOff() const { return placement_.farOff != 0; }
  /// The last one that was drawn.
  const Frame& lastFrame() const { return lastFrame_; }

  ElementSettings settings;

 private:
  bool visible() const { return placement_.visible != 0; }
  bool reducesMotion() const { return placement_.reducedMotion != 0 && !settings.playback().alwaysMoves; }
  bool held() const { return settings.playback().paused || reducesMotion(); }
  bool inTransition() const { return stacks_.inTransition() || slides_.moves(); }
  bool isChanging() const { return stacks_.inTransition() || stacks_.next() != nullptr || transport_.easesSpeed(); }
  SlideDecks::Conditions slideConditions() const;
  void runSlides(double seconds);
  ChangeOptions changeOptions(bool seeks) const;
  /// How the next stack takes the present one's place.
  ChangeOptions swapOptions() const;
  void followPlayback(const Playback& before, bool seeks);
  void followScroll();
  void aimDrivers();
  void drivePlayback();
  void openFurther();
  void prepareNext(Renderer& renderer, double scale, bool sharesCanvas);
  void runTransitions(double seconds);
  void catchUpClock();
  void restIfStill();

  Element& element_;
  Stacks stacks_;
  Opening opening_;
  Activity activity_;
  SlideDecks slides_;
  Transport transport_;
  Placement placement_;
  Frame lastFrame_;
  double soughtTime_ = 0;
  double framesDrawn_ = 0;
  double scale_ = 1;
  double transitionsEnded_ = 0;
  bool dirty_ = true;
  bool newFrame_ = false;
  /// The present stack cannot be drawn as it is set; only new settings or a new size are worth another try.
  bool broken_ = false;
  bool hasNewWork_ = false;
  bool owesTransitionEnd_ = false;
};

}  // namespace hero
