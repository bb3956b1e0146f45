// @part 2
// Follows an effect that has no `uAmount` of its own, and brings back as much of the picture before it as is asked for.
// @pass image when=heroMixes
#include "lib/draw/screen.glsl"
uniform bool heroMixes;
uniform float heroNodeAmount;
uniform sampler2D heroPrevious;
uniform sampler2D heroBefore;

void main() {
  outColor = mix(texture(heroBefore, vUv), texture(heroPrevious, vUv), heroNodeAmount);
}
