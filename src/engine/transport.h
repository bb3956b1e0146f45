// Runs an element's clock: at what speed, on which of the display's ticks, and unseen while no frames are drawn.
#pragma once

#include <optional>

#include "core/clock.h"
#include "core/easing.h"

namespace hero {

/// Times are in milliseconds, on the clock that frames are timed by.
class Transport {
 public:
  double speed() const { return speedBefore_ + (speedWanted_ - speedBefore_) * easing_.share(); }
  bool easesSpeed() const { return easing_.running(); }
  /// With 0 `seconds` it is there at once.
  void setSpeed(double speed, double seconds);
  void easeSpeed(double seconds) { easing_.advance(seconds); }

  /// A picture that does not follow the clock draws no frames, and the clock runs on unseen.
  bool coasts() const { return coastingSince_.has_value(); }
  void coastFrom(std::optional<double> now) { coastingSince_ = now; }
  /// Returns how far the clock has coasted since the last call, in its own seconds.
  double takeCoasted(double now);

  /// Whether a frame is due at this frame rate. If so it is taken to be drawn.
  bool takeFrame(double now, double interval);
  /// Returns the real seconds since the last tick, if it follows one.
  std::optional<double> tick(double now);
  /// The next tick follows none.
  void rest() { lastTick_.reset(); }

 private:
  double speedBefore_ = 1;
  double speedWanted_ = 1;
  Easing easing_;
  FramePacer pacer_;
  std::optional<double> lastTick_;
  std::optional<double> coastingSince_;
};

}  // namespace hero
