// @pass image draw=sprites count=1400 full=800 blend=screen when=uStars unless=heroLight switch=heroComposed
#include "lib/draw/sprite.glsl"
// In units of the star's own width.
VARYING vec2 offset;
flat VARYING vec4 tint;

#if VERTEX
#include "lib/math/hash.glsl"
#include "lib/math/loop.glsl"
uniform vec3 uStarDrift; // @phase rate=0.0001 wrap=1

void main() {
  vec4 dice = random4(spriteIndex(), heroSeed + 1);
  // As in the sky, each step down in brightness holds many more stars.
  float brightness = uStars * 5.0 * pow(float(spriteIndex() + 4), -0.5);
  brightness *= 1.0 + 0.25 * sin(TAU * fract(turns(uStarDrift, floor(900.0 + 2000.0 * dice.w)) + dice.z));
  // Never under a pixel wide, or it would shimmer as it drifts.
  float wanted = (0.55 + 0.3 * brightness) / heroSize.y, width = max(wanted, 0.75 / heroResolution.y);
  tint = vec4(mix(vec3(0.65, 0.8, 1.0), vec3(1.0, 0.85, 0.7), dice.z * dice.z) * brightness * wanted / width, 2.5 + 2.0 * brightness);
  offset = spriteCorner() * tint.a;
  vec2 place = vec2(fract(dice.x + turns(uStarDrift, floor(5.0 + 4.0 * dice.w))), dice.y);
  tint.rgb *= COMPOSED(1.0, 1.0 - 0.85 * calmAt(place, 0.2));
  placeCorner((place - 0.5) * (extent() + 0.05) + offset * width * extent().y);
}
#else
void main() {
  float reach = dot(offset, offset), halo = max(1.0 - sqrt(reach) / tint.a, 0.0);
  outColor = vec4(tint.rgb * (exp(-reach) + 0.06 * halo * halo), 0);
}
#endif
