// @effect 2 crisp
// Draws the picture in square cells with a few tones.
// `size` is a cell's side, rounded to whole pixels of the screen. `levels` is the number of tones.
// `pattern` is Bayer's cross-hatch, an even scatter, or diagonal lines.
// `inks` prints a poster in the palette, keeps the picture's own hues, or treats red, green and blue apart as an old
// computer did. With the last two, each region gives off as much light as it did.
uniform float uAmount; // @param 0..1 = 1 "Amount"
uniform float uSize; // @param 1..16px = 2 "Cell size"
uniform int uLevels; // @param 2..12 = 5 "Tones"
uniform int uPattern; // @param bayer|noise|lines = bayer "Pattern"
uniform int uInks; // @param picture|palette|rgb = palette "Inks"
const int NOISE = 1, LINES = 2, PALETTE = 1;
#include "lib/draw/screen.glsl"

#include "effects/dither/thresholds.glsl"

// @pass palette width=12 height=1
#include "lib/color/inks.glsl"

void main() {
  float steps = float(uLevels - 1);
  outColor = vec4(ink(min(floor(vUv.x * 12.0) / steps, 1.0), 1.0, steps), 1);
}

// @pass image fuse switch=uInks
uniform sampler2D heroPrevious;
uniform sampler2D uThresholds; // @read thresholds filter=nearest
uniform sampler2D uPalette; // @read palette filter=nearest
uniform vec2 heroResolution;
uniform vec2 heroSize;
uniform bool heroLight;

// The whole number below or above each level. The eye adds up light, which goes nearly as a level's square.
vec3 pick(vec3 level, float threshold) {
  vec3 below = floor(level);
  return below + step(threshold * (2.0 * below + 1.0), level * level - below * below);
}

// Which of the palette's inks a cell gets.
float posterInk(vec3 color, float luma, float steps, float threshold) {
  // By luma alone a vivid blue would be lost on black and a pastel on white, so colours lean away from the ground.
  float vividness = max(color.r, max(color.g, color.b)) - min(color.r, min(color.g, color.b));
  float level = steps * clamp(1.15 * (luma + vividness * (heroLight ? -0.3 * luma : 0.06)) - 0.06, 0.0, 1.0);
  // A tone that is near an ink is printed flat, as stray cells there would look like dirt.
  return floor(level) + step(threshold, 1.16 * fract(level) - 0.08);
}

// The picture's own hue at the tone below or above its brightness.
vec3 ownInk(vec3 color, float luma, float steps, float threshold) {
  vec3 hue = color - luma;
  float most = max(hue.r, max(hue.g, hue.b)) + 1e-4, least = 1e-4 - min(hue.r, min(hue.g, hue.b));
  // The end tones stop short of black and white, unless the picture goes there, so a vivid colour is not peppered.
  float darkest = 0.03 + 0.55 * luma * (most + least);
  float below = min(floor(luma * steps), steps - 1.0);
  vec2 tones = clamp(vec2(below, below + 1.0) / steps, min(luma, min(darkest, 0.2)), max(luma, 0.965));
  vec2 light = tones * tones;
  float tone = luma * luma > mix(light.x, light.y, threshold) ? tones.y : tones.x;
  // As in pixel art, the lighter ink is warmer and the darker is cooler. Greys stay grey.
  vec3 warmth = vec3(0.14, -0.02, -0.22) * (tone - luma) * min(8.0 * most, 1.0);
  return tone + warmth + hue * min(1.1 * (tone + 0.1) / (luma + 0.1), min((1.04 - tone) / most, tone / least));
}

void main() {
  // The ratio is known only to half a pixel in the picture's size, so the rounding keeps clear of a half.
  float ratio = (heroResolution.x + heroResolution.y) / (heroSize.x + heroSize.y);
  float side = max(floor(uSize * ratio + 0.56), 1.0);
  // From the top, so that the cells hold still as the element grows.
  vec2 pixel = vec2(vUv.x, 1.0 - vUv.y) * heroResolution, cell = floor(pixel / side);
  // With less amount a cell magnifies its part of the picture, and is not yet flat.
  vec2 uv = vUv + uAmount * ((cell + 0.5) * side - pixel) * vec2(1, -1) / heroResolution;
  // One read is the mean of a cell of up to two pixels a side.
  vec2 reach = uAmount * 0.25 * (side > 2.0 ? side - 1.0 : 0.0) / heroResolution;
  vec4 picture = textureLod(heroPrevious, uv - reach, 0.0);
  if (side > 2.0) picture = 0.5 * (picture + textureLod(heroPrevious, uv + reach, 0.0));
  float threshold = (255.0 * texelFetch(uThresholds, ivec2(cell) & 127, 0).r + 0.5) / 64.0;
  // A cell is there or it is not. Those that are share the whole range of thresholds, so thin parts keep their tone.
  float alpha = step(threshold, picture.a);
  threshold /= max(picture.a, 1e-4);

  vec3 color = min(picture.rgb / max(picture.a, 1e-4), 1.0);
  float steps = float(uLevels - 1), luma = dot(color, vec3(0.2126, 0.7152, 0.0722));
#if uInks_ON
  if (uInks == PALETTE) color = texelFetch(uPalette, ivec2(posterInk(color, luma, steps, threshold), 0), 0).rgb;
  else color = pick(steps * color, threshold) / steps;
#else
  color = ownInk(color, luma, steps, threshold);
#endif
  outColor = mix(picture, vec4(clamp(color, 0.0, 1.0), 1) * alpha, uAmount);
}
