// @effect 2 crisp
// Prints the picture on a sheet of paper, lit from the upper left. `seed` gives another sheet.
// `color` is the bare paper's, `tooth` how rough it is, and `fibers` how many threads show in it.
// `creases` is how much it has been crumpled, and `folds` how often it has been folded in half.
// `soak` is how far the ink has crept into it. `scale` enlarges the tooth, the fibres and the creases.
uniform float uAmount; // @param 0..1 = 1 "Amount"
uniform vec3 uColor; // @param color = #fbf8f3 "Paper colour"
uniform float uTooth; // @param 0..1 = 0.5 "Tooth"
uniform float uFibers; // @param 0..1 = 0.5 "Fibres"
uniform float uCreases; // @param 0..1 = 0.45 "Creases"
uniform int uFolds; // @param 0..4 = 0 "Folds"
uniform float uSoak; // @param 0..1 = 0.3 "Soak"
uniform float uScale; // @param 0.5..3 = 1 "Scale"
uniform vec2 heroResolution;
uniform int heroSeed;
// What stands for 0 in the sheet, whose channels have no sign.
const float NEUTRAL = 128.0 / 255.0;
#include "lib/layout/extent.glsl"

#include "effects/paper/fibers.glsl"
#include "effects/paper/sheet.glsl"

// @pass image fuse
#include "lib/draw/screen.glsl"
uniform sampler2D heroPrevious;
uniform sampler2D uSheet; // @read sheet filter=nearest

// How much of each colour it takes from white, and its alpha.
vec4 inkAt(vec2 uv) {
  vec4 picture = texture(heroPrevious, uv);
  return vec4(picture.a - picture.rgb, picture.a);
}

void main() {
  vec4 sheet = uAmount * (texture(uSheet, vUv) - NEUTRAL);
  float light = sheet.r, shed = sheet.g;
  // Ink creeps from dark into light, and thins as it goes.
  vec2 source = sheet.ba * (24.0 * uSoak * uScale) / heroSize;
  vec4 ink = inkAt(vUv + 0.25 * source), crept = inkAt(vUv + source) - ink;
  ink += max(0.55 * crept, 0.15 * crept);
  // Soaked in, it is never quite black. Where it pools it deepens the middle tones.
  ink.rgb *= 1.0 - 0.05 * uAmount - 1.2 * max(shed, 0.0) - 1.6 * shed * (ink.a - ink.rgb);
  vec3 color = mix(vec3(1), uColor, uAmount) * (ink.a - ink.rgb);
  // Even black ink has a sheen, so the relief shows on a dark picture too. White has little room to brighten.
  color += light * (light > 0.0 ? (0.22 * ink.a + 1.6 * color) * (1.0 - 0.88 * color) : 0.1 * ink.a + vec3(0.62, 0.66, 0.68) * color);
  outColor = vec4(clamp(color, 0.0, ink.a), ink.a);
}
