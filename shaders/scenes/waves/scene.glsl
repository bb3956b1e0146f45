// @scene 2 premultiplied crisp loops
// Hairlines that stream past the text as one sheet, and roll up into a wave.
//   pattern  the lines of a current, or the height contours of a hill
//   spacing  the usual gap between lines
//   weight   how heavy they are
//   swell    how far they bunch into rolls; in contours, how rugged the ground is
//   curl     how far the wave winds in on itself
//   relief   how strongly the light models the rolls
//   glints   sparks of light that run along the lines
//   spread   how much of the page is lit; beyond that the lines are faint
//   glow     the colour between the lines
//   bend     how far the pointer and taps push them aside
// @defaults color=#635bff tap-glow=0
// @preset survey pattern=contours spacing=10 glints=0 spread=1.3 glow=0.5 color=#16a34a scheme-without-text=light
// @preset tide curl=0.15 swell=1.4 spacing=6 spread=1.6 glints=1.4 color=#0a9bff
// @preset woodcut spacing=15 weight=3.6 curl=1.1 relief=1.3 glints=0 spread=1.4 glow=0 color=#ff5a1f scheme-without-text=light
// @preset lagoon pattern=contours spacing=7 swell=1.25 relief=1.1 glints=1.5 glow=0.7 colors="#7a4cff #2b8cff #19e0c8"
// @preset melt effects="blur bloom" blur-shape=linear blur-angle=270 blur-radius=24 color=#ff3d6e
// @preset spectrum effects="prism bloom" prism-spread=0.6 prism-rainbow=0.42 color=#cbd5e1
// @group Lines
uniform int uPattern; // @param current|contours = current "Pattern"
uniform float uSpacing; // @param 4..32px = 8 "Spacing"
uniform float uWeight; // @param 0.5..5px = 1 "Weight"
uniform float uSwell; // @param 0..1.5 = 1 "Swell"
uniform float uCurl; // @param 0..1.5 = 1 "Curl"
uniform float uBend; // @param 0..1.5 = 1 "Bend from the pointer"
// @group Light
uniform float uRelief; // @param 0..1.5 = 1 "Relief"
uniform float uGlints; // @param 0..2 = 1 "Glints"
uniform float uSpread; // @param 0.5..3 = 1 "Spread of the light"
uniform float uGlow; // @param 0..2 = 1 "Glow between the lines"
uniform vec2 heroSize;
#include "lib/layout/frame.glsl"
uniform int heroSeed;
uniform bool heroLight;

const int CONTOURS = 1;

#include "scenes/waves/inks.glsl"
#include "scenes/waves/cores.glsl"
#include "scenes/waves/field.glsl"
#include "scenes/waves/lines.glsl"
