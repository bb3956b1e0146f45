// @effect 2 crisp loops
// Casts `shape` in liquid chrome, which mirrors the picture and a studio's lights. The pointer moves the lights.
// With no `shape` it casts its own `form`, in the free area. `size` scales either, and `center` moves it.
// `roundness` runs from a flat plate with a bevel to a body as round as a balloon. `flow` is how much the surface ripples.
// `mirror` is how much of the picture it shows, `tint` the metal's own colour, and `dispersion` the rainbow in its edges.
// `backdrop` keeps the picture behind the metal. At 0 the page shows there.
uniform float uAmount; // @param 0..1 = 1 "Amount"
uniform int uForm; // @param arch|pills|flower|spark|loop|halo = halo "Form, with no shape"
uniform float uSize; // @param 0.2..2 = 1 "Size"
uniform vec2 uCenter; // @param 0..1 = 0.5 0.5 "Centre, in place of the usual one" as=position
uniform float uRoundness; // @param 0..1 = 0.8 "Roundness"
uniform float uFlow; // @param 0..1 = 0.4 "Flow"
uniform float uMirror; // @param 0..1 = 0.75 "Mirror"
uniform vec3 uTint; // @param color = #ffffff "Tint"
uniform float uDispersion; // @param 0..1 = 0.25 "Dispersion"
uniform float uBackdrop; // @param 0..1 = 1 "Backdrop"
uniform vec2 heroSize;
uniform vec2 heroResolution;

#include "lib/shape/shape-middle-pass.glsl"

// @pass field scale=0.5 format=half switch=heroShape
#include "lib/shape/field.glsl"

#include "lib/shape/relief-pass.glsl"
#include "effects/metal/studio.glsl"

// The picture as the metal mirrors it, a little out of focus. Alpha is how light the ground behind the metal is.
// @pass surroundings width=64 height=48
#include "lib/draw/screen.glsl"
#include "lib/math/spiral.glsl"
uniform sampler2D heroPrevious;
uniform bool heroLight;

void main() {
  vec4 sum = vec4(0);
  for (int tap = 0; tap < 12; tap++) sum += texture(heroPrevious, vUv + 0.035 * spiralPoint(tap, 12)) / 12.0;
  float ground = uBackdrop * dot(sum.rgb, vec3(0.2126, 0.7152, 0.0722)) + float(heroLight) * (1.0 - uBackdrop * sum.a);
  outColor = vec4(sum.rgb, ground);
}

// Whether the ground behind the shape is light, taken as a whole, so that a word is cast in one metal.
// @pass tone width=1 height=1 when=heroSilhouette
#include "lib/draw/screen.glsl"
#include "lib/shape/placed-shape.glsl"
uniform sampler2D uSurroundings; // @read surroundings

void main() {
  vec2 sum = vec2(0);
  for (int spot = 0; spot < 960; spot++) {
    vec2 place = (vec2(spot % 40, spot / 40) + 0.5) / vec2(40, 24);
    // By how near it is, as no spot may fall on a hairline.
    float gap = max(shapeAt(place).r, 0.0) / length(heroSize / vec2(40, 24));
    sum += vec2(textureLod(uSurroundings, place, 0.0).a, 1) * (exp(-6.0 * gap * gap) + 1e-6);
  }
  outColor = vec4(smoothstep(0.41, 0.47, sum.x / sum.y));
}

// How the liquid and the pointer tilt the surface; in blue, whether it stands on a light ground; and how stout it is.
// @pass ripples width=96 height=96 format=half
#include "lib/draw/screen.glsl"
#include "lib/math/spiral.glsl"
#include "lib/math/turn.glsl"
uniform sampler2D uSurroundings; // @read surroundings
uniform sampler2D uBulk; // @read bulk
#include "lib/math/loop.glsl"
uniform vec3 uTurn; // @phase rate=0.02
uniform vec2 heroHover;
uniform float heroPresence;

void main() {
  vec2 point = (vUv - 0.5) * heroSize * inversesqrt(heroSize.x * heroSize.y * 0.5625);
  vec4 slow = TAU * turns(uTurn, vec4(3, -2, 5, 4)), quick = TAU * turns(uTurn, vec4(7, 6, 0, 0));
  float ground = 0.0;
  point += 0.09 * sin(vec2(6.1, 5.3) * point.yx + slow.xy);
  vec2 swell = sin(point * mat2(5, 11, 9, -7) + slow.zw + vec2(0, 2));
  vec2 chop = sin(point * mat2(17, -8, 7, 19) - quick.xy);
  for (int tap = 0; tap < 6; tap++) ground += texture(uSurroundings, vUv + 0.1 * spiralPoint(tap, 6)).a / 6.0;
  vec2 tilt = uFlow * (0.3 * swell + 0.15 * chop) + 0.3 * heroPresence * (vUv - heroHover);
  outColor = vec4(tilt, smoothstep(0.42, 0.66, ground), texture(uBulk, vUv).g);
}

#include "effects/metal/chrome.glsl"
