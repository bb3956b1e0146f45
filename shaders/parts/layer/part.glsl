// @part 2
// Lays one <hero-layer>, which is heroSource, on the picture beneath it.
// @group Layer
uniform int uBlend; // @param normal|multiply|screen|overlay|darken|lighten|color-dodge|color-burn|hard-light|soft-light|difference|exclusion|hue|saturation|color|luminosity|plus-lighter|plus-darker = normal "Blend"
// The engine applies these two.
uniform float uOpacity; // @param 0..1 = 1 "Opacity"
uniform float uShift; // @param -1..1 = 0 "Shift"
uniform bool uMaskInvert; // @param = false "Invert the mask"
uniform float uMaskSize; // @param 0..4 = 1 "Size of the mask"
uniform float uMaskSoftness; // @param 0..1 = 1 "Softness of the mask"

// @pass image fuse when=heroShows switch=heroPrevious,uBlend,uMaskKind,heroMask,uMaskFile,uIsRounded
#include "lib/draw/screen.glsl"
uniform bool heroShows;
uniform sampler2D heroPrevious;
uniform sampler2D heroSource;
uniform mat4 heroToSource;
uniform float heroNodeAmount;
uniform vec2 heroSize;
uniform vec2 heroResolution;
// Its picture is made from the one beneath, and takes that one's place.
uniform bool uReplaces; // @setting
// In CSS pixels, clockwise from the top left.
uniform bool uIsRounded; // @setting
uniform vec4 uRadiiX; // @setting
uniform vec4 uRadiiY; // @setting
#include "parts/layer/blend.glsl"
#include "parts/layer/mask.glsl"

// How much of the pixel lies within the box.
float boxCoverage(vec2 place, vec2 size) {
  vec2 fromSides = min(place, 1.0 - place) * size;
  float inside = min(fromSides.x, fromSides.y);
#if uIsRounded_ON
  for (int corner = 0; corner < 4; corner++) {
    vec2 radii = vec2(uRadiiX[corner], uRadiiY[corner]) + 1e-3;
    vec2 beyond = radii - abs(place - vec2(corner == 1 || corner == 2, corner < 2)) * size;
    if (min(beyond.x, beyond.y) <= 0.0) continue;
    // The ellipse's equation over its slope is the distance, close to the outline.
    float reach = length(beyond / radii);
    inside = min(inside, (1.0 - reach) * reach / (length(beyond / (radii * radii)) + 1e-9));
  }
#endif
  return clamp(inside * heroResolution.y / heroSize.y + 0.5, 0.0, 1.0);
}

void main() {
#if heroPrevious_ON
  vec4 beneath = texture(heroPrevious, vUv);
#else
  vec4 beneath = vec4(0);
#endif
  vec2 place = (heroToSource * vec4(vUv, 1, 0)).xy, size = heroSize / abs(vec2(heroToSource[0][0], heroToSource[1][1]));
  float share = heroNodeAmount * boxCoverage(place, size);
#if uMaskKind_ON
  share *= maskAt(place, size);
#endif
  vec4 own = texture(heroSource, place);
#if uBlend_ON
  outColor = blended(beneath, own * share);
#else
  outColor = own * share + beneath * (1.0 - share * (uReplaces ? 1.0 : own.a));
#endif
}
