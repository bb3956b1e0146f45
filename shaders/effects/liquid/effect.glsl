// @effect 2 rate=60 loops
// The picture is wet paint. The pointer drags it and a tap twirls it, and then it heals.
//   drag     how far the pointer and the taps carry it
//   size     how broad a stroke is
//   swirl    from syrup, which stops at once, to water, which curls on
//   heal     how soon the picture comes back
//   drift    how much it flows by itself, from a slow sway to marbling
//   drops    how large the clear drops are that lie round its rim
//   gloss    the light on its drops and folds
uniform float uAmount; // @param 0..1 = 1 "Amount"
uniform float uDrag; // @param 0..2 = 1 "Drag"
uniform float uSize; // @param 0.4..2.5 = 1 "Size"
uniform float uSwirl; // @param 0..1 = 0.6 "Swirl"
uniform float uHeal; // @param 0..1 = 0.5 "Heal"
uniform float uDrift; // @param 0..1 = 0.4 "Drift"
uniform float uDrops; // @param 0..1 = 0 "Drops"
uniform float uGloss; // @param 0..1 = 0 "Gloss"
#include "lib/draw/screen.glsl"
#include "lib/layout/extent.glsl"
#include "lib/math/falloff.glsl"

// The grid has one size, so the paint moves alike on any screen and at any quality.
// @buffer walls width=64 height=50 format=half
// @buffer forces width=64 height=50 format=half
// @buffer moved width=64 height=50 format=half
// @buffer pressure width=64 height=50 format=half
// @buffer velocity width=64 height=50 format=half
// @buffer shifts width=144 height=112 format=half
#include "lib/fluid/walls.glsl"
#include "effects/liquid/forces.glsl"
#include "lib/fluid/solver.glsl"
#include "effects/liquid/shifts.glsl"
#include "effects/liquid/surface.glsl"
#include "effects/liquid/pools.glsl"
