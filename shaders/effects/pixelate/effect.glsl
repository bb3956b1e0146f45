// @effect 2 crisp
// Draws the picture in cells of one colour each: `shape` makes them tiles, dots, or the lamps of an LED wall.
// `size` is a cell's side, rounded to whole pixels of the screen, and `gap` parts it from the next.
// `variety` makes each cell a little lighter or darker, as in a mosaic, so that they show on a smooth gradient too.
// Within `reach` of the `pointer`, cells split until the picture is clear, or join into larger ones.
uniform float uAmount; // @param 0..1 = 1 "Amount"
uniform float uSize; // @param 4..96px = 8 "Cell size"
uniform int uShape; // @param squares|dots|leds = squares "Shape"
uniform float uGap; // @param 0..1 = 0.2 "Gap"
uniform float uVariety; // @param 0..1 = 0 "Variety"
uniform int uPointer; // @param clear|coarsen|none = clear "Pointer"
uniform float uReach; // @param 20..600px = 220 "Pointer's reach"
const int DOTS = 1, CLEAR = 0, COARSEN = 1;
#include "lib/draw/screen.glsl"
#include "lib/effect/cell-buffer.glsl"
#include "lib/math/hash.glsl"
uniform vec2 heroResolution;

// @pass cells scale=0.25
uniform sampler2D heroPrevious;

void main() {
  vec2 cell = floor(vUv * heroResolution), size = wholePixels(uSize, heroResolution) / (LEAST_SIDE * heroResolution);
  outColor = vec4(0);
  // A few more than show, for the reads that fall between cells.
  if (any(greaterThan((cell - 3.0) * size, vec2(1)))) return;
  vec4 color = meanOver(heroPrevious, (cell + 0.5) * size, size);
  if (uVariety > 0.0) {
    // A cell that draws a detail is not varied.
    vec3 detail = color.rgb - meanOver(heroPrevious, (cell + 0.5) * size, 3.0 * size).rgb;
    uint bits = hashCell(ivec2(cell), 3);
    // The mean of two throws, so that most cells are near their own colour and a few stand out.
    float chance = (float(bits >> 16) + float(bits & 65535u)) / 65535.0 - 1.0;
    chance /= 1.0 + 40.0 * length(detail);
    // Varied, a grey would look dirty.
    chance *= 0.15 + 0.85 * smoothstep(0.08, 0.3, distance(color.rgb, color.gbr));
    // Black and white stay as they are, and a darker cell is richer, not greyer.
    color.rgb += 1.1 * uVariety * chance * color.rgb * (color.a - color.rgb);
  }
  outColor = vec4(clamp(color.rgb, 0.0, color.a), color.a);
}

// @pass image fuse switch=uShape,heroPresence
#include "effects/pixelate/shapes.glsl"
uniform sampler2D heroPrevious;
uniform sampler2D uCells; // @read cells
uniform vec2 heroHover;
uniform float heroPresence;

// From 0 to 1: how much the pointer acts on the square of this side that holds the pixel.
float pull(vec2 pixel, float side) {
  vec2 square = floor(pixel / side);
  vec2 away = ((square + 0.5) * side / heroResolution - vec2(heroHover.x, 1.0 - heroHover.y)) * heroSize / uReach;
  float ragged = 1.0 + 0.16 * float(int(hashCell(ivec2(square), 4))) / 2147483648.0;
  return heroPresence * (1.0 - length(away) * ragged);
}

void main() {
  vec2 bufferSize = vec2(textureSize(uCells, 0)), pixel = vec2(vUv.x, 1.0 - vUv.y) * heroResolution;
  float usual = wholePixels(uSize, bufferSize), side = usual, amount = uAmount;
#if heroPresence_ON
  if (uPointer == CLEAR) {
    float pulled = pull(pixel, usual);
    side /= pulled > 0.25 ? 4.0 : pulled > 0.05 ? 2.0 : 1.0;
    amount *= 1.0 - smoothstep(0.33, 0.5, pulled);
  } else if (uPointer == COARSEN) {
    side *= pull(pixel, 4.0 * usual) > 0.45 ? 4.0 : pull(pixel, 2.0 * usual) > 0.05 ? 2.0 : 1.0;
  }
#endif
  // The parts of a split cell may differ by a pixel, so that their edges too lie on whole pixels.
  vec2 cell = floor(pixel / side), from = ceil(cell * side - 0.5), to = ceil((cell + 1.0) * side - 0.5);
  vec2 centre = 0.5 * (from + to);

  vec4 color = textureLod(uCells, centre / (usual * bufferSize), 0.0);
#if heroPresence_ON
  if (side < usual) color = textureLod(heroPrevious, vec2(0, 1) + vec2(1, -1) * centre / heroResolution, 0.0);
#endif
#if uShape_ON
  vec4 around = textureLod(uCells, pixel / (usual * bufferSize), 0.0);
  float fromCentre = distance(pixel, centre);
  outColor = uShape == DOTS ? dotCell(color, around, fromCentre, side) : lamp(color, around, fromCentre, side);
#else
  outColor = tile(color, to - pixel, min(side, usual));
#endif
  if (amount < 1.0) outColor = mix(textureLod(heroPrevious, vUv, 0.0), outColor, amount);
}
