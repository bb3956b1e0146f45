#include "engine/stage.h"

#include <algorithm>
#include <cmath>

#include "engine/snapshot_frame.h"

namespace hero {

void Stage::attach(const Capabilities& capabilities) { context_ = std::make_unique<Context>(capabilities); }

void Stage::detach() {
  for (const Seat& seat : seats_) seat.view->releaseGl();
  context_.reset();
  owner_ = nullptr;
  canvasSize_ = {0, 0};
}

void Stage::add(View& view) { seats_.push_back({&view, {}}); }

void Stage::remove(View& view) {
  std::erase_if(seats_, [&](const Seat& seat) { return seat.view == &view; });
  std::erase(simulatingFarOff_, &view);
  view.releaseGl();
  if (owner_ == &view) owner_ = nullptr;
  governor_.reconsider();
  if (context_) context_->renderer.releaseCompiled();
  if (context_ && seats_.empty()) resizeCanvas({1, 1}, Gamut::Srgb);
}

void Stage::place(View& view, const Placement& placement) {
  view.place(placement);
  if (!view.farOff()) {
    std::erase(simulatingFarOff_, &view);
    return;
  }
  if (owner_ == &view) owner_ = nullptr;
  if (!view.releaseBuffers() || std::ranges::count(simulatingFarOff_, &view) > 0) return;
  simulatingFarOff_.push_back(&view);
  if (simulatingFarOff_.size() <= kKeptSimulations) return;
  View* const oldest = simulatingFarOff_.front();
  oldest->releaseGl();
  std::erase(simulatingFarOff_, oldest);
}

bool Stage::wantsFrames() const {
  const auto wants = [](const Seat& seat) { return seat.view->wantsFrames() || seat.view->lacksSpares(); };
  return context_ && std::ranges::any_of(seats_, wants);
}

/// What the governor needs to know about the views that it governs. With none, `wantedInterval` is 0.
Governor::Tick Stage::survey(double now) const {
  // Two cores of SwiftShader draw about this many pixels at a watchable rate.
  constexpr double kSoftwarePixels = 240'000;
  Governor::Tick tick{now};
  double pixels = 0;
  for (const Seat& seat : seats_) {
    const View& view = *seat.view;
    if (!view.wantsFrames() || !view.moving() || !view.adapts()) continue;
    const double ratio = view.fullRatio(maxSide());
    tick.minScale = std::min(tick.minScale, kMinAutoRatio / ratio);
    pixels += view.layout().cssSize.x * view.layout().cssSize.y * ratio * ratio;
    if (view.stacks().next() != nullptr) continue;
    if (tick.wantedInterval == 0 || view.frameInterval() < tick.wantedInterval)
      tick.wantedInterval = view.frameInterval();
  }
  if (isSoftware() && pixels > kSoftwarePixels) {
    tick.maxScale = std::max(tick.minScale, std::sqrt(kSoftwarePixels / pixels));
  }
  tick.gpuBusy = context_->fence.busy(now);
  return tick;
}

bool Stage::frame(double now) {
  if (!wantsFrames()) return false;
  const Governor::Tick tick = survey(now);
  const bool admitted = governor_.admit(tick);
  if (!tick.gpuBusy) {
    bool anyStale = false;
    for (Seat& seat : seats_) {
      // The GPU has finished the last picture, which so does not wait behind them.
      if (seat.view->lacksSpares() && seat.view->compileSpares(context_->renderer)) governor_.reconsider();
      seat.view->tick(now, governor_, admitted);
      seat.chosen = seat.view->wantsFrames() && seat.view->stale();
      anyStale |= seat.chosen;
    }
    if (anyStale) {
      context_->fence.begin(now);
      drawChosen(isSoftware());
      context_->fence.end();
    }
  }
  return wantsFrames();
}

bool Stage::flush(View& view) {
  view.skipOpening();
  if (!context_) return true;
  if (!view.stale()) return !view.awaitsSlide();
  for (Seat& seat : seats_) seat.chosen = seat.view == &view;
  drawChosen(false);
  return !view.stale() && !view.awaitsSlide();
}

void Stage::drawChosen(bool rehearses) {
  context_->renderer.releaseCompiled();
  if (owner_ != nullptr && !owner_->hasPicture()) std::exchange(owner_, nullptr)->invalidate();
  View* lone = nullptr;
  int claims = 0;
  for (const Seat& seat : seats_) {
    if (!seat.chosen && !seat.view->wantsFrames() && seat.view != owner_) continue;
    lone = seat.view;
    ++claims;
  }
  claims == 1 ? drawDirect(*lone, rehearses) : drawShared();
  for (const Seat& seat : seats_) {
    if (seat.view->takeNewWork()) governor_.reconsider();
  }
}

void Stage::resizeCanvas(glm::ivec2 size, Gamut gamut) {
  if (canvasSize_ != size || canvasGamut_ != gamut) canvas_.resize(canvasSize_ = size, canvasGamut_ = gamut);
}

void Stage::drawDirect(View& view, bool rehearses) {
  const std::optional<Frame> frame = view.prepare(context_->renderer, governor_.scale(), false);
  if (!frame) return;
  resizeCanvas(frame->size, frame->gamut);
  // Software GL generates a program's code at its first draw, and a page that shows the canvas waits for that.
  if (rehearses && owner_ == nullptr && view.rehearse(context_->renderer, *frame)) return;
  view.drawBuffers(context_->renderer, *frame);
  view.drawOutput(context_->renderer, *frame);
  owner_ = &view;
  view.element().present({0, 0}, frame->size, true);
}

void Stage::drawShared() {
  // The view that has been showing the canvas needs a copy of its own before the canvas can be reused.
  if (owner_ != nullptr) owner_->invalidate();
  bool ownerWaits = false;
  for (Seat& seat : seats_) {
    const bool isDue = seat.chosen || seat.view == owner_;
    seat.frame = isDue ? seat.view->prepare(context_->renderer, governor_.scale(), true) : std::nullopt;
    ownerWaits |= seat.view == owner_ && !seat.frame;
  }
  if (ownerWaits) return;
  for (const Gamut gamut : {Gamut::Srgb, Gamut::DisplayP3}) drawSharedIn(gamut);
}

/// The canvas has one gamut at a time.
void Stage::drawSharedIn(Gamut gamut) {
  constexpr int kSharedSide = 4096;
  for (auto first = seats_.begin(), last = first; first != seats_.end(); first = last) {
    Shelves shelves(std::min(kSharedSide, maxSide()));
    int placed = 0;
    for (; last != seats_.end(); ++last) {
      auto& frame = last->frame;
      if (!frame || frame->gamut != gamut) continue;
      if (!shelves.place(frame->size, frame->corner)) break;
      ++placed;
    }
    if (placed == 0) return;
    // Resizing is slow, but so is copying a canvas that is mostly empty.
    const glm::ivec2 needed = shelves.extent();
    const bool fits = needed.x <= canvasSize_.x && needed.y <= canvasSize_.y;
    resizeCanvas(!fits || needed.x * needed.y < canvasSize_.x * canvasSize_.y / 2 ? needed : canvasSize_, gamut);
    const auto forEachPlaced = [&](auto act) {
      for (const Seat& seat : std::ranges::subrange(first, last)) {
        if (seat.frame && seat.frame->gamut == gamut) act(*seat.view, *seat.frame);
      }
    };
    // A phone's GPU loads and stores the whole canvas each time that it returns to it, so it goes there once.
    forEachPlaced([&](View& view, const Frame& frame) { view.drawBuffers(context_->renderer, frame); });
    forEachPlaced([&](View& view, const Frame& frame) { view.drawOutput(context_->renderer, frame); });
    owner_ = nullptr;
    canvas_.share(placed);
    forEachPlaced([](View& view, const Frame& frame) { view.element().present(frame.corner, frame.size, false); });
  }
}

std::vector<Located> Stage::locate(View& view, std::span<const Query> queries) {
  Stack* stack = view.stacks().present();
  Frame frame = view.lastFrame();
  frame.outgoing = nullptr;
  const bool isReady = context_ && stack != nullptr && frame.activity != nullptr &&
                       context_->renderer.prepare(*stack, frame).readiness == Readiness::Ready;
  return isReady ? context_->renderer.locate(*stack, frame, queries) : std::vector<Located>(queries.size());
}

Readiness Stage::snapshot(View& view, glm::ivec2 size, double time) {
  Stack* stack = view.stacks().newest();
  if (!context_ || stack == nullptr) return Readiness::Failed;
  Activity activity = view.activity();
  if (!std::isnan(time)) {
    activity = {};
    activity.clock.time = time;
  }
  stack->drive(activity, false);
  // Another size would resample the buffers that hold such a stack's state, so the host scales the picture instead.
  const bool feedsBack = stack->simulates() && stack->drawn && view.lastFrame().size.x > 0;
  Frame frame = view.frameFor(*stack, 1, maxSide());
  frame.activity = &activity;
  if (feedsBack) {
    frame.size = view.lastFrame().size;
    frame.sceneSize = view.lastFrame().sceneSize;
  } else if (size.x > 0) {
    enlarge(frame, size, stack->target(), maxSide());
  }
  if (std::max(frame.size.x, frame.size.y) > maxSide()) return Readiness::Failed;
  const Readiness readiness = context_->renderer.prepare(*stack, frame).readiness;
  if (readiness != Readiness::Ready) return readiness;
  resizeCanvas(frame.size, frame.gamut);
  context_->renderer.draw(*stack, frame, false);
  view.element().capture();
  if (owner_ != nullptr) {
    owner_->invalidate();
    if (owner_->hasPicture()) drawDirect(*owner_, false);
  }
  // The next frame must be fed the live picture, and not this one.
  if (feedsBack && owner_ != &view) {
    view.invalidate();
    flush(view);
  }
  return readiness;
}

}  // namespace hero
