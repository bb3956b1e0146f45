// The noise is the dearest part of the sky, and the softest.
// @pass noise scale=0.1 format=half
#include "lib/draw/screen.glsl"
#include "scenes/rain/flow.glsl"

void main() {
  outColor = vec4(0.5 + 0.5 * flowingNoise((vUv - 0.5) * extent()));
}

// Nothing here is sharp, so a seventh of the resolution is enough.
// @pass image scale=0.15 unless=uPhoto,heroLight
#include "scenes/rain/sky.glsl"

// By day the roofs show against the sky, and need a little more.
// @pass image scale=0.2 when=heroLight unless=uPhoto
#include "scenes/rain/morning.glsl"
