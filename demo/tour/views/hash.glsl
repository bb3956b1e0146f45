// @scene 2
// @pass image
#include "../demo/tour/views/shade.glsl"
#include "lib/math/hash.glsl"
uniform float uCells; // @param 2..120 = 12 "Cells"

void main() {
  shade(float(hashCell(ivec2(floor(lattice(uCells))), heroSeed)) / 2147483648.0 - 1.0);
}
