// The element's film grain. The last effect that includes this adds it on its way, which saves a pass over every pixel.
// Its pass needs `switch=heroTakesGrain`, and heroResolution, heroSize and heroSeed.
#include "lib/math/noise.glsl"
uniform bool heroTakesGrain;
uniform float uGrain; // @setting
uniform float uGrainSize; // @setting
uniform float uGrainRate; // @setting
uniform float uGrainColor; // @setting
uniform float uGrainDrift; // @setting
#include "lib/math/loop.glsl"
uniform vec3 uGrainFrame; // @phase by=uGrainRate wrap=997
uniform vec3 uGrainCrawl; // @phase rate=1.5 wrap=256

// `color` is not premultiplied.
vec3 withGrain(vec3 color, vec2 uv) {
#if heroTakesGrain_ON
  // Through a whole pixel, so that rounding cannot move one into the next cell.
  vec2 cell = (floor(uv * heroResolution) + 0.25) * (heroSize.y / (heroResolution.y * uGrainSize));
  // The offset keeps a clock that is stepped at the grain's own rate clear of the steps.
  uint bits = hashCell(ivec2(cell), int(onward(uGrainFrame, 1.0) + 0.001) + heroSeed);
  vec3 noise = vec3(float(int(bits)) * (1.0 / 2147483648.0));
  if (uGrainColor > 0.0) noise = mix(noise, vec3(uvec3(bits, bits >> 8, bits >> 16) & 255u) / 127.5 - 1.0, uGrainColor);
  if (uGrainDrift > 0.0) noise += uGrainDrift * valueNoise(0.5 * cell + drifted(uGrainCrawl, vec2(1)), heroSeed);
  float luma = dot(color, vec3(0.2126, 0.7152, 0.0722));
  float midtone = clamp(min((luma - 0.02) * (1.0 / 0.26), (1.0 - luma) * (1.0 / 0.28)), 0.0, 1.0);
  color += noise * (uGrain * (0.35 + 0.65 * midtone));
#endif
  return clamp(color, 0.0, 1.0);
}
