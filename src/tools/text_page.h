// A page made of attribute strings, for the native tools and tests. With no browser, colours must be hex.
#pragma once

#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "engine/host.h"
#include "graph/element_settings.h"

namespace hero {

/// By kind and name, as in "effect/dither" and "part/grain".
using ModuleTexts = std::map<std::string, std::string, std::less<>>;

/// Reads the scenes, effects and parts that the build has written to `folder`.
ModuleTexts readModuleTexts(const std::string& folder);

using TextsByName = std::map<std::string, std::string, std::less<>>;

/// As in a tag: `speed=0.5 colors="#f60 #fed" paused`.
TextsByName readAttributes(Text list);

/// A <hero-layer>.
struct TextLayer {
  LayerPlacement placement;
  /// Empty for a layer of effects alone.
  std::string scene;
  TextsByName attributes;
};

class TextPage : public Element {
 public:
  TextPage() = default;
  explicit TextPage(Text attributeList) { set(attributeList); }
  virtual ~TextPage() = default;

  void set(Text attributeList);
  /// From now on it answers the requests of `settings` from `texts`, at once. Both must outlive their use.
  void serve(ElementSettings& settings, const ModuleTexts& texts);
  /// Parses a module for `settings`, as the build or the converter would. An empty text is one that could not be had.
  void supply(LayerId layer, ModuleKind kind, Text name, Text text);
  /// Sends `settings` its layers and the present text of all that it follows, as a browser would on each change.
  void push();

  std::optional<std::string> follow(LayerId layer, Origin origin, Text name, bool moves) override;
  int resolveColors(LayerId layer, Text text, Colors& colors) override;
  void report(LayerId layer, const Error& error, Text module) override;
  void requestModule(LayerId layer, ModuleKind kind, Text name) override;
  void dropModule(ModuleKind, Text) override {}
  unsigned openMedia(LayerId, Text, Text, Text, const MediaOptions&) override { return 0; }
  void closeMedia(unsigned) override {}

  MediaState mediaState(unsigned) override { return {}; }
  bool uploadMedia(unsigned, glm::ivec2, Gamut) override { return true; }
  Value date() override { return today; }
  double random() override { return ++randomCalls_ / 1024.0; }
  Readiness sampleImage(LayerId, ImageSample&) override { return Readiness::Failed; }
  double now() override { return milliseconds; }
  bool contextIsLost() override { return false; }
  void present(glm::ivec2, glm::ivec2, bool) override {}
  void capture() override {}

  TextsByName attributes;
  /// Named without their "--hero-".
  TextsByName customProperties;
  /// From the bottom up, each with its own `placement.id`.
  std::vector<TextLayer> layers;
  /// The message of a layer's begins with "Layer ID: ".
  std::vector<Error> errors;
  /// Each name that has been asked for, and each module.
  std::vector<std::tuple<LayerId, Origin, std::string>> followed;
  std::vector<std::string> requested;
  Value today{2000, 0, 1, 0};
  double milliseconds = 0;

 private:
  std::optional<std::string> textOf(LayerId layer, Origin origin, Text name) const;

  int randomCalls_ = 0;
  ElementSettings* settings_ = nullptr;
  const ModuleTexts* texts_ = nullptr;
  /// The scene that each layer has been given.
  std::map<LayerId, std::string> supplied_;
};

/// Throws if it cannot be read.
std::string readFile(const std::string& path);

}  // namespace hero
