// The one owner of what an element shows. The next stack is built beside the present one and swapped in whole, so a
// failure leaves the present one untouched. In a transition, the one that it replaced is drawn too.
#pragma once

#include "engine/renderer.h"

namespace hero {

/// How a change is to come about.
struct ChangeOptions {
  Timing timing;
  const Activity& activity;
  /// What is moving stays where it is, in place of where the clock and its new pace would put it.
  bool continuous = false;
  /// A plain cross-fade, whatever transition the look names.
  bool isPlain = false;
};

class Stacks {
 public:
  /// Returns whether the present picture changes. An incomplete look only lends its values to the present stack.
  bool want(const Look& look, const ChangeOptions& options);
  /// Gives up the next stack, as what it was built for is no longer wanted.
  void dropNext() { next_.reset(); }

  /// Swaps the next stack in if it is ready. After a failure it is gone, and `failed` holds the node at fault.
  Readiness prepareNext(Renderer& renderer, const Frame& frame, const ChangeOptions& options, Node& failed);
  /// Follows any change to the drivers or the clock. The next stack is compiled with its typical values.
  void drive(const Activity& activity);
  Readiness preparePresent(Renderer& renderer, const Frame& frame);
  /// These two follow a `preparePresent` that was ready, in this order.
  void drawBuffers(Renderer& renderer, const Frame& frame, bool newFrame);
  void drawOutput(Renderer& renderer, const Frame& frame) { renderer.drawOutput(*present_, fading(frame)); }

  /// Runs transitions on by real seconds. Returns whether the picture changes.
  bool advance(double seconds, const Activity& activity);
  bool inTransition() const { return fade_.running() || (present_ && present_->eases()); }

  /// Returns whether a simulation is left.
  bool releaseBuffers();
  void releaseGl();

  Stack* present() const { return present_.get(); }
  Stack* next() const { return next_.get(); }
  /// The one that shows the settings, or is about to.
  Stack* newest() const { return next_ ? next_.get() : present_.get(); }
  /// Whether a stack is on its way that shows something else, and has not only other transitions.
  bool awaitsOtherPicture() const;
  bool isWide(Element& element) const;
  /// How often other scenes have been swapped in.
  int scenesShown() const { return scenesShown_; }

 private:
  /// Also sets the present stack's transition.
  Frame fading(Frame frame);
  bool drawAside(Renderer& renderer, Stack& stack, Frame frame, std::unique_ptr<gl::Target>& target, bool newFrame);
  void beginFade(Renderer& renderer, const Frame& frame, const ChangeOptions& options, bool isPlain);
  void endFade();

  std::unique_ptr<Stack> present_;
  std::unique_ptr<Stack> next_;
  /// Null if the picture that is leaving is a still.
  std::unique_ptr<Stack> outgoing_;
  std::unique_ptr<gl::Target> outgoingPicture_;
  Easing fade_;
  bool isOutgoingWide_ = false;
  bool isPlainFade_ = true;
  TransitionMotion fadeMotion_;
  int fadeFrames_ = 0;
  int scenesShown_ = 0;
};

}  // namespace hero
