// One step of a look's graph: a module, its values, and the nodes that it reads.
#pragma once

#include <glm/vec2.hpp>

#include "format/binding.h"
#include "graph/modules.h"

namespace hero {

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
  /// Its `media` is whichever slide its node shows just now.
  bool isSlide = false;
  MediaOptions options;

  unsigned number() const { return media ? media->number : 0; }
};

/// Feeds the samplers that are named for `port` from an earlier node.
struct Edge {
  Port port = Port::Previous;
  int node = kNone;
  /// With none, it carries the node's picture.
  int buffer = kNone;
};

struct DrivenValue {
  /// In place of a parameter: the node's `amount`.
  static constexpr int kAmount = -1;

  int parameter = kAmount;
  Binding binding;
};

/// What a transition knows besides its progress.
struct TransitionMotion {
  /// Where on the element it was set off.
  glm::vec2 origin{0.5F};
  /// By how much its progress changes in a second.
  double speed = 0;
};

struct Node {
  /// Of a parameter that the module is known to have, by its uniform.
  Value& operator[](Text uniform) { return values[indexOf(module->parameters, &Parameter::uniform, uniform)]; }
  const Value& operator[](Text uniform) const {
    return values[indexOf(module->parameters, &Parameter::uniform, uniform)];
  }
  double value(Text uniform) const { return (*this)[uniform][0]; }

  /// A value that follows nothing has equal ends.
  Binding binding(int parameter) const;
  void bind(int parameter, const Binding& binding);
  /// Its amount is from now on a parameter of `source`, times `scale`.
  void bindAmount(const Node& source, int parameter, double scale = 1);
  /// Sets the values that follow something.
  void drive(const Drivers& drivers);

  Edge input(Port port) const {
    const auto found = std::ranges::find(inputs, port, &Edge::port);
    return found == inputs.end() ? Edge{port} : *found;
  }

  /// Whether its module has a sampler for `port`, other than one whose `when` names a parameter that is 0.
  bool asksFor(Port port) const;

  /// Whether the sampler has a picture below this node to read. Where all of that has an opacity of 0, it is clear.
  bool readsBelow(const Uniform& sampler) const;

  bool is(ModuleKind kind) const { return module->kind == kind; }
  bool isLayer() const { return input(Port::Source).node != kNone; }
  bool isOff() const {
    return amount == 0 || isHeldBack || bypass() == Port::Source || (amount == 1 && is(ModuleKind::Transition));
  }
  /// The picture that it hands on while it is off, or draws no `image`.
  Port bypass() const;
  /// Such a transition has no node to come from: it gets the picture of the look that is leaving.
  bool leadsFromOtherLook() const { return is(ModuleKind::Transition) && input(Port::From).node == kNone; }
  bool isLike(const Node& other) const { return module == other.module && name == other.name && owner == other.owner; }

  SharedModule module;
  /// As the page knows it: a built-in name, or a URL.
  std::string name;
  /// What an effect's attributes begin with: "dither-".
  std::string prefix;
  /// One for each of the module's parameters, and for each of its textures.
  std::vector<Value> values;
  std::vector<TextureUse> textures;
  std::vector<DrivenValue> driven;
  std::vector<Edge> inputs;

  /// The layer whose settings it has: its id, and its place in the look.
  LayerId owner = kTag;
  int layer = 0;
  /// Where it draws: `boxOf` or `sheetOf` a layer.
  int viewport = 0;
  /// An effect's amount, a layer's opacity, or a transition's progress.
  double amount = 1;
  TransitionMotion motion;
  /// A scene with slides stands twice, and this one shows the slide that the transition leads to.
  bool showsNextSlide = false;
  /// A module that cannot close a loop stands twice. The second is a lap ahead, and fades out as each lap begins.
  enum class Lap : std::uint8_t { Closed, Present, Last } lap = Lap::Closed;
  /// It mixes those two.
  bool isSeam = false;
  /// A layer that fills the element, with no mask and nothing beneath it.
  bool isPlainLayer = false;
  /// The step of the element's opening that brings it in, and whether that is still to come.
  int openingStep = 0;
  bool isHeldBack = false;
  /// It needs all the screen's pixels: for its own sake, and for that or for a picture that it reads.
  bool isCrisp = false;
  bool isFullSize = false;
  /// It draws the heading's letters, so the page's own should not show.
  bool replacesText = false;
};

}  // namespace hero
