// The galaxy from above, drawn once. Red is its light, green its dust, and blue its hue. Alpha is a cloud for the nebula.
// @pass spiral width=448 height=448 format=half
#include "lib/draw/screen.glsl"
#include "lib/math/falloff.glsl"
#include "lib/math/fbm.glsl"
#include "scenes/starfield/view.glsl"

void main() {
  vec2 at = 2.0 * vUv - 1.0;
  float radius = length(at);
  // Clouds are wound up with the arms, though less tightly.
  vec2 wound = turn(1.0 * log(radius + 0.07)) * at;
  float broad = fbm(5.0 * wound, 3, heroSeed), fine = fbm(19.0 * wound + broad, 3, heroSeed + 4);
  float phase = float(armCount()) * (atan(at.y, at.x + 1e-6) - armAngle(radius)) + 1.1 * broad;
  float arm = exp(1.7 * (cos(phase) - 1.0)), spur = exp(2.5 * (cos(2.0 * phase + 7.0 * radius) - 1.0));
  float arms = mix(0.7, 0.16 + arm + 0.25 * spur, smoothstep(0.03, 0.25, radius)) * (1.0 + 0.55 * fine + 0.4 * broad + 0.16 * valueNoise(110.0 * at, 2));
  // Dust lies along the inner edge of each arm.
  float lane = exp(5.0 * (cos(phase + 0.9 + 1.3 * fine) - 1.0)) + 0.5 * smoothstep(0.1, 0.6, -fine);
  float dust = min(lane * (0.75 + broad), 1.0) * smoothstep(0.04, 0.2, radius);
  float cloud = fbm(mat2(8, 5, -4, 7) * at + 0.6 * fbm(11.0 * at, 2, heroSeed + 8), 4, heroSeed + 10) + 0.14 * valueNoise(90.0 * at, 1);
  outColor = vec4(arms * exp(-2.3 * radius) * falloff(0.55, 1.0, radius), dust, ledHue(0.64 - 0.38 * radius + 0.35 * fine * arm), cloud);
}

// All that is soft: the galaxy's glow, the nebula, and the tunnel of light that speed makes.
// @pass deep scale=0.5 format=half draw=sprites count=1 switch=uGalaxy,heroAvoid
#include "lib/draw/sprite.glsl"
#include "scenes/starfield/view.glsl"
VARYING vec2 point, fromAhead, onDisc, onBand;
// A ring has only the outer hues, so it is shifted back towards the brand.
flat VARYING float ring, hueShift;
#if VERTEX
void main() {
  View sight = view();
  point = 0.5 * spriteCorner() * extent();
  fromAhead = point - sight.ahead;
  onDisc = inverse(sight.disc) * fromAhead;
  onBand = (point - sight.bandMiddle) * sight.band;
  ring = sight.ring;
  hueShift = 0.08 * ring * eitherWay(choices(0).x);
  placeCorner(point);
}
#else
#include "lib/math/noise.glsl"
#include "lib/color/radiance.glsl"
#include "scenes/starfield/band.glsl"
uniform sampler2D heroAvoid;
uniform vec2 uRush; // @phase rate=2 by=uWarp wrap=256

void main() {
  float range = length(fromAhead), clear = clearOfText(point, 0.26), rush = uWarp * uWarp;
  float light = 0.09 * uNebula / (1.0 + 2.5 * range * range), hue = 0.5, core = 0.0;
#if !uGalaxy_ON
  vec2 band = milkyWay(onBand);
  light += 0.6 * uNebula * stillness() * band.x;
  hue = band.y;
#endif
  if (uWarp > 0.0) {
    vec2 way = fromAhead / (range + 1e-4);
    float beams = valueNoise(7.0 * way + uRush - vec2(0.7 * range, 0), heroSeed);
    light += rush * uNebula * (0.42 + 0.26 * beams * range / (range + 0.1)) / (1.0 + 16.0 * range * range);
    core = rush * uNebula * (1.0 - ring) * 2.6 / (1.0 + 420.0 * range * range);
    hue = mix(hue, 0.5 + 0.3 * way.x * range / (range + 0.1), rush);
  }
#if uGalaxy_ON
  vec3 disc = texture(uSpiral, 0.5 + 0.5 * onDisc).rgb;
  float inner = dot(onDisc, onDisc), bulge = 0.6 * inner + 0.7 * range * range / (uGalaxy * uGalaxy);
  float own = (1.35 + 1.7 * ring) * disc.r * (1.0 - 0.85 * disc.g) * mix(1.0, smoothstep(0.06, 0.3, inner), ring);
  core += (1.0 - ring) * (3.6 / (1.0 + 1100.0 * bulge) + 0.5 * exp(-22.0 * bulge) * (1.0 - 0.6 * disc.g));
  light *= inner / (inner + 0.4);
  hue = mix(hue, disc.b + hueShift, (own + core) / (own + core + light + 0.01));
  light += own;
#endif
#if heroAvoid_ON
  clear *= smoothstep(-60.0, 70.0, texture(heroAvoid, point / extent() + 0.5).r);
#endif
  light = light * mix(0.2, 1.0, clear) + core * clear;
  // In ink the core is left white, so that it still seems to shine.
  float level = heroLight ? 1.35 * light * light / ((0.75 + light) * (0.14 + light)) / (1.0 + 1.6 * core * core) : light * inversesqrt(0.8 + light * light);
  outColor = radiance(level, hue);
}
#endif

// @pass image
#include "lib/draw/screen.glsl"
#include "lib/draw/dither.glsl"
uniform sampler2D uDeep; // @read deep

void main() {
  vec4 color = texture(uDeep, vUv);
  outColor = vec4(clamp(color.rgb + dither(), 0.0, color.a), color.a);
}
