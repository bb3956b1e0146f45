// @effect 2
// Bends the picture as a sheet, and does nothing else.
// `bulge` swells it round `center`, or with `follow` round the pointer; below 0 it is pinched. `bow` lets its middle hang
// down, and `skew` leans it. `outline` is how far its edge bends with it, inside the element's box: at 0 the picture grows
// to fill the box.
uniform float uAmount; // @param 0..1 = 1 "Amount"
uniform float uBulge; // @param -1..1 = 0.4 "Bulge"
uniform float uBow; // @param -1..1 = 0 "Bow"
uniform float uSkew; // @param -1..1 = 0 "Skew"
uniform vec2 uCenter; // @param 0..1 = 0.5 0.5 "Centre of the bulge" as=position
uniform float uFollow; // @param 0..1 = 0 "Follow the pointer"
uniform float uOutline; // @param 0..1 = 0 "Bend the outline"

// @pass image fuse switch=uFollow
#include "lib/draw/screen.glsl"
#include "lib/draw/bicubic.glsl"
uniform sampler2D heroPrevious;
uniform vec2 heroResolution;
uniform vec2 heroHover;
uniform float heroPresence;

// Points run from -1 to 1. The sides stay where they are, so that nothing comes into view from beyond them.
vec2 beforeBulge(vec2 point) {
  vec2 center = vec2(uCenter.x, 1.0 - uCenter.y);
#if uFollow_ON
  center = mix(center, clamp(heroHover, 0.0, 1.0), uFollow * heroPresence);
#endif
  vec2 from = point - (2.0 * center - 1.0), across = from * heroResolution / length(heroResolution);
  vec2 free = 1.0 - point * point * point * point;
  return point - from * free * 0.45 * uAmount * uBulge * exp(-2.6 * dot(across, across));
}

void main() {
  vec2 point = 2.0 * vUv - 1.0, bends = uAmount * vec2(0.2 * uSkew, 0.3 * uBow);
  point += vec2(-bends.x * point.y, bends.y * (0.5 - point.x * point.x));
  // How far beyond the picture that has reached.
  vec2 reach = abs(bends) * vec2(1, 0.5);
  vec2 inside = clamp((1.0 + reach * (1.0 - 2.0 * uOutline) - abs(point)) * 0.5 * heroResolution + 0.5, 0.0, 1.0);
  point = clamp(point / (1.0 + reach * (1.0 - uOutline)), -1.0, 1.0);
  outColor = bicubic(heroPrevious, 0.5 * beforeBulge(point) + 0.5) * inside.x * inside.y;
}
