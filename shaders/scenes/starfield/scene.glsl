// @scene 2 premultiplied loops
// A flight through stars towards a spiral galaxy. On a light page it is all drawn in ink.
//   warp      from a slow drift, at 0, to streaks of hyperspeed
//   swirl     wheels the stars round the point ahead, and draws their trails as arcs
//   stars     how many there are
//   weight    how large they are
//   sparkle   the spikes on the brightest, and how much the rest twinkle
//   galaxy    the size of the galaxy; at 0 the Milky Way takes its place
//   tilt      how far from face on it is seen
//   nebula    the glow between the stars
//   parallax  how far the pointer steers
// @defaults color=#635bff tap-glow=0
// @preset drift warp=0 galaxy=0 nebula=1.2 stars=0.8 sparkle=1 color=#2f7bff
// @preset hyperspeed warp=1 galaxy=0 nebula=1 stars=0.55 colors="#19c8ff #635bff #ff4fa3"
// @preset trails warp=0 swirl=1 galaxy=0 nebula=0.5 stars=0.55 sparkle=0 color=#ff5a1f
// @preset atlas warp=0 tilt=72 galaxy=1.3 nebula=0 weight=1.25 stars=0.2 sparkle=1 color=#1e3a8a scheme-without-text=light
// @preset lightspeed effects="prism bloom" prism-rainbow=0.42 warp=1 galaxy=0 stars=0.6 color=#7fb0ff
// @preset cabinet effects="pixelate crt" pixelate-size=6 pixelate-gap=0 pixelate-variety=0.3 pixelate-pointer=none crt-size=6 color=#ff4fa3
// @group Flight
uniform float uWarp; // @param 0..1 = 0.06 "Warp"
uniform float uSwirl; // @param -1..1 = 0 "Swirl"
uniform float uParallax; // @param 0..2 = 1 "Parallax"
// @group Stars
uniform float uStars; // @param 0..1 = 0.4 "Stars"
uniform float uWeight; // @param 0.5..2 = 1 "Weight of the stars"
uniform float uSparkle; // @param 0..1 = 0.6 "Sparkle"
// @group Deep sky
uniform float uGalaxy; // @param 0..1.6 = 1 "Size of the galaxy"
uniform float uTilt; // @param 0..78deg = 62 "Tilt of the galaxy"
uniform float uNebula; // @param 0..2 = 0.5 "Nebula"
uniform int heroSeed;
uniform bool heroLight;

#include "lib/color/radiance-pass.glsl"
#include "scenes/starfield/sky.glsl"
#include "scenes/starfield/swarm.glsl"

// @pass image draw=sprites count=7000 full=1200 blend=over unless=uSwirl switch=heroAvoid
const float STRETCHES = 1.0;
#include "scenes/starfield/streaks.glsl"

// @pass image draw=sprites count=2400 instances=8 full=900 blend=over when=uSwirl switch=heroAvoid
const float STRETCHES = 8.0;
#include "scenes/starfield/streaks.glsl"

#include "scenes/starfield/spikes.glsl"
