// @part 2
// Turns the boxes of `avoid` into the field that shaders read as heroAvoid. It is drawn again only when they move.
// @pass avoid scale=0.25 format=half when=uBoxes
#include "lib/draw/screen.glsl"
#include "lib/math/box.glsl"
#include "lib/layout/element-box.glsl"
uniform vec2 heroSize;
uniform float heroZoom;
// A column for each box, as web/avoid/avoid-texels.ts lays them out.
uniform sampler2D uBoxes; // @texture avoid filter=nearest

// In CSS pixels. Boxes this close melt into one outline, so that nothing gathers in the creases between them.
const float MELT = 28.0;

float distanceToBoxes(vec2 point) {
  // The element's size on the page, from how far one of this picture's pixels goes across it and up it.
  mat2 steps = transpose(mat2(heroToElement));
  vec2 elementSize = heroZoom / vec2(length(steps[0] / heroSize), length(steps[1] / heroSize));
  point = placeOnElement(point / heroSize) * elementSize;
  float nearest = 4000.0;
  for (int index = 0; index < textureSize(uBoxes, 0).x; index++) {
    vec4 box = texelFetch(uBoxes, ivec2(index, 0), 0) * elementSize.xyxy;
    float own = roundedBoxDistance(point - box.xy, box.zw, texelFetch(uBoxes, ivec2(index, 1), 0).r);
    float closeness = max(1.0 - abs(own - nearest) / MELT, 0.0);
    nearest = min(nearest, own) - 0.25 * MELT * closeness * closeness;
  }
  return nearest / heroZoom;
}

void main() {
  vec2 point = vUv * heroSize;
  // Measured on both sides, or the direction would lean round every curve.
  vec2 ahead = vec2(distanceToBoxes(point + vec2(1, 0)), distanceToBoxes(point + vec2(0, 1)));
  vec2 behind = vec2(distanceToBoxes(point - vec2(1, 0)), distanceToBoxes(point - vec2(0, 1)));
  outColor = vec4(distanceToBoxes(point), (ahead - behind) / 2.0, 1);
}
