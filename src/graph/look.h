// One snapshot of an element's settings: which modules it draws, in order, and every value that they take.
// It is plain data with no GL objects, so two can be compared and eased between.
#pragma once

#include "core/composition.h"
#include "graph/modules.h"

namespace hero {

/// A module's place in the stack, in drawing order. Effects, each with its mix, may repeat.
enum class Role : std::uint8_t { Element, PageInput, Scene, Alpha, Lights, Effect, Mix, Grain, Contrast, Finish };

/// Keeps an image or a video open on the page.
class OpenMedia {
 public:
  OpenMedia(Page& page, unsigned number) : number(number), page_(page) {}
  OpenMedia(const OpenMedia&) = delete;
  OpenMedia& operator=(const OpenMedia&) = delete;
  ~OpenMedia() { page_.closeMedia(number); }

  const unsigned number;

 private:
  Page& page_;
};

struct TextureUse {
  /// Null if nothing is given.
  std::shared_ptr<const OpenMedia> media;
  BufferKind kind = BufferKind::Flat;
  Sampling sampling;
  /// It is never shown larger than it takes to cover the picture.
  bool fitsPicture = false;

  unsigned number() const { return media ? media->number : 0; }
};

struct Node {
  SharedModule module;
  Role role = Role::Element;
  /// As the page knows it: a built-in name, or a URL.
  std::string name;
  /// What an effect's attributes begin with: "dither-".
  std::string prefix;
  /// One for each of the module's parameters, and for each of its textures.
  std::vector<Value> values;
  std::vector<TextureUse> textures;

  /// Of a parameter that the module is known to have, by its uniform.
  double value(Text uniform) const { return values[indexOf(module->parameters, &Parameter::uniform, uniform)][0]; }
  double amount() const { return values[module->amount][0]; }
  bool isLike(const Node& other) const { return module == other.module && name == other.name; }
};

struct Look {
  const Node& element() const { return nodes.front(); }
  const Node& scene() const { return *std::ranges::find(nodes, Role::Scene, &Node::role); }

  int sceneIndex() const { return static_cast<int>(&scene() - nodes.data()); }
  bool incomplete() const { return lacksEffect || lacksInput; }

  /// Equal for looks that one stack can draw: the same modules, images and videos.
  Hash structure() const;
  /// Equal for looks that differ only in what can be eased: no preset, choice, switch, count or seed.
  Hash character() const;
  /// Equal for looks that give the same picture.
  Hash fingerprint() const;

  /// Takes the values that `other` has for the modules that both have.
  void takeValues(const Look& other);
  /// Sets each value that can be eased to `share` of the way. All three must have the same character.
  void ease(const Look& from, const Look& to, double share);

  std::vector<Node> nodes;
  int preset = kNone;
  Palette palette;
  Composition composition;
  /// What the composition was made from, so that a picture of another shape can have its own.
  Side side = Side::Auto;
  TextBox text;
  /// The scene paints a light ground.
  bool light = false;
  bool transparent = false;
  bool hasGrain = false;
  bool hasTapLights = false;
  double seed = 0;
  /// What `contrast` is while nothing sets it.
  double defaultContrast = 0;
  /// What any of its modules declares.
  Inputs inputs;
  /// It depends on where the text is, or on its colour.
  bool needsText = false;
  /// The scene has the attribute `text` for itself.
  bool ownsText = false;
  /// What is still on its way: an effect; and a part or the measure of the text.
  bool lacksEffect = false;
  bool lacksInput = false;
};

}  // namespace hero
