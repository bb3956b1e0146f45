// @scene 2
// @pass image
#include "lib/draw/screen.glsl"
uniform float uGrid; // @param 1..24 = 8 "Grid"

void main() {
  vec2 pixelsToLine = abs(fract(vUv * uGrid + 0.5) - 0.5) / fwidth(vUv * uGrid);
  float line = 1.0 - min(min(pixelsToLine.x, pixelsToLine.y), 1.0);
  outColor = vec4(mix(vec3(vUv, 0.5), vec3(1), 0.6 * line), 1);
}
