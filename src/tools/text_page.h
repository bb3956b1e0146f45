// A page made of attribute strings, for the native tools and tests. With no browser, colours must be hex.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "engine/host.h"
#include "graph/element_settings.h"

namespace hero {

/// By kind and name, as in "effect/dither" and "part/grain".
using ModuleTexts = std::map<std::string, std::string, std::less<>>;

/// Reads the scenes, effects and parts that the build has written to `folder`.
ModuleTexts readModuleTexts(const std::string& folder);

class TextPage : public Element {
 public:
  TextPage() = default;
  /// As in a tag: `speed=0.5 colors="#f60 #fed" paused`.
  explicit TextPage(Text attributeList) { set(attributeList); }
  virtual ~TextPage() = default;

  void set(Text attributeList);
  /// From now on it answers the requests of `settings` from `texts`, at once. Both must outlive their use.
  void serve(ElementSettings& settings, const ModuleTexts& texts);
  /// Sends `settings` the present text of all that it follows, as a browser would on each change.
  void push();

  std::optional<std::string> follow(Origin origin, Text name, bool moves) override;
  int resolveColors(Text text, Colors& colors) override;
  void report(const Error& error, Text) override { errors.push_back(error); }
  void requestModule(ModuleKind kind, Text name) override;
  void dropModule(ModuleKind, Text) override {}
  unsigned openMedia(Text, Text, Text, const MediaOptions&) override { return 0; }
  void closeMedia(unsigned) override {}

  MediaState mediaState(unsigned) override { return {}; }
  bool uploadMedia(unsigned, glm::ivec2) override { return true; }
  Value date() override { return {2000, 0, 1, 0}; }
  double now() override { return milliseconds; }
  bool contextIsLost() override { return false; }
  void present(glm::ivec2, glm::ivec2, bool) override {}
  void capture() override {}

  std::map<std::string, std::string, std::less<>> attributes;
  /// Named without their "--hero-".
  std::map<std::string, std::string, std::less<>> customProperties;
  std::vector<Error> errors;
  /// Each name that has been asked for, and each module.
  std::vector<std::pair<Origin, std::string>> followed;
  std::vector<std::string> requested;
  double milliseconds = 0;

 private:
  std::optional<std::string> textOf(Origin origin, Text name) const;

  ElementSettings* settings_ = nullptr;
  const ModuleTexts* texts_ = nullptr;
};

/// Throws if it cannot be read.
std::string readFile(const std::string& path);

}  // namespace hero
