// Trades resolution, and then frame rate, for a page that stays smooth. Each step is a trial, undone if it does not
// help: a battery saver's 30 Hz, or the page's own work, looks like a slow GPU until fewer pixels fail to cure it.
#pragma once

#include <algorithm>
#include <cstdint>

#include "core/clock.h"

namespace hero {

class Governor {
 public:
  /// One animation frame of the browser's. Times are in milliseconds.
  struct Tick {
    double now = 0;
    /// Between frames at the highest rate that is asked for; 0 when nothing moves.
    double wantedInterval = 0;
    double minScale = 1;
    double maxScale = 1;
    /// The GPU has not finished earlier frames.
    bool gpuBusy = false;
  };

  /// To be called on every tick. Returns whether to draw a new frame on this one.
  bool admit(const Tick& tick);
  /// The work has changed, so what was given up is tried again.
  void reconsider() { recoversAt_ = 0; }

  /// Of the full resolution, along each side.
  double scale() const { return std::min(level_.scale, maxScale_); }
  /// Whether it has had to give up pixels or frames.
  bool isStrained() const { return level_.scale < 1 || level_.rest > 0; }
  /// Between the frames that it admits; 0 when nothing moves.
  double interval() const { return interval_; }

 private:
  enum class Trial : std::uint8_t { None, FewerPixels, FewerFrames, Recovery };

  struct Level {
    double scale = 1;
    /// The least time between frames; 0 until resolution has run out.
    double rest = 0;
  };

  /// The gaps between events. The longest is left out of their mean, so that one stall does not count.
  struct Gaps {
    double sum = 0;
    double longest = 0;
    double shortest = 0;
    int count = 0;

    void add(double gap);
    double mean() const { return (sum - longest) / (count - 1); }
  };

  struct Window {
    Gaps frames;
    Gaps ticks;
    int lateTicks = 0;

    bool gpuLate() const { return lateTicks * 2 > frames.count; }
  };

  double measureLoad() const;
  bool hasSeenEnough() const;
  void judge(const Tick& tick);
  void relieve(const Tick& tick, double load, bool inVain);
  void recover();
  void undo(double now, double load);
  void backOff(double now);
  void change(Level level, Trial trial);

  FramePacer pacer_;
  Window window_;
  Level level_;
  /// What the trial falls back on, and what it is compared with.
  Level fallback_;
  double loadBefore_ = 0;
  double tickIntervalBefore_ = 0;
  Trial trial_ = Trial::None;
  double maxScale_ = 1;
  double interval_ = 0;
  double lastTick_ = 0;
  double lastFrame_ = 0;
  /// Frames that still show the cost of an earlier level.
  int framesToSkip_ = 0;
  /// A load that nothing was seen to lower.
  double tolerated_ = 0;
  /// Each false alarm doubles the wait before the next step down.
  double quietUntil_ = 0;
  double patience_ = 1000;
  /// Until then, a recovery that fails may be the page's doing, and is tried again later.
  double unsureUntil_ = 0;
  /// When to try a higher level: never, once the present one has been shown to be needed.
  double recoversAt_ = 0;
};

}  // namespace hero
