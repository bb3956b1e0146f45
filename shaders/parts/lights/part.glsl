// @part 2 loops
// Adds the scene's `glow` and the taps' lights to its image. An effect that takes them apart, as the rain does, leaves
// this image unread, and so undrawn.
uniform vec2 heroResolution;
uniform int heroSeed;
#include "lib/layout/extent.glsl"

#include "parts/lights/tap-lights.glsl"

// @pass image when=heroGlow,uTapLights switch=heroGlow,uTapLights,heroTakesGrain
#include "lib/draw/screen.glsl"
#include "lib/color/light.glsl"
#include "lib/draw/grain.glsl"
uniform sampler2D heroBase;
uniform sampler2D heroGlow;
uniform sampler2D uTapLights; // @read tap-lights

void main() {
  vec4 base = texture(heroBase, vUv);
  vec3 color = base.rgb / max(base.a, 1e-4);
#if heroGlow_ON
  color = addLight(color, texture(heroGlow, vUv).rgb);
#endif
#if uTapLights_ON
  color = addLight(color, texture(uTapLights, vUv).rgb);
#endif
  outColor = vec4(withGrain(color, vUv), 1) * base.a;
}
