// @effect 2 crisp
// Types the picture out: light glyphs on a dark ground, or dark ones on white where the scheme is light.
// `characters` are set in the element's font. Without them the effect has glyphs of its own.
// `size` is a row's height, rounded to whole pixels. `inks` keeps the picture's hues or uses the palette.
// `contrast` steepens or flattens the middle tones, and `variety` mixes neighbouring glyphs, which breaks up bands.
// `outlines` traces edges in strokes that follow them (with its own glyphs). `backdrop` lets the picture show behind.
uniform float uAmount; // @param 0..1 = 1 "Amount"
uniform float uSize; // @param 6..32px = 8 "Row height"
uniform int uInks; // @param picture|palette = picture "Inks"
uniform float uContrast; // @param -1..1 = 0 "Contrast"
uniform float uVariety; // @param 0..1 = 0.35 "Variety"
uniform float uOutlines; // @param 0..1 = 0.2 "Outlines"
uniform float uBackdrop; // @param 0..1 = 0.3 "Backdrop"
#include "lib/draw/screen.glsl"
#include "lib/effect/cell-buffer.glsl"
uniform vec2 heroResolution;
const vec3 LUMA = vec3(0.2126, 0.7152, 0.0722);
// Its own glyphs: this many from faint to heavy, and then four strokes for outlines.
const float OWN_TONES = 12.0;
// As web/media/characters.ts draws them.
const float GLYPH_ASPECT = 0.6;

// A glyph needs five pixels across, and one to part it from the next. A denser screen keeps as many columns.
vec2 cssCellSize() {
  return max(floor(uSize * vec2(GLYPH_ASPECT, 1) + 0.5), 6.0);
}

vec2 cellSize(vec2 bufferSize) {
  return max(vec2(wholePixels(cssCellSize().x, bufferSize), wholePixels(cssCellSize().y, bufferSize)), 6.0);
}

// A glyph's size in the atlas, from which a very large one is magnified.
vec2 slotSize(vec2 cell) {
  return min(cell, vec2(64, 96));
}

float countOf(sampler2D characters) {
  vec2 size = vec2(textureSize(characters, 0));
  return floor(size.x / (size.y * GLYPH_ASPECT) + 0.5);
}

#include "effects/ascii/cells.glsl"
#include "effects/ascii/atlas.glsl"

// @pass image fuse switch=uInks
uniform sampler2D heroPrevious;
uniform sampler2D uCells; // @read cells filter=nearest
uniform sampler2D uAtlas; // @read atlas
uniform bool heroLight;

void main() {
  vec2 bufferSize = vec2(textureSize(uCells, 0)), size = cellSize(bufferSize);
  vec2 pixel = vec2(vUv.x, 1.0 - vUv.y) * heroResolution, cell = floor(pixel / size);
  vec4 typed = texelFetch(uCells, ivec2(min(cell, bufferSize - 1.0)), 0);
  float glyph = floor(255.0 * typed.a - 0.5);
  vec2 slot = slotSize(size), inSlot = clamp((pixel - size * cell) * slot / size, vec2(0.5), slot - 0.5);
  float cover = step(0.0, glyph) * texture(uAtlas, (inSlot + vec2(glyph * slot.x, 0)) / vec2(textureSize(uAtlas, 0))).r;

  vec4 picture = texture(heroPrevious, vUv);
  vec3 blank = picture.a * (heroLight ? vec3(1) : vec3(0.012, 0.012, 0.02));
#if uInks_ON
  float away = abs(dot(picture.rgb - blank, LUMA));
  vec3 behind = mix(blank, typed.rgb * picture.a, away);
#else
  vec3 behind = picture.rgb;
  // With a backdrop the ink follows the picture within a cell, so that a glyph does not blot out a detail.
  vec3 following = heroLight ? max(typed.rgb, 1.9 * behind - 0.9) : min(typed.rgb, 1.4 * behind + 0.14);
  typed.rgb = mix(typed.rgb, following, min(5.0 * uBackdrop, 1.0));
#endif
  // More of it shows behind a bright ink, as glyphs alone cannot be as bright as the picture.
  float leaning = heroLight ? 0.5 : 3.0 * smoothstep(0.5, 0.95, dot(typed.rgb, LUMA)) - 1.3;
  vec4 ground = vec4(mix(blank, behind, clamp(uBackdrop * (1.0 + leaning * (1.0 - uBackdrop)), 0.0, 1.0)), picture.a);
  outColor = mix(picture, mix(ground, vec4(typed.rgb, 1), cover), uAmount);
}
