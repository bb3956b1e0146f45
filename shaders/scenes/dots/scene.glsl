// @scene 2 premultiplied crisp loops
// A precise grid, printed on a sheet that a lit swell passes under.
//   mark       what stands at each point of the grid, or joins them
//   spacing    the grid's pitch, rounded to whole pixels of the screen so that every mark at rest is drawn alike
//   stagger    shifts every other row by half a pitch
//   infill     finer marks that come out in the light, between those of the grid; they need a spacing of 16, or 24 in a mesh
//   weight     how heavy the marks are
//   quiet-ink  how plainly the grid shows away from the light; at 0 only the swell is left
//   swell      how high the sheet rises; at 0 the grid stays flat, and only light passes over it
//   crests     how many crests follow one another
//   glow       the light that spills on the ground
//   lift       how strongly the pointer and taps raise the sheet
// @defaults color=#635bff tap-glow=0
// @preset blueprint mark=crosses spacing=24 weight=1.1 swell=0 crests=1 quiet-ink=0.5 glow=1.3 color=#0a84ff
// @preset halftone stagger=true spacing=16 weight=1.75 swell=0 crests=2 quiet-ink=0.15 glow=0.4 color=#ff5a1f scheme-without-text=light
// @preset ledger mark=lines swell=1.2 color=#16a34a scheme-without-text=light
// @preset net mark=mesh spacing=24 swell=1.1 crests=2 color=#e11d48
// @preset macro effects="blur bloom" blur-shape=band blur-radius=8 blur-angle=160 bloom-strength=1.6 color=#ff8a1f
// @group Grid
uniform int uMark; // @param dots|squares|crosses|lines|mesh = dots "Mark"
uniform float uSpacing; // @param 10..64px = 16 "Spacing"
uniform bool uStagger; // @param = false "Stagger the rows"
uniform float uInfill; // @param 0..1 = 1 "Finer marks in the light"
uniform float uWeight; // @param 0.5..2 = 1 "Weight of the marks"
uniform float uQuietInk; // @param 0..1 = 0.5 "Grid away from the light"
// @group Swell
uniform float uSwell; // @param 0..1.5 = 1 "Height of the swell"
uniform int uCrests; // @param 1..3 = 3 "Crests"
uniform float uGlow; // @param 0..2 = 1 "Glow on the ground"
uniform float uLift; // @param 0..2 = 1 "Lift under the pointer"
uniform vec2 heroSize;
#include "lib/layout/frame.glsl"
uniform int heroSeed;
uniform bool heroLight;

#include "scenes/dots/inks.glsl"
#include "scenes/dots/crests.glsl"
#include "scenes/dots/ground.glsl"
#include "scenes/dots/dots.glsl"
#include "scenes/dots/strokes.glsl"
