// One element's settings: what the page has said, the modules that it has supplied, and the look that follows.
#pragma once

#include <span>
#include <utility>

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
  LayerId layer;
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

/// Each `LayerId` is `kTag`, or one of the last `placeLayers`.
class ElementSettings {
 public:
  ElementSettings(Page& page, ModuleLibrary& library) : library_(library), modules_(page) {
    sources_.emplace_back(page, kTag);
  }

  PageFacts& facts(LayerId layer) { return source(layer).facts; }
  /// All the layers, from the bottom up.
  void placeLayers(std::span<const LayerPlacement> placements);
  void listSlides(LayerId layer, std::vector<SlideFacts> slides) { source(layer).slides = std::move(slides); }
  /// If one is `named`, only `playback` follows the settings until it is supplied. Otherwise there is to be no scene.
  void expectScene(LayerId layer, bool named);
  /// An empty `packed` could not be had. After a fault, the tag keeps the scene that it had, and a layer is left out.
  void supply(LayerId layer, ModuleKind kind, Text name, std::string packed);
  /// Leaves out a node that turns out not to draw. In place of the tag's scene comes `shown`, if there is one.
  void reject(const Node& node, const Node* shown);
  /// Reads every setting again. `size` is the element's, in CSS pixels.
  void read(glm::vec2 size);
  /// Makes `playback` follow its drivers.
  void drive(const Drivers& drivers);
  /// The scene's parameters, the element's, a layer's own, and the effects'. Then the palette's stops, as colours with
  /// no name.
  void describe(LayerId layer, const Drivers& drivers, Describer& describer);

  bool expectsScene() const { return std::ranges::any_of(sources_, &LayerSource::expectsScene); }
  const Playback& playback() const { return playback_; }
  /// Nothing until there is a scene.
  const std::optional<Look>& look() const { return look_; }

  /// Nothing until the page has measured its text.
  std::optional<TextBox> textBox;

 private:
  LayerSource& source(LayerId layer);
  bool hasPicture() const;
  LayerReader quietReader(const Layer* layer, LayerReader* tag);

  ModuleLibrary& library_;
  ModuleRequests modules_;
  /// The tag's comes first.
  std::list<LayerSource> sources_;
  /// The tag's.
  Node settings_;
  Playback playback_;
  std::optional<Look> look_;
};

}  // namespace hero
