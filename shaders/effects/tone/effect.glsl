// @effect 2
// Grades the picture, as a photographer would. Each setting leaves it alone at 0.
// `exposure` is in stops, and rolls off towards white. `contrast` steepens or flattens the middle tones. `saturation` is
// grey at -1. `warmth` runs from a cold light to a lamp's. `vignette` darkens the corners, or below 0 pales them.
uniform float uAmount; // @param 0..1 = 1 "Amount"
uniform float uExposure; // @param -3..3 = 0 "Exposure"
uniform float uContrast; // @param -1..1 = 0.35 "Contrast"
uniform float uSaturation; // @param -1..1 = 0 "Saturation"
uniform float uWarmth; // @param -1..1 = 0 "Warmth"
uniform float uVignette; // @param -1..1 = 0 "Vignette"

// @pass image fuse
#include "lib/draw/screen.glsl"
#include "lib/draw/dither.glsl"
uniform sampler2D heroPrevious;
const vec3 LUMA = vec3(0.2126, 0.7152, 0.0722);

// Light is taken as the square of the level. A gain above 1 tapers off, so that no highlight is clipped.
vec3 exposed(vec3 color, vec3 stops) {
  vec3 gain = exp2(stops);
  return color * sqrt(gain / (1.0 + max(gain - 1.0, 0.0) * color * color));
}

// Black, white and the middle grey stay where they are.
vec3 steepened(vec3 color, float contrast) {
  vec3 side = 2.0 * color - 1.0;
  float slope = exp2(1.3 * contrast);
  return 0.5 + 0.5 * side * slope / (1.0 + (slope - 1.0) * abs(side));
}

// A colour gains only as much as there is room for, so that it keeps its hue.
vec3 saturated(vec3 color, float saturation) {
  vec3 tint = color - dot(color, LUMA), room = (abs(step(0.0, tint) - color) + 1e-4) / (abs(tint) + 1e-4);
  float most = min(room.r, min(room.g, room.b));
  return color + tint * saturation * (saturation > 0.0 ? most * inversesqrt(most * most + 1.0) : 1.0);
}

vec3 vignetted(vec3 color) {
  float outward = 2.0 * dot(vUv - 0.5, vUv - 0.5), shade = uAmount * abs(uVignette) * outward * outward / (0.22 + outward * outward);
  return mix(color, vec3(step(uVignette, 0.0)), shade) + min(8.0 * shade, 1.0) * dither();
}

void main() {
  vec4 picture = texture(heroPrevious, vUv);
  vec3 color = min(picture.rgb / max(picture.a, 1e-4), 1.0);
  if (uExposure != 0.0 || uWarmth != 0.0) color = exposed(color, uAmount * (uExposure + uWarmth * vec3(0.5, -0.06, -0.8)));
  color = steepened(color, uAmount * uContrast);
  if (uSaturation != 0.0) color = saturated(color, uAmount * uSaturation);
  if (uVignette != 0.0) color = vignetted(color);
  outColor = picture.a * vec4(clamp(color, 0.0, 1.0), 1);
}
