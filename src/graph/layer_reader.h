// Reads the settings of the tag, or of one of its layers, into nodes.
#pragma once

#include "graph/look.h"
#include "graph/settings.h"

namespace hero {

/// What the page has said of the tag, or of one <hero-layer>.
struct LayerSource {
  LayerSource(Page& page, LayerId id) : facts(page, id) {}

  bool isShown() const { return placement.shown != 0; }

  PageFacts facts;
  LayerPlacement placement;
  /// Null while it is on its way, if it has failed, and if the page names none.
  SharedModule scene;
  std::string sceneName;
  bool namesScene = true;
  /// Until the scene is supplied, the settings are meant for it.
  bool expectsScene = false;
};

class LayerReader : public SettingsReader {
 public:
  /// `tag` is null for the tag's own reader.
  LayerReader(const Module* scene, PageFacts& facts, LayerReader* tag = nullptr, bool quiet = false)
      : SettingsReader(scene, facts, tag, quiet), tag_(tag) {}

  /// Fills in `settings`, which are the parameters of the part `element`. It comes before `readNode`.
  void readSettings(ModuleRequests& modules);
  /// Its textures are left for `openTextures`.
  Node readNode(const SharedModule& module, Text name, Text prefix = {});
  /// A part's textures are made from the page, or else from `partSource`.
  void openTextures(Node& node, Text partSource = {});
  /// The attribute of a node's parameter. Empty if it has none here, or if the scene has taken it.
  std::string attributeOf(const Node& node, const Parameter& parameter) const;

  Node settings;

 private:
  LayerReader* tag_;
};

}  // namespace hero
