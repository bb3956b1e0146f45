#include "engine/view.h"

#include <algorithm>
#include <cmath>

namespace hero {
namespace {

glm::vec4 radiiOf(const Placement& at) { return {at.topLeft, at.topRight, at.bottomRight, at.bottomLeft}; }

}  // namespace

ChangeOptions View::changeOptions(bool seeks) const {
  const bool eases = visible() && !reducesMotion();
  // A still depends on its attributes alone; in motion, it matters more that nothing jumps.
  const bool continuous = !seeks && stacks_.present() != nullptr && stacks_.present()->drawn && !held();
  const std::optional<Look>& look = settings.look();
  const EasingCurve curve = look ? look->tag().timing.value_or(Timing()).curve : nullptr;
  return {{eases ? settings.playback().transitionSeconds : 0, curve}, activity_, continuous};
}

ChangeOptions View::swapOptions() const {
  ChangeOptions swap = changeOptions(false);
  if (const std::optional<Look>& look = settings.look(); look && opening_.running()) {
    swap.timing = {visible() ? opening_.fadeSeconds(*look) : 0};
    swap.isPlain = true;
  }
  return swap;
}

void View::openFurther() {
  const std::optional<Look>& look = settings.look();
  const bool showsStep = stacks_.present() != nullptr && !dirty_ && !isChanging();
  if (!opening_.running() || !showsStep || !look || look->incomplete() || settings.expectsScene()) return;
  if (opening_.advance(*look)) stacks_.want(opening_.trim(*look), changeOptions(false));
}

void View::skipOpening() {
  if (!opening_.skip()) return;
  runTransitions(INFINITY);
  const std::optional<Look>& look = settings.look();
  const Stack* step = stacks_.newest();
  if (look && step != nullptr && (look->incomplete() || step->look().structure() != look->structure()))
    configure(false);
}

void View::followPlayback(const Playback& before, bool seeks) {
  const Playback& playback = settings.playback();
  if (seeks) activity_.seek(soughtTime_ = playback.time);
  activity_.scrollSeconds = playback.scrollSeconds;
  if (!playback.taps) activity_.taps = {};
  if (playback.pointer == PointerScope::None) activity_.hover.leave();
  if (!held()) followScroll();
  if (held() || playback.transitionSeconds == 0) transport_.easeSpeed(INFINITY);
  if (playback.speed == before.speed) return;
  transport_.setSpeed(playback.speed, moving() || transport_.coasts() ? changeOptions(seeks).timing.seconds : 0);
  owesTransitionEnd_ |= transport_.easesSpeed();
}

bool View::configure(bool seeks) {
  catchUpClock();
  const Playback before = settings.playback();
  settings.read(layout().cssSize);
  if (const std::optional<Look>& look = settings.look()) activity_.drivers.follow(look->drives, false);
  // The scene alone would show the end of the entrance before its start.
  if (activity_.drivers.follows(Driver::Enter)) opening_.skip();
  aimDrivers();
  settings.drive(activity_.drivers);
  const Playback& playback = settings.playback();
  seeks |= soughtTime_ != playback.time;
  followPlayback(before, seeks);
  bool changed = seeks || playback != before;
  if (const std::optional<Look>& look = settings.look(); look && !settings.expectsScene()) {
    slides_.follow(*look);
    const bool showsAnother = stacks_.want(opening_.trim(*look), changeOptions(seeks));
    changed |= showsAnother;
    // Also where the change is made at once, so that a page which waits for the event hears it.
    const bool hasShown = !opening_.running() && stacks_.present() != nullptr && stacks_.present()->drawn;
    owesTransitionEnd_ |= playback.transitionSeconds > 0 && hasShown && (showsAnother || stacks_.awaitsOtherPicture());
  } else {
    stacks_.dropNext();
  }
  dirty_ |= changed;
  broken_ &= !changed;
  openFurther();
  restIfStill();
  return changed || stacks_.next() != nullptr;
}

void View::place(const Placement& placement) {
  catchUpClock();
  const Layout before = layout();
  // A view that comes back has given up its picture.
  dirty_ |= farOff() && placement.farOff == 0;
  const bool readsRadii = stacks_.present() != nullptr && stacks_.present()->inputsRead.hasAny(Input::Radii);
  dirty_ |=
      placement_.hasWideGamut != placement.hasWideGamut || (readsRadii && radiiOf(placement_) != radiiOf(placement));
  placement_ = placement;
  const bool resized = layout() != before;
  dirty_ |= resized;
  broken_ &= !resized;
  if (placement.hasEntrance != 0) skipOpening();
  if (swapOptions().timing.seconds == 0) runTransitions(INFINITY);
  if (const std::optional<Look>& look = settings.look(); resized && look && look->needsText) configure(false);
  restIfStill();
}

void View::catchUpClock() {
  if (transport_.coasts()) activity_.clock.time += transport_.takeCoasted(element_.now());
}

void View::aimDrivers() {
  Drivers& drivers = activity_.drivers;
  const Stack* shown = stacks_.present();
  const bool isSeen = visible() && shown != nullptr && shown->drawn;
  const MediaState* sound = isSeen ? shown->sound() : nullptr;
  activity_.aimDrivers(layout().cssSize, reducesMotion());
  drivers.aim(Driver::Sound, sound != nullptr ? std::max({sound->bass, sound->middle, sound->treble}) : 0);
  const bool enters = drivers.target(Driver::Enter) == 0 && (isSeen || held());
  if (enters) drivers.aim(Driver::Enter, 1);
  // A still has no entrance. What is not seen has nothing to catch up with.
  if (enters && held()) dirty_ |= drivers.finish(Driver::Enter);
  const bool isFrozen = settings.playback().paused && shown != nullptr && shown->drawn;
  if (!isFrozen && (!isSeen || reducesMotion())) dirty_ |= drivers.finish();
}

void View::drivePlayback() {
  const Playback before = settings.playback();
  settings.drive(activity_.drivers);
  const Playback& playback = settings.playback();
  if (playback == before) return;
  if (playback.time != before.time) activity_.seek(soughtTime_ = playback.time);
  activity_.scrollSeconds = playback.scrollSeconds;
  transport_.setSpeed(playback.speed, 0);
}

void View::restIfStill() {
  catchUpClock();
  aimDrivers();
  drivePlayback();
  runSlides(0);
  const bool isMoving = moving();
  const bool coasts =
      visible() && !isMoving && !held() && hasPicture() && stacks_.present() != nullptr && transport_.speed() != 0;
  if (coasts != transport_.coasts()) transport_.coastFrom(coasts ? std::optional(element_.now()) : std::nullopt);
  if (!visible() || !(isMoving || inTransition())) transport_.rest();
  // A still is worth full quality.
  dirty_ |= scale_ < 1 && !isMoving;
  dirty_ |= owesTransitionEnd_ && !isChanging() && slides_.haveArrived();
}

bool View::point(PointerAction action, glm::vec2 position) {
  const Stack* stack = stacks_.newest();
  const bool isDeaf = settings.playback().pointer == PointerScope::None && action != PointerAction::Tap;
  if (!settings.look() || isDeaf) return false;
  const Pointer& pointer = activity_.pointer;
  if (action >= PointerAction::Click) {
    if (!settings.playback().taps || (action == PointerAction::Click && pointer.dragged())) return false;
    activity_.taps.add(position);
    dirty_ = true;
    restIfStill();
    return true;
  }
  const bool wasHeld = pointer.held();
  activity_.point(action, position, layout().cssSize);
  if (stack == nullptr || action == PointerAction::Leave) {
    restIfStill();
    return false;
  }
  const bool hasMist = stack->hasPhoto() && stack->look().inputs.hasAny(Input::Wipes);
  const bool wipes = pointer.held() && (hasMist || stack->inputsRead.hasAny(Input::Wipes));
  if (wipes) activity_.wipes.add(position, action == PointerAction::Move);
  dirty_ |= wipes || stack->inputsRead.hasAny(Input::Pointer, Input::PointerUv) ||
            (stack->inputsRead.hasAny(Input::Mouse) && (wasHeld || pointer.held()));
  restIfStill();
  return false;
}

void View::followScroll() {
  if (activity_.scrollProgress < 0) return;
  dirty_ |= activity_.scrollProgress != activity_.scroll.progress() &&
            (activity_.scrollSeconds != 0 ||
             (stacks_.present() != nullptr && stacks_.present()->inputsRead.hasAny(Input::Scroll)));
  activity_.scroll.moveTo(activity_.scrollProgress);
}

void View::scroll(double progress, double screens) {
  const bool isFirst = std::exchange(activity_.scrollProgress, progress) < 0;
  // What has scrolled by unseen is no speed.
  if (!visible() || held()) activity_.pageScroll = {};
  activity_.pageScroll.moveTo(screens);
  // A held picture shows where the page stood when it was first drawn, and catches up when it plays.
  if (isFirst || !held()) followScroll();
  restIfStill();
  if (isFirst) dirty_ |= activity_.drivers.finish(Driver::Scroll);
}

void View::focus(Focus focus, glm::vec2 position) {
  activity_.focus = focus;
  activity_.focusPlace = position;
  restIfStill();
}

void View::runTransitions(double seconds) {
  dirty_ |= stacks_.advance(seconds, activity_);
  transport_.easeSpeed(seconds);
}

SlideDecks::Conditions View::slideConditions() const {
  const bool isSeen = visible() && stacks_.present() != nullptr && stacks_.present()->drawn;
  return {isSeen && !reducesMotion(), visible(), held()};
}

void View::runSlides(double seconds) {
  const bool changed = slides_.advance(seconds, element_, activity_, slideConditions());
  dirty_ |= changed;
  owesTransitionEnd_ |= changed && framesDrawn_ > 0 && !slides_.areDriven();
}

void View::stepSlides(LayerId layer, int slides) {
  slides_.step(layer, slides);
  restIfStill();
}

void View::seek(double seconds) {
  catchUpClock();
  activity_.seek(seconds);
  dirty_ = true;
}

void View::advance(double seconds) {
  const std::optional<Look>& look = settings.look();
  if (!look) return;
  runTransitions(std::max(seconds, 0.0));
  const Stack* shown = stacks_.present();
  activity_.advance(seconds, transport_.speed(), (shown != nullptr ? shown->look() : *look).layers);
  aimDrivers();
  activity_.drivers.advance(std::max(seconds, 0.0));
  drivePlayback();
  runSlides(std::max(seconds, 0.0));
  newFrame_ = dirty_ = true;
}

bool View::moving() const {
  const Stack* stack = stacks_.present() != nullptr ? stacks_.present() : stacks_.next();
  if (!hasPicture() || held()) return false;
  const MediaState* sound = activity_.drivers.follows(Driver::Sound) ? stack->sound() : nullptr;
  return (sound != nullptr && sound->plays != 0) ||
         (transport_.speed() != 0 && (stack->followsClock || stacks_.inTransition())) || stack->followsLayerClock ||
         transport_.easesSpeed() || activity_.moves(stack->inputsRead);
}

bool View::hasPicture() const {
  return (stacks_.next() != nullptr || (stacks_.present() != nullptr && !broken_)) && layout().cssSize.x > 0 &&
         layout().cssSize.y > 0;
}

bool View::lacksSpares() const {
  const bool isSettled = hasPicture() && framesDrawn_ > 0 && !isChanging() && !opening_.running();
  return visible() && isSettled && stacks_.present()->drawn && !stacks_.present()->hasSpares;
}

void View::tick(double now, const Governor& governor, bool admitted) {
  const bool isMoving = moving();
  if (!visible() || stacks_.present() == nullptr || !(isMoving || inTransition())) return;
  // Views that keep the governor's pace draw on the same ticks, and so share one copy of the canvas.
  const bool governed = isMoving && adapts() && frameInterval() <= governor.interval();
  if (!(governed ? admitted : transport_.takeFrame(now, frameInterval()))) return;
  const std::optional<double> seconds = transport_.tick(now);
  if (!seconds) return;
  if (isMoving) {
    advance(*seconds);
    // A battery saver's 30 Hz is on time, unless it is the GPU that cannot keep up.
    const double dueMs = std::max(frameInterval(), governor.isStrained() ? 0 : 1000.0 / 30);
    activity_.shareOnTime = dueMs / std::max(1000 * *seconds, dueMs);
  } else {
    runTransitions(*seconds);
    runSlides(*seconds);
  }
  restIfStill();
}

Frame View::frameFor(const Stack& stack, double scale, int maxSide) const {
  const double full = fullRatio(maxSide);
  Frame frame{&element_, &activity_, layout().cssSize, radiiOf(placement_)};
  const bool isWide = placement_.hasWideGamut != 0 && (slides_.hasWidePicture() || stacks_.isWide(element_));
  frame.gamut = isWide ? Gamut::DisplayP3 : Gamut::Srgb;
  frame.fullSize = scaledSize(layout().cssSize, full);
  frame.size = frame.sceneSize = scaledSize(layout().cssSize, full * scale);
  if (stack.look().isCrisp()) {
    frame.size = scaledSize(layout().cssSize, crispRatio(layout(), settings.playback().pixelRatio, maxSide));
  }
  return frame;
}

void View::prepareNext(Renderer& renderer, double scale, bool sharesCanvas) {
  Frame frame = frameFor(*stacks_.next(), scale, renderer.maxSide());
  frame.sharesCanvas = sharesCanvas;
  Node failed;
  const Readiness readiness = stacks_.prepareNext(renderer, frame, swapOptions(), failed);
  if (readiness == Readiness::Ready) {
    hasNewWork_ = dirty_ = true;
    broken_ = false;
  } else if (readiness == Readiness::Failed) {
    const Stack* present = stacks_.present();
    const Node* shown = present != nullptr ? present->look().sceneOf(kTag) : nullptr;
    const bool isShown = shown != nullptr && shown->isLike(failed);
    settings.reject(failed, shown);
    // The scene that shows has failed with these very settings, so reading them again would only repeat that.
    if (!isShown) configure(false);
    restIfStill();
  }
}

std::optional<Frame> View::prepare(Renderer& renderer, double scale, bool sharesCanvas) {
  const double least = std::min(1.0, kMinAutoRatio / fullRatio(renderer.maxSide()));
  const auto scaleNow = [&] { return visible() && moving() && adapts() ? std::max(scale, least) : 1; };
  // A still shows whole or not at all, and effects that another element has compiled take no waiting for.
  const std::optional<Look>& look = settings.look();
  if (held() || (look && stacks_.present() == nullptr && renderer.hasEffectsOf(*look))) skipOpening();
  runSlides(0);
  if (stacks_.next() != nullptr) prepareNext(renderer, scaleNow(), sharesCanvas);
  if (stacks_.present() == nullptr || broken_ || !dirty_) return std::nullopt;
  stacks_.drive(activity_);
  scale_ = scaleNow();
  Frame frame = frameFor(*stacks_.present(), scale_, renderer.maxSide());
  frame.sharesCanvas = sharesCanvas;
  const Readiness readiness = stacks_.preparePresent(renderer, frame);
  broken_ = readiness == Readiness::Failed;
  return readiness == Readiness::Ready ? std::optional(frame) : std::nullopt;
}

void View::drawBuffers(Renderer& renderer, const Frame& frame) {
  stacks_.drawBuffers(renderer, frame, std::exchange(newFrame_, false));
}

void View::drawOutput(Renderer& renderer, const Frame& frame) {
  stacks_.drawOutput(renderer, frame);
  slides_.upload(renderer, *stacks_.present(), frame);
  ++framesDrawn_;
  lastFrame_ = frame;
  dirty_ = false;
  openFurther();
  if (!isChanging()) {
    if (slides_.haveArrived()) transitionsEnded_ += std::exchange(owesTransitionEnd_, false);
    activity_.keepClocksOf(stacks_.present()->look().layers);
    activity_.drivers.follow(stacks_.present()->target().drives, true);
  }
  restIfStill();
}

bool View::rehearse(Renderer& renderer, const Frame& frame) {
  if (stacks_.present()->drawn) return false;
  stacks_.drawBuffers(renderer, frame, false);
  stacks_.drawOutput(renderer, frame);
  return true;
}

bool View::releaseBuffers() {
  slides_.releaseTextures();
  return stacks_.releaseBuffers();
}

void View::releaseGl() {
  slides_.releaseTextures();
  stacks_.releaseGl();
  transport_.rest();
  broken_ = false;
  dirty_ = true;
}

ClockStatus View::clockStatus(LayerId layer) {
  catchUpClock();
  double speed = settings.playback().speed;
  if (const std::optional<Look>& look = settings.look()) {
    const auto own = std::ranges::find(look->layers, layer, &Layer::id);
    if (own != look->layers.end()) speed = own->speed.value_or(speed);
  }
  return {activity_.clock.time + activity_.clockOf(layer).lead, held() ? 0 : speed};
}

Status View::status() {
  catchUpClock();
  const std::optional<Look>& look = settings.look();
  const Playback& playback = settings.playback();
  const bool isBehind =
      settings.expectsScene() || (look && look->incomplete()) || stacks_.next() != nullptr || lacksSpares() ||
      (opening_.running() && stacks_.inTransition()) ||
      (stacks_.present() != nullptr && !broken_ && (dirty_ || owesTransitionEnd_ || !slides_.haveArrived()));
  const Drivers& drivers = activity_.drivers;
  const auto isUsers = [](const Node& node) { return node.name.empty(); };
  return {.time = activity_.clock.time,
          .frames = framesDrawn_,
          .width = 1.0 * lastFrame_.size.x,
          .height = 1.0 * lastFrame_.size.y,
          .scale = scale_,
          .fps = visible() && moving() ? 1 / activity_.clock.interval : 0,
          .held = 1.0 * held(),
          .behind = 1.0 * isBehind,
          .loaded = 1.0 * look.has_value(),
          .isUsers = 1.0 * (look && std::ranges::any_of(look->nodes, isUsers)),
          .scenes = 1.0 * stacks_.scenesShown(),
          .transitions = transitionsEnded_,
          .needsText = 1.0 * (look && look->needsText),
          .needsScroll = 1.0 * (playback.scrollSeconds != 0 || drivers.follows(Driver::Scroll) ||
                                drivers.follows(Driver::ScrollSpeed) || (look && look->inputs.hasAny(Input::Scroll))),
          .isDriven = 1.0 * (look && !look->drives.empty()),
          .pointerScope = static_cast<double>(playback.pointer),
          .ownsText = 1.0 * (look && look->ownsText),
          .locates = 1.0 * (look && look->inputs.hasAny(Input::Query)),
          .drawsText = 1.0 * (stacks_.present() != nullptr && stacks_.present()->drawsText())};
}

}  // namespace hero
