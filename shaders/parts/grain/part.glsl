// @part 2 loops
// Film grain, unless the last effect has added it on its way.
// @pass image fuse when=heroTakesGrain switch=heroTakesGrain,heroOpaque
#include "lib/draw/screen.glsl"
#include "lib/layout/extent.glsl"
uniform vec2 heroResolution;
uniform int heroSeed;
#include "lib/draw/grain.glsl"
uniform bool heroOpaque;
uniform sampler2D heroPrevious;

void main() {
  vec4 color = texture(heroPrevious, vUv);
#if heroOpaque_ON
  outColor = vec4(withGrain(color.rgb, vUv), 1);
#else
  outColor = vec4(withGrain(color.rgb / max(color.a, 1e-4), vUv), 1) * color.a;
#endif
}
