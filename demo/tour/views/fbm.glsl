// @scene 2
// @pass image
#include "../demo/tour/views/shade.glsl"
#include "lib/math/fbm.glsl"
uniform int uNoiseOctaves; // @param 1..8 = 4 "Octaves"

void main() {
  shade(1.4 * fbm(lattice(5.0), uNoiseOctaves, heroSeed));
}
