// @scene 2 premultiplied loops
// One soft body of glass, with veils of light turning inside it. It leans to the pointer, ripples from a tap and swells
// with `audio`. Round a centred heading it grows, and clears its middle to hold the text.
//   size      how large it is
//   wobble    how far it strays from a sphere
//   tint      how deeply the glass is coloured; at 0 it is a clear bubble
//   film      the colours of a soap film, on its rim
//   gloss     how brightly it mirrors the room's lights
//   veils     how many sheets of light it holds
//   threads   draws those sheets as fine rings
//   radiance  how bright the light inside is
//   glow      the light that it casts around it
//   response  how strongly it answers the pointer, taps and sound
// @defaults color=#635bff tap-glow=0
// @preset bubble color=#0a84ff scheme-without-text=light tint=0.1 film=1.8 veils=1 radiance=0.4 wobble=1.2 glow=0.5
// @preset ember color=#ff5a1f seed=4 size=0.85 wobble=1.2 tint=0.1 film=0.25 veils=5 radiance=1.7 glow=1.3 gloss=0.4
// @preset voice colors="#22d3ee #6366f1 #f472b6" size=1.1 wobble=0.15 tint=0.1 film=0.4 gloss=0.3 veils=4 threads=1 response=1.6
// @preset jelly color=#e11d48 seed=7 scheme-without-text=light size=0.9 wobble=1.7 tint=1 film=0.4 gloss=1.5 veils=2 glow=1.3
// @preset dithered effects=dither dither-inks=picture dither-size=3 dither-levels=3 color=#19c8ff size=1.1
// @preset hologram effects="halftone bloom" halftone-pattern=lines halftone-angle=0 halftone-size=6 halftone-gain=0.3 color=#19e0a8
// @preset comic effects=halftone halftone-inks=cmyk halftone-size=6.75 color=#ff5a1f scheme-without-text=light size=1.15
// @group Glass
uniform float uSize; // @param 0.3..2 = 1 "Size"
uniform float uWobble; // @param 0..2 = 0.65 "Wobble"
uniform float uTint; // @param 0..1 = 0.65 "Depth of colour"
uniform float uFilm; // @param 0..2 = 1 "Iridescence"
uniform float uGloss; // @param 0..2 = 1 "Gloss"
// @group Light
uniform int uVeils; // @param 0..5 = 3 "Veils"
uniform float uThreads; // @param 0..1 = 0 "Threads"
uniform float uRadiance; // @param 0..2 = 1 "Light inside"
uniform float uGlow; // @param 0..2 = 1 "Glow around it"
uniform float uResponse; // @param 0..2 = 1 "Response to the pointer and to sound"
#include "lib/layout/extent.glsl"
uniform int heroSeed;
uniform bool heroLight;

#include "lib/color/tonal-ramp-pass.glsl"
#include "scenes/orb/skin.glsl"
#include "scenes/orb/veils.glsl"
#include "scenes/orb/ground.glsl"
#include "scenes/orb/glass.glsl"
