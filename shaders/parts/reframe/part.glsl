// @part 2
// Brings a picture into another viewport: a scene's sheet into its box, or what lies beneath into a layer's.
// @pass image fuse when=heroRemaps
#include "lib/draw/screen.glsl"
#include "lib/draw/bicubic.glsl"
uniform bool heroRemaps;
uniform mat4 heroToPrevious;
uniform sampler2D heroPrevious;

void main() {
  vec2 uv = (heroToPrevious * vec4(vUv, 1, 0)).xy;
  // Beyond its sides it is mirrored.
  outColor = bicubic(heroPrevious, 1.0 - abs(1.0 - mod(uv, 2.0)));
}
