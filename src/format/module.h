// A scene, an effect, a transition or a part, as data: its buffers, passes, uniforms and parameters.
// docs/scene-format.md has the format. It holds no values and no GL objects, so all elements share it, and nothing in
// it refers to another module.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "core/boundary.h"
#include "core/hash.h"
#include "format/inputs.h"
#include "format/parameter.h"

namespace hero {

constexpr int kNone = -1;
constexpr int kMaxParameters = 256;
constexpr int kMaxPasses = 64;
constexpr int kMaxSamplers = 16;
constexpr int kMaxSprites = 16384;
constexpr int kMaxPoints = 262144;

enum class Source : std::uint8_t { Nothing, Parameter, Input, Phase, Rotate, Read, Texture, Port };
enum class Scalar : std::uint8_t { Float, Int, Uint, Bool, Sampler };
enum class Filter : std::uint8_t { Nearest, Linear, Mipmap };
enum class Format : std::uint8_t { Byte, Half, Float };
enum class Shape : std::uint8_t { Screen, Sprites, Sphere, Points };
/// `Fade` mixes by the share of a transition that is still to go.
enum class Blend : std::uint8_t { None, Add, Screen, Over, Mask, Max, Fade };

constexpr Text kFilterNames = "nearest|linear|mipmap";
constexpr Text kWrapNames = "clamp|repeat";

struct Sampling {
  /// From 0 to 5.
  int key() const { return 2 * static_cast<int>(filter) + repeat; }

  Filter filter = Filter::Linear;
  bool repeat = false;
};

struct Uniform {
  /// One factor of a `@rotate`: its axis, and the uniform of this pass that holds its angle.
  struct Turn {
    int axis = 0;
    int angle = kNone;
  };

  bool reads(Port port) const { return source == Source::Port && index == static_cast<int>(port); }

  Text name;
  /// What follows the annotation's first word.
  Text options;
  Source source = Source::Nothing;
  Scalar scalar = Scalar::Float;
  /// 16 for a mat4.
  int components = 1;
  bool isArray = false;
  /// By `source`: the parameter, input, phase, buffer, texture or port.
  int index = kNone;
  BufferKind samplerKind = BufferKind::Flat;
  Sampling sampling;
  /// For a sampler: its place among the pass's samplers.
  int unit = 0;
  std::array<Turn, 3> turns;
  bool inWhen = false;
  bool inUnless = false;
  bool inSwitch = false;
};

/// A buffer's size and format. A fixed width or height overrides the scale.
struct Allocation {
  double scale = 1;
  double width = 0;
  double height = 0;
  Format format = Format::Byte;

  bool operator==(const Allocation&) const = default;
};

struct Buffer {
  Text name;
  Allocation allocation;
  BufferKind kind = BufferKind::Flat;
  /// A volume's slices.
  double slices = 1;
  /// Something reads what it held a frame ago.
  bool keepsLastFrame = false;
  /// A simulation's state: it changes on the fixed step, and holds between steps.
  bool isStepped = false;
  /// A pass of its own module reads it.
  bool isRead = false;

  bool persists() const { return keepsLastFrame || isStepped; }
};

struct Pass {
  Text name;
  Text common;
  Text body;
  unsigned firstLine = 1;
  /// Equal for passes that compile to the same programs.
  Hash fingerprint = 0;
  int buffer = 0;
  /// Passes that draw one over another make a run, which is known by its first pass.
  int run = 0;
  /// The buffer's own, unless the pass gives another. The first pass that runs decides.
  Allocation allocation;
  Shape shape = Shape::Screen;
  Blend blend = Blend::None;
  bool depth = false;
  bool isStepped = false;
  /// From its own buffer it gets the last frame, and not what the pass above has drawn.
  bool readsLastFrame = false;
  /// It would see where its picture lies on a shared canvas.
  bool usesFragCoord = false;
  /// It may share a program with the pass that reads it; and if it reads only its own pixel, with the one that it
  /// reads.
  bool fuses = false;
  bool readsOwnPixel = false;
  double count = 1;
  int countParameter = kNone;
  double fullSize = 0;
  double instances = 1;
  double repeats = 1;
  std::vector<Uniform> uniforms;

  bool reads(int buffer) const {
    return std::ranges::any_of(
        uniforms, [buffer](const Uniform& each) { return each.source == Source::Read && each.index == buffer; });
  }
  int samplers() const { return static_cast<int>(std::ranges::count(uniforms, Scalar::Sampler, &Uniform::scalar)); }
  bool coversAll() const { return shape == Shape::Screen && blend == Blend::None; }
  /// How much of its work it does in an element of this area, in CSS pixels.
  double shareFor(double area) const { return area < fullSize * fullSize ? area / (fullSize * fullSize) : 1; }
};

struct PhaseRule {
  Text uniform;
  double rate = 1;
  double wrap = 1;
  int by = kNone;
  int toward = kNone;
  /// In a module that `loops`.
  bool closes = true;
};

struct Preset {
  Text name;
  Text attributes;
};

/// Every `Text` in it points into the text that it was parsed or unpacked from.
struct Module {
  bool reads(Port port) const {
    const auto isPort = [port](const Uniform& each) { return each.reads(port); };
    return std::ranges::any_of(passes, [&](const Pass& pass) { return std::ranges::any_of(pass.uniforms, isPort); });
  }
  bool simulates() const { return std::ranges::any_of(buffers, &Buffer::persists); }

  ModuleKind kind = ModuleKind::Scene;
  /// An effect's prefix for its attributes, if it gives one.
  Text name;
  /// A scene whose alpha counts, and is in its colours already.
  bool isPremultiplied = false;
  /// It draws patterns that must have all the screen's pixels, whatever adaptive quality does before it.
  bool isCrisp = false;
  /// Under `loop` it closes its own paths, and needs no cross-fade.
  bool loops = false;
  double stepsPerSecond = 60;
  /// How long a simulation has run before its first frame.
  double warmSeconds = 0;

  std::vector<Buffer> buffers;
  std::vector<Pass> passes;
  std::vector<Parameter> parameters;
  std::vector<PhaseRule> phases;
  /// For each image or video: its attribute and then its options.
  std::vector<Text> textures;
  /// Beside each, what its sampler reads.
  std::vector<BufferKind> textureKinds;
  std::vector<Preset> presets;
  Text defaults;
  /// The buffer that is its picture.
  int image = kNone;
  /// The buffer that says where on the picture something lies.
  int locator = kNone;
  /// An effect's `amount` parameter. One that no uniform declares is applied by mixing with the picture before.
  int amount = kNone;
  bool declaresAmount = false;
  Inputs inputs;
};

constexpr Text kindName(ModuleKind kind) {
  constexpr Text kNames[] = {"scene", "effect", "part", "transition"};
  return kNames[static_cast<int>(kind)];
}

/// The index of the first item whose `field` is `wanted`, or `kNone`.
template <typename Item, typename Field>
int indexOf(const std::vector<Item>& items, Field Item::* field, Text wanted) {
  const auto found = std::ranges::find(items, wanted, field);
  return found == items.end() ? kNone : static_cast<int>(found - items.begin());
}

}  // namespace hero
