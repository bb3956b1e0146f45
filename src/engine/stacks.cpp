#include "engine/stacks.h"

namespace hero {

bool Stacks::want(const Look& look, const ChangeOptions& options) {
  const bool eases = options.timing.seconds > 0 && present_ && present_->drawn;
  const auto canBecome = [&](const Stack& stack) {
    if (stack.target().transitions() != look.transitions()) return false;
    return eases ? stack.target().discreteValues() == look.discreteValues()
                 : stack.look().structure() == look.structure();
  };
  if (look.incomplete() || (present_ && canBecome(*present_))) {
    next_.reset();
  } else {
    auto next = std::make_unique<Stack>(look, options.activity);
    if (next_) next->sharePrograms(*next_);
    if (present_) next->keepProgramsOf(*present_);
    next_ = std::move(next);
  }
  // While an effect or an image is on its way, a slider still moves what shows.
  const bool takesValues = present_ && (eases ? canBecome(*present_) : present_->look().scenes() == look.scenes());
  if (!takesValues) return false;
  const bool differs = present_->target().fingerprint() != look.fingerprint();
  if (differs || !eases)
    present_->retarget(look, eases ? options.timing : Timing(), options.activity, options.continuous);
  return differs;
}

Readiness Stacks::prepareNext(Renderer& renderer, const Frame& frame, const ChangeOptions& options, Node& failed) {
  const bool isOther = awaitsOtherPicture();
  const bool fades = isOther && options.timing.seconds > 0 && present_ && present_->drawn;
  // A transition lies under the edge, so that the edge stands still. One that changes has to fade.
  const bool isPlain = !fades || options.isPlain || !next_->hasLookTransition() ||
                       next_->look().nodes.back().values != present_->look().nodes.back().values;
  Frame first = frame;
  first.fade = fades && isPlain ? 1 : 0;
  next_->takeSlides(options.activity);
  next_->showLookTransition(isPlain ? 1 : 0, {});
  const Prepared prepared = renderer.prepare(*next_, first);
  if (prepared.readiness == Readiness::Failed) {
    failed = *prepared.culprit;
    next_.reset();
  }
  if (prepared.readiness != Readiness::Ready) return prepared.readiness;

  scenesShown_ += !present_ || present_->look().scenes() != next_->look().scenes();
  if (isOther) fades ? beginFade(renderer, frame, options, isPlain) : endFade();
  if (Stack* old = present_ ? present_.get() : outgoing_.get()) {
    next_->inherit(*old, options.activity, options.continuous, present_ ? nullptr : &renderer.device());
  }
  isPlainFade_ |= !next_->hasLookTransition();
  present_ = std::move(next_);
  return Readiness::Ready;
}

/// The old stack runs on, unless it is itself still fading in: then what shows is kept as a still.
void Stacks::beginFade(Renderer& renderer, const Frame& frame, const ChangeOptions& options, bool isPlain) {
  const bool runsOn = !fade_.running();
  std::unique_ptr<gl::Target> shown;
  present_->drive(options.activity, false);
  if (!isPlain) present_->dropEdge();
  if (!drawAside(renderer, *present_, fading(frame), shown, false)) return endFade();
  outgoingPicture_ = std::move(shown);
  outgoing_ = runsOn ? std::move(present_) : nullptr;
  isOutgoingWide_ = frame.gamut != Gamut::Srgb;
  isPlainFade_ = isPlain;
  fadeMotion_ = {options.activity.origin()};
  fadeFrames_ = 0;
  fade_.start(options.timing);
}

void Stacks::endFade() {
  fade_.finish();
  outgoing_.reset();
  outgoingPicture_.reset();
}

Frame Stacks::fading(Frame frame) {
  if (!outgoingPicture_) return frame;
  frame.outgoing = &outgoingPicture_->texture;
  frame.fade = isPlainFade_ ? 1 - fade_.share() : 0;
  if (!isPlainFade_) present_->showLookTransition(fade_.share(), fadeMotion_);
  return frame;
}

bool Stacks::drawAside(Renderer& renderer, Stack& stack, Frame frame, std::unique_ptr<gl::Target>& target,
                       bool newFrame) {
  if (renderer.prepare(stack, frame).readiness != Readiness::Ready) return false;
  renderer.shapeOutput(target, frame.size);
  frame.output = target.get();
  frame.corner = {0, 0};
  renderer.draw(stack, frame, newFrame);
  return true;
}

void Stacks::drive(const Activity& activity) {
  for (Stack* stack : {present_.get(), outgoing_.get()}) {
    if (stack != nullptr) stack->drive(activity, true);
  }
}

Readiness Stacks::preparePresent(Renderer& renderer, const Frame& frame) {
  return renderer.prepare(*present_, fading(frame)).readiness;
}

void Stacks::drawBuffers(Renderer& renderer, const Frame& frame, bool newFrame) {
  // Drawing what is leaving on every other frame pays for mixing the two. A simulation needs each of its frames.
  const bool isDue = outgoing_ && newFrame && (outgoing_->followsClock || outgoing_->followsLayerClock) &&
                     (++fadeFrames_ % 2 == 0 || outgoing_->simulates());
  if (isDue && !drawAside(renderer, *outgoing_, frame, outgoingPicture_, true)) outgoing_.reset();
  renderer.drawBuffers(*present_, fading(frame), newFrame);
}

bool Stacks::advance(double seconds, const Activity& activity) {
  const bool fades = fade_.running();
  const double before = fade_.share();
  fade_.advance(seconds);
  if (seconds > 0) fadeMotion_.speed = (fade_.share() - before) / seconds;
  if (fades && !fade_.running()) endFade();
  return (present_ && present_->ease(seconds, activity)) || fades;
}

bool Stacks::awaitsOtherPicture() const {
  return next_ && (!present_ || present_->target().fingerprint() != next_->target().fingerprint());
}

bool Stacks::isWide(Element& element) const {
  // A still that is leaving cannot be drawn again in another gamut.
  return (outgoingPicture_ && isOutgoingWide_) || (present_ && present_->isWide(element)) ||
         (next_ && next_->isWide(element));
}

bool Stacks::releaseBuffers() {
  endFade();
  if (next_) next_->releaseBuffers();
  return present_ && present_->releaseBuffers();
}

void Stacks::releaseGl() {
  endFade();
  for (Stack* stack : {present_.get(), next_.get()}) {
    if (stack != nullptr) stack->releaseGl();
  }
}

}  // namespace hero
