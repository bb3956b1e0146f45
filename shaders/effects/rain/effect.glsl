// @effect 2 loops
// Wet glass. `rain` sets how many drops there are, `rain-size` how large, and `mist` how fogged the pane between them.
uniform float uRain; // @setting
uniform float uRainSize; // @setting
uniform float uMist; // @setting
uniform vec2 heroResolution;
uniform int heroSeed;
uniform bool heroLight;
uniform int heroTapLightCount;
#include "lib/layout/extent.glsl"
#include "lib/math/falloff.glsl"
#include "lib/math/loop.glsl"
#include "lib/math/noise.glsl"
#include "lib/color/light.glsl"

// The first of the rain brings the mist with it.
float mistiness() {
  return uMist * min(4.0 * uRain, 1.0);
}

#include "effects/rain/lanes.glsl"
#include "effects/rain/wipes.glsl"
#include "effects/rain/mist.glsl"

#include "effects/rain/pane.glsl"
#include "effects/rain/specks.glsl"
#include "effects/rain/drops.glsl"
