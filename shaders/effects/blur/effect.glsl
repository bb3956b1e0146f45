// @effect 2
// Puts the picture out of focus. Wide blurs mix light, as a lens does, so colours meet without a dark seam.
// `radius` is as in CSS's blur(). `shape` says where it is reached: everywhere, towards `angle` (as in a CSS gradient),
// both ways from a band across that angle, or all round.
// The last three are sharp at `focus` and for `clear` beyond it, and then blur over `ramp`. Both are shares of the picture.
uniform float uAmount; // @param 0..1 = 1 "Amount"
uniform float uRadius; // @param 0..64px = 14 "Radius"
uniform int uShape; // @param even|linear|band|radial = even "Shape"
uniform float uAngle; // @param 0..360deg = 180 "Direction"
uniform vec2 uFocus; // @param 0..1 = 0.5 0.5 "Focus" as=position
uniform float uClear; // @param 0..1 = 0.08 "Sharp distance"
uniform float uRamp; // @param 0.05..1 = 0.4 "Length of the ramp"
uniform mat4 uTurn; // @rotate z=uAngle
const int EVEN = 0, BAND = 2, RADIAL = 3;
#include "lib/draw/screen.glsl"
uniform vec2 heroSize;
uniform vec2 heroResolution;

// The share of the radius that is reached here.
float defocus() {
  // The large passes have a switch, as software GL pays for a branch that it does not take.
#ifdef uShape_ON
  if (uShape_ON == 0) return 1.0;
#endif
  if (uShape == EVEN) return 1.0;
  vec2 offset = (vUv - vec2(uFocus.x, 1.0 - uFocus.y)) * heroSize, heading = uTurn[0].yx;
  float away = dot(offset, heading) / dot(heroSize, abs(heading));
  if (uShape == BAND) away = abs(away);
  if (uShape == RADIAL) away = length(offset) * inversesqrt(heroSize.x * heroSize.y);
  // The eye sees the first pixel of blur more than the last ten, so it starts slowly.
  float along = clamp((away - uClear) / uRamp, 0.0, 1.0);
  return along * along * (2.0 - along);
}

// The variance, in square pixels, that a point gains on its way to a level and back.
float varianceOf(float texel) {
  return max((5.0 * texel * texel - 11.0) / 6.0, 0.0);
}

float coarserShare(float texel) {
  float radius = uAmount * uRadius * defocus() * texel * heroResolution.x / heroSize.x;
  return clamp((radius * radius - varianceOf(texel)) / (varianceOf(2.0 * texel) - varianceOf(texel)), 0.0, 1.0);
}

// @pass down-2 scale=0.5
#include "lib/pyramid/soften.glsl"
uniform sampler2D heroPrevious;

void main() {
  outColor = halved(heroPrevious, vUv);
}

// From here to `up-4` the levels hold light, which goes nearly as a colour's square.
// @pass down-4 scale=0.25 format=half
#include "lib/pyramid/soften.glsl"
uniform sampler2D uFiner; // @read down-2

void main() {
  vec4 color = halved(uFiner, vUv);
  outColor = vec4(color.rgb * color.rgb / max(color.a, 1e-4), color.a);
}

#include "lib/pyramid/passes.glsl"

// @pass up-2 scale=0.5 switch=uShape
#include "lib/math/hash.glsl"
#include "lib/pyramid/soften.glsl"
uniform sampler2D uOwn; // @read down-2
uniform sampler2D uCoarser; // @read up-4

void main() {
  vec4 light = soften(uCoarser, vUv, 0.5), color = vec4(sqrt(max(light.rgb * light.a, 0.0)), light.a);
  // Eight bits would show as bands.
  color.rgb += float(int(hashCell(ivec2(vUv * heroResolution), 1))) * (0.6 / 255.0 / 2147483648.0);
  color = mix(texture(uOwn, vUv), color, coarserShare(2.0));
  outColor = vec4(min(color.rgb, color.a), color.a);
}

// @pass image fuse switch=uShape
uniform sampler2D heroPrevious;
uniform sampler2D uCoarser; // @read up-2

void main() {
  outColor = mix(texture(heroPrevious, vUv), texture(uCoarser, vUv), coarserShare(1.0));
}
