// What the element tells a shader. docs/inputs.md describes each.
#pragma once

#include <cstdint>

#include "core/text.h"

namespace hero {

// clang-format off
enum class Input : std::uint8_t {
  Resolution, Size, Time, TimeDelta, FrameRate, Frame, Seed,
  Colors, ColorsLab, ColorCount, Brand, BrandLab, Light,
  Taps, TapCount, Wipes, WipeCount, Mouse, Pointer, PointerUv, Hover, HoverVelocity, Presence,
  Focus, Calm, Around, Composed, Scroll, Audio,
  Date, ChannelResolution, ChannelTime, ViewProjection, Eye, Layer, Repeat, Query,
  Loop, FrameShare, Zoom, ElementShare, ToElement, ToBeneath, Aspect, Progress, Origin, Radii,
  // These tell a module of its place in the graph.
  TapLightCount, Opaque, TakesGrain, NeedsCopy, NodeAmount, Mixes, Shows, Fade, ToPrevious, ToSource, ToMask, Remaps,
};

/// In the order of `Input`.
constexpr Text kInputNames =
    "resolution|size|time|time-delta|frame-rate|frame|seed|"
    "colors|colors-lab|color-count|brand|brand-lab|light|"
    "taps|tap-count|wipes|wipe-count|mouse|pointer|pointer-uv|hover|hover-velocity|presence|"
    "focus|calm|around|composed|scroll|audio|"
    "date|channel-resolution|channel-time|view-projection|eye|layer|repeat|query|"
    "loop|frame-share|zoom|element-share|to-element|to-beneath|aspect|progress|origin|radii|"
    "tap-light-count|opaque|takes-grain|needs-copy|node-amount|mixes|shows|fade|to-previous|to-source|to-mask|remaps";
// clang-format on

/// The names by which a module reads other nodes of the graph.
// clang-format off
enum class Port : std::uint8_t {
  Previous, Before, Source, Mask, Base, Glow, TapLights, Zones, Beneath, From, To,
  Avoid, Shape, Silhouette, ShapePaint, Letters, LetterField, Spectrum
};
// clang-format on

/// In the order of `Port`.
constexpr Text kPortNames =
    "previous|before|source|mask|base|glow|tap-lights|zones|beneath|from|to|"
    "avoid|shape|silhouette|shape-paint|letters|letter-field|spectrum";
constexpr int kPortCount = static_cast<int>(Port::Spectrum) + 1;

/// A set of inputs.
struct Inputs {
  void add(Input input) { bits |= std::uint64_t{1} << static_cast<int>(input); }
  void add(Inputs others) { bits |= others.bits; }

  template <typename... More>
  bool hasAny(More... inputs) const {
    return ((bits >> static_cast<int>(inputs) & 1) | ...) != 0;
  }

  std::uint64_t bits = 0;
};

/// The input's name in a uniform's: "heroTapCount" gives "tap-count". Empty if it does not begin with "hero".
inline std::string inputName(Text uniform) { return consume(uniform, "hero") ? kebabCase(uniform) : std::string(); }

}  // namespace hero
