// One element's settings: what the page has said, the modules that it has supplied, and the look that follows.
#pragma once

#include "graph/choose_look.h"

namespace hero {

/// The settings that say when to draw, and not what. They count at once, even while a scene is on its way.
struct Playback {
  double speed = 1;
  double time = 0;
  /// 0 for auto.
  double pixelRatio = 0;
  double maxFps = 60;
  double transitionSeconds = 0;
  double scrollSeconds = 0;
  PointerScope pointer = PointerScope::Auto;
  bool paused = false;
  bool alwaysMoves = false;
  bool taps = true;

  bool operator==(const Playback&) const = default;
};

/// One parameter, for the public `parameters`.
struct Description {
  const Parameter& parameter;
  Text attribute;
  Text group;
  /// Its default, what it would be without its attribute, and what it is.
  std::array<Value, 3> values;
};

class Describer {
 public:
  virtual void describe(const Description& description) = 0;

 protected:
  ~Describer() = default;
};

class ElementSettings {
 public:
  ElementSettings(Page& page, ModuleLibrary& library) : facts(page), library_(library), modules_(page) {}

  /// Until the scene is supplied, the settings are meant for it, and only `playback` follows them.
  void expectScene() { expectsScene_ = true; }
  /// An empty `text` could not be had. A fault is reported, and leaves the scene that was there before.
  void supply(ModuleKind kind, Text name, std::string text);
  /// Leaves out a module that turns out not to draw. In a scene's place comes `shown`, if there is one.
  void reject(const SharedModule& module, const Node* shown);
  /// Reads every setting again. `size` is the element's, in CSS pixels.
  void read(glm::vec2 size);
  /// The scene's parameters, the element's, and the effects'.
  void describe(Describer& describer);

  bool expectsScene() const { return expectsScene_; }
  const Playback& playback() const { return playback_; }
  /// Nothing until there is a scene.
  const std::optional<Look>& look() const { return look_; }

  PageFacts facts;

 private:
  ModuleLibrary& library_;
  ModuleRequests modules_;
  ChosenScene scene_;
  bool expectsScene_ = false;
  Playback playback_;
  std::optional<Look> look_;
};

}  // namespace hero
