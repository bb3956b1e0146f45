// @scene 2 loops
// Traffic at dusk. The wet window, the grain and the border are effects.
// @defaults colors="#d8401a #ff9240 #ffe9c4" rain=1 grain=0.025 edge=painted
// @preset night colors="#050818 #14265c #3f6fb5" lights=1.25 fog=0.3 seed=2
// @preset neon colors="#2a0a5e #d61f8c #ffb199" lights=1.2 rain=1.3 seed=5
// @preset harbour colors="#04303f #0f8b8d #d9f2d0" fog=0.7 mist=0.7 rain=0.7 seed=8
// @preset downpour colors="#1c2733 #56708a #dfe8ee" rain=2 rain-size=1.25 mist=0.6 camera-shake=0.7 seed=11
// @preset gradient colors="#ffe9c4 #ff9240 #f0427a #7a2bd6 #2a1a8e #0d0b3a" rain=0 lights=0 fog=0 grain=0.04 blend-mode=blob gradient-x=0.78 gradient-y=0.8 gradient-spread=1.7 warp-strength=1.6 noise-scale=2 noise-octaves=2
uniform sampler2D uPhoto; // @texture image wrap=clamp fit premultiplied
uniform int heroSeed;
uniform vec4 heroBrand;
uniform bool heroLight;
#include "lib/layout/extent.glsl"
#include "lib/math/falloff.glsl"
#include "lib/math/noise.glsl"
#include "scenes/rain/street.glsl"

#include "scenes/rain/ramp.glsl"
#include "scenes/rain/shadows.glsl"
#include "scenes/rain/blocks.glsl"
#include "scenes/rain/backdrop.glsl"
#include "scenes/rain/photo.glsl"
// Each light is two sprites: its disc, and its streak on the wet road.
// @pass glow scale=0.35 draw=sprites count=224 blend=screen unless=uPhoto
#include "scenes/rain/lights.glsl"
// Amber added to a blue wall would be pink, so by day the same sprites first hide what is behind them.
// @pass image draw=sprites count=224 blend=mask when=heroLight unless=uPhoto switch=heroLight
#include "scenes/rain/lights.glsl"
