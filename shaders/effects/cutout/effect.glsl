// @effect 2 crisp
// Shows the picture only inside `shape`, and the page around it. `invert` cuts the shape out of the picture instead.
// With no `shape` it cuts its own `form`, in the free area. `size` scales either, and `center` moves it.
// `feather` softens the edge, `echoes` repeats it outward in fine lines, and `depth` sinks the picture below the page.
uniform float uAmount; // @param 0..1 = 1 "Amount"
uniform int uForm; // @param arch|pills|flower|spark|loop|halo = arch "Form, with no shape"
uniform float uSize; // @param 0.2..2 = 1 "Size"
uniform vec2 uCenter; // @param 0..1 = 0.5 0.5 "Centre, in place of the usual one" as=position
uniform bool uInvert; // @param = false "Invert"
uniform float uFeather; // @param 0..100px = 0 "Feather"
uniform int uEchoes; // @param 0..24 = 0 "Echoes"
uniform float uDepth; // @param 0..1 = 0 "Depth"
uniform vec2 heroSize;
uniform vec2 heroResolution;
#include "lib/draw/screen.glsl"

#include "lib/shape/shape-middle-pass.glsl"
#include "effects/cutout/stencil.glsl"
#include "lib/shape/letter-dyes-pass.glsl"

// @pass image fuse switch=heroSilhouette
uniform sampler2D heroPrevious;
uniform sampler2D heroSilhouette;
uniform sampler2D uStencil; // @read stencil filter=nearest
uniform sampler2D uDyes; // @read dyes

// Dark letters mean a light page, and the reverse. Where the picture would be lost on that page, it is dyed.
vec4 legible(vec4 picture, float isDark) {
  vec3 color = picture.rgb + isDark * (1.0 - picture.a);
  vec4 borrowed = textureLod(uDyes, vUv, 0.0);
  // A photograph has colours enough, and only its tones are held in.
  vec3 dye = mix(vec3(0.3 + 0.28 * isDark), borrowed.rgb, 0.15 + 0.85 * borrowed.a);
  float luma = dot(color, vec3(0.2126, 0.7152, 0.0722));
  vec3 lifted = color + (1.0 - color) * dye * (1.2 - 0.2 * dye) * max(1.0 - luma, 0.0);
  vec3 deepened = color * mix(vec3(1), dye, smoothstep(0.15, 1.0, luma));
  return vec4(mix(lifted, deepened, isDark), 1);
}

void main() {
  vec4 picture = texture(heroPrevious, vUv), stencil = texture(uStencil, vUv), color = picture;
#if heroSilhouette_ON
  if (stencil.r + stencil.g > 0.5) color = legible(picture, stencil.g);
#endif
  color.rgb *= 1.0 - stencil.b * (1.0 - 0.45 * color.rgb);
  outColor = mix(picture, color * stencil.a, uAmount);
  // In a soft edge, rounding can leave a channel one level above alpha.
  outColor.rgb = min(outColor.rgb, outColor.a);
}
