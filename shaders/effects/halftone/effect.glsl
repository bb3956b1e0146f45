// @effect 2 crisp
// Prints the picture through a screen of dots or lines (`pattern`), which lie `size` apart and turned by `angle`.
// The step between dots is rounded to whole pixels, so a fine screen turns in steps.
// `inks` is cyan, magenta, yellow and black, each on a screen at its own angle; or a single screen in the picture's
// own hues or in the palette's, on a ground that follows the scheme.
// `contrast` steepens or flattens the middle tones. `gain` makes every dot fatter or thinner, as more or less ink does.
uniform float uAmount; // @param 0..1 = 1 "Amount"
uniform float uSize; // @param 3..40px = 4.5 "Spacing"
uniform float uAngle; // @param -90..90deg = 45 "Angle"
uniform int uPattern; // @param dots|lines = dots "Pattern"
uniform int uInks; // @param cmyk|picture|palette = picture "Inks"
uniform float uContrast; // @param -1..1 = 0.25 "Contrast"
uniform float uGain; // @param -1..1 = 0 "Ink gain"
const int CMYK = 0, PALETTE = 2;
// The share of red, green and blue light that each of the four inks takes away.
const vec3 CYAN_TAKES = vec3(0.97, 0.24, 0.03), MAGENTA_TAKES = vec3(0.02, 0.86, 0.34);
const vec3 YELLOW_TAKES = vec3(0, 0.06, 0.92), BLACK_TAKES = vec3(0.94, 0.94, 0.91);
#include "lib/draw/screen.glsl"
uniform vec2 heroResolution;
uniform vec2 heroSize;

#include "effects/halftone/plates.glsl"

// @pass image fuse switch=uPattern,uInks
uniform sampler2D heroPrevious;
uniform bool heroLight;
#include "effects/halftone/screen.glsl"

vec3 fourInks(vec2 pixel, float spacing) {
  // Thirty degrees apart, the three strong inks make a rosette too fine to be seen as moiré.
  vec2 cyanStep = screenStep(spacing, -30.0), magentaStep = screenStep(spacing, 30.0);
  // Black has just the frequency at which the other two beat, so the rosette repeats in whole pixels too.
  vec2 beat = cyanStep / dot(cyanStep, cyanStep) - magentaStep / dot(magentaStep, magentaStep);
  vec2 along = beat / dot(beat, beat);
  Mark cyan = nearestMark(pixel, cyanStep), magenta = nearestMark(pixel, magentaStep);
  // Yellow is finer, which shortens its beat with its neighbours. Black is half a step off, which calms the rosette.
  Mark yellow = nearestMark(pixel, screenStep(0.88 * spacing, -45.0));
  Mark black = nearestMark(pixel + 0.5 * (along + vec2(-along.y, along.x)), along);
  vec4 sizes = vec4(cyan.plates.x, magenta.plates.y, yellow.plates.z, black.plates.w);
  vec4 cover = coverOf(sizes, vec4(cyan.away, magenta.away, yellow.away, black.away), length(along));
  // Light spreads inside paper, which tints the gaps. Yellow, with no safe angle left to it, is softened most.
  cover = mix(cover, sizes * sizes, vec4(0.2, 0.2, 0.5, 0.15));
  return (1.0 - cover.x * CYAN_TAKES) * (1.0 - cover.y * MAGENTA_TAKES) * (1.0 - cover.z * YELLOW_TAKES) *
    (1.0 - cover.w * BLACK_TAKES);
}

vec3 oneInk(vec2 pixel, vec2 along) {
  Mark mark = nearestMark(pixel, along);
  vec3 color = mark.plates.rgb;
  float size = mark.plates.a, crowding = size * size;
  // Between large dots the ground takes their colour, or the gaps would glitter.
  vec3 pale = mix(vec3(1), sqrt(color), 1.05 * crowding);
  vec3 deep = vec3(0.012, 0.012, 0.02) + crowding * (0.3 + 0.75 * crowding) * color * color * color;
  vec3 ground = heroLight ? pale : deep;
  return mix(ground, color, coverOf(vec4(size), vec4(mark.away), length(along)).x);
}

void main() {
  // From the top, so that the screen holds still as the element grows.
  vec2 pixel = vec2(vUv.x, 1.0 - vUv.y) * heroResolution;
#if uInks_ON
  vec3 printed = oneInk(pixel, screenStep(uSize, 0.0));
#else
  // What the eye sees of four screens is their rosette, which is larger than any of them.
  vec3 printed = fourInks(pixel, 0.93 * uSize);
#endif
  vec4 picture = texture(heroPrevious, vUv);
  outColor = vec4(mix(picture.rgb, printed * picture.a, uAmount), picture.a);
}
