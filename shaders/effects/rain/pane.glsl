// The glass, before its drops.
// @pass image switch=heroGlow,heroOpaque,heroTakesGrain
#include "lib/draw/screen.glsl"
#include "lib/draw/grain.glsl"
#include "effects/rain/picture.glsl"
uniform sampler2D uMisted; // @read misted

void main() {
  vec4 glass = texture(uMisted, vUv);
#if !heroGlow_ON
  if (glass.a > 0.0) glass.rgb = mix(glass.rgb, withTapLights(colorOf(texture(heroBase, vUv)), vUv), glass.a);
#endif
  outColor = vec4(withGrain(glass.rgb, vUv), 1) * alphaAt(vUv);
}
