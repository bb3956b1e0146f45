// One snapshot of an element's settings: a graph of modules, and every value that they take.
// It is plain data with no GL objects, so two can be compared and eased between.
#pragma once

#include "core/composition.h"
#include "core/easing.h"
#include "core/placing.h"
#include "graph/node.h"
#include "graph/palette_recipe.h"

namespace hero {

/// What the nodes of the tag, or of one <hero-layer>, have in common.
struct Layer {
  /// Fills in the seed and the framing.
  void readSettings();

  LayerId id = kTag;
  /// The values of the part `element`.
  Node settings;
  int preset = kNone;
  PaletteRecipe recipe;
  /// A photograph that is open only for `color="image"`.
  std::shared_ptr<const OpenMedia> photograph;
  Palette palette;
  Composition composition;
  /// What the composition was made from, so that a picture of another shape can have its own.
  Side side = Side::Auto;
  TextBox text;
  Placing placing;
  /// Of a layer's corners, as those of `Viewport`, but perhaps too large for it.
  glm::vec4 radii{0};
  /// Empty unless its scene shows them.
  std::vector<SlideFacts> slides;
  /// As `transition` gives them. Nothing where that has no value.
  std::optional<Timing> timing;
  double seed = 0;
  /// Nothing if it is the tag's.
  std::optional<double> speed;
  /// In the seconds of its own clock, or 0.
  double loop = 0;
  /// The scene paints a light ground.
  bool light = false;
  bool transparent = false;
  bool hasGrain = false;
  bool hasTapLights = false;
  /// Its scene has more to show round its own frame.
  bool extendsBeyondFrame = false;
  /// Its mask is the pointer's.
  bool showsAtPointer = false;
};

/// A layer has two viewports. Its box is its place on the page, which for the tag is the whole output. Its sheet is
/// what its scene is drawn on, before `zoom`, `rotate`, `offset` and `flip`. The layers' boxes lie on the tag's sheet.
constexpr int boxOf(int layer) { return 2 * layer; }
constexpr int sheetOf(int layer) { return 2 * layer + 1; }

struct Look {
  const Layer& tag() const { return layers.front(); }
  /// Null if the layer has none.
  const Node* sceneOf(LayerId layer) const;
  /// The index of the node that stands in `other` where `node` does here, or `kNone`.
  int counterpart(const Node& node, const Look& other) const;

  bool incomplete() const { return lacksEffect || lacksInput; }
  bool isCrisp() const { return nodes.back().isFullSize; }
  int openingSteps() const;
  /// Whether the page has given it a colour that sRGB lacks.
  bool hasWideColor() const;

  /// Equal for looks that show the same scenes in the same layers.
  Hash scenes() const;
  /// Equal for looks with the same transitions, and the same values for those. The next three leave them out, as they
  /// are how a picture changes, and not what it shows.
  Hash transitions() const;
  /// Equal for looks with the same graph, images and videos. With the same transitions too, one stack can draw both.
  Hash structure() const;
  /// Equal for looks that differ only in what can be eased: no preset, choice, switch, count or seed.
  Hash discreteValues() const;
  /// Equal for looks that give the same picture.
  Hash fingerprint() const;

  /// Takes the values that `other` has for the nodes and the layers that both have.
  void takeValues(const Look& other);
  /// Sets each value that can be eased to `share` of the way. All three must have the same discrete values.
  void ease(const Look& from, const Look& to, double share);
  /// A copy in which every effect and layer has this `amount`, and every other number of a module is `number`.
  Look withNumbers(double number, double amount) const;
  /// Sets the values that follow something, and all that rests on them.
  void drive(const Drivers& drivers);
  /// Follows any change to which nodes are off.
  void markFullSizeNodes();

  /// Each comes after those that it reads, and the last draws the output.
  std::vector<Node> nodes;
  /// The tag comes first.
  std::vector<Layer> layers;
  /// Each way in which its values follow something.
  std::vector<Drive> drives;
  /// What `contrast` is while nothing sets it.
  double defaultContrast = 0;
  /// What any of its modules declares.
  Inputs inputs;
  /// It depends on where the text is, or on its colour.
  bool needsText = false;
  /// The tag's scene has the attribute `text` for itself.
  bool ownsText = false;
  /// What is still on its way: an effect or a transition; and a part, the measure of the text, or a
  /// photograph's colours.
  bool lacksEffect = false;
  bool lacksInput = false;
};

}  // namespace hero
