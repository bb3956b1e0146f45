// @scene 2
// @pass image
#include "../demo/tour/views/shade.glsl"
#include "lib/math/noise.glsl"
uniform float uCells; // @param 2..120 = 12 "Cells"
uniform float uBlend; // @param 0..1 = 1 "Blend"

void main() {
  vec2 point = lattice(uCells);
  // At a corner of the lattice, the noise is that corner's hash alone.
  shade(valueNoise(mix(round(point), point, uBlend), heroSeed));
}
