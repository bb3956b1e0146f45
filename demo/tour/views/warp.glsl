// @scene 2
// @pass image
#include "../demo/tour/views/shade.glsl"
#include "scenes/rain/flow.glsl"

void main() {
  shade(1.4 * flowingNoise((vUv - 0.5) * extent()));
}
