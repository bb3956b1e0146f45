// @scene 2 premultiplied loops
// Sheets of colour that fold slowly through each other, round the heading. One has a sharp crease, and twists as it goes.
//   coverage    how much of the picture the sheets take; the crease never crosses the heading
//   sway        how far their edges swing: at 0 they are plain arcs
//   waves       how many bends an edge has
//   angle       turns the whole arrangement clockwise
//   crease      how much of the crease's length is in focus: at 0 nearly all is as soft as the rest
//   softness    how far out of focus the other folds are
//   intensity   the strength of the colour, from a pale wash to ink
//   hue-spread  how far the hues stray from the brand's, or how much of the palette shows: at 0 there is one hue
//   sheen       the light along the crease
// The sheets give way and deepen under the pointer, and a tap sends a slow wave through them.
// @defaults color=#635bff tap-glow=0 scheme-without-text=light
// @preset dawn color=#ff5c7a crease=0 softness=1 coverage=0.6 hue-spread=1.4 angle=45
// @preset paper color=#0d9488 crease=1 softness=0 waves=1.4 hue-spread=0.6 sheen=0 grain=0.03
// @preset horizon color=#1f5eff scheme-without-text=dark angle=24 sway=0.15 crease=1 softness=0.8 sheen=2 hue-spread=0.7
// @preset carnival colors="#ffd24a #ff6b3d #f5288f #7a3cff #4cc9ff" sway=1.4 angle=180 intensity=1.2
// @preset pool effects=ripple ripple-drops=0.2 ripple-caustics=0.8 ripple-tint=0.5 ripple-shine=0.7 color=#06b6d4
// @preset frosted effects=fluted fluted-profile=cove fluted-angle=30 fluted-frost=0.4 color=#ff6a2b
// @preset riso effects="dither paper" dither-pattern=noise dither-inks=rgb dither-levels=4 paper-creases=0.15 colors="#ffd21f #ff4f7b #ff2fa0" intensity=1.2
// @preset marbled effects=liquid liquid-drift=1 liquid-gloss=0.5 colors="#12103d #7a3cff #ff5c9a #ffc46b"
// @preset badge effects=cutout cutout-form=spark cutout-echoes=8 color=#e11d48
// @group Folds
uniform float uCoverage; // @param 0..1 = 0.5 "Coverage"
uniform float uSway; // @param 0..2 = 1 "Sway"
uniform float uWaves; // @param 0.3..2 = 1 "Waves"
uniform float uAngle; // @param -180..180deg = 0 "Angle"
uniform float uCrease; // @param 0..1 = 0.6 "Crease"
uniform float uSoftness; // @param 0..1 = 0.5 "Softness"
// @group Colour
uniform float uIntensity; // @param 0.2..2 = 1 "Intensity"
uniform float uHueSpread; // @param 0..2 = 1 "Hue spread"
uniform float uSheen; // @param 0..2 = 1 "Sheen"
uniform bool uTransparent; // @setting
uniform bool heroLight;
#include "lib/math/turn.glsl"
const vec2 JOINED = vec2(128, 80);

// The texels in each half of the buffer `folds`. Its outermost lie on the picture's edges, or the crease would kink there.
vec2 gridIn(vec2 texels) {
  return floor(texels * vec2(0.5, 1));
}

#include "scenes/mesh/dyes.glsl"
#include "scenes/mesh/clearance.glsl"
#include "scenes/mesh/folds.glsl"
#include "scenes/mesh/picture.glsl"
#include "scenes/mesh/crease.glsl"
