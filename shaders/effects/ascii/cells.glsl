// Whether the picture has colour, from 0 for black and white to 1.
// @pass colored width=1 height=1
uniform sampler2D heroPrevious;

void main() {
  float sum = 0.0;
  for (int look = 0; look < 21; look++) {
    sum += vividness(textureLod(heroPrevious, (vec2(look, look * 8 % 21) + 0.5) / 21.0, 0.0));
  }
  outColor = vec4(smoothstep(0.02, 0.14, sum / 21.0));
}

// Each cell's ink, and in alpha its glyph, counted from 1. At 0 it is blank.
// @pass cells scale=0.25 switch=uCharacters,uInks
#include "lib/hash.glsl"
#include "lib/marks.glsl"
uniform sampler2D heroPrevious;
uniform sampler2D uCharacters; // @texture characters characters wrap=clamp flip=false premultiplied
uniform sampler2D uColored; // @read colored
const float EIGHTH = 0.7854;

// The weight on a ring about a cell: its change to the right and downwards, and its mean. Then its least vividness.
vec4 surroundings(vec2 centre, vec2 reach) {
  vec4 ring = vec4(0, 0, 0, 1);
  for (int look = 0; look < 5; look++) {
    vec2 way = cos(EIGHTH * (1.6 * float(look) - vec2(2, 4))), place = centre + reach * way;
    vec4 color = textureLod(heroPrevious, vec2(place.x, 1.0 - place.y), 0.0);
    ring = vec4(ring.xyz + vec3(way, 1) * weightOf(color) / 5.0, min(ring.w, vividness(color)));
  }
  return ring;
}

void main() {
  vec2 cell = floor(vUv * heroResolution), size = cellSize(heroResolution) / (LEAST_SIDE * heroResolution);
  vec2 centre = (cell + 0.5) * size;
  outColor = vec4(0);
  if (max(centre.x - size.x, centre.y - size.y) > 1.0) return;

  vec4 picture = meanOver(heroPrevious, centre, size);
  vec4 around = surroundings(centre, size * vec2(2, 1.5));
  // Cells are coarse, so what sets one apart from its neighbours is made the most of. It is what keeps a face's eyes.
  float plain = weightOf(picture), detail = 0.9 * (plain - around.z) * min(4.0 * plain, 1.0);
  // Greys recede and colours come forward, which lifts a sitter off a wall. Eyes and teeth count as face.
  float greyness = 1.0 - smoothstep(0.08, 0.21, max(vividness(picture), around.w));
  // In black and white there is nothing for them to recede behind.
  greyness *= texelFetch(uColored, ivec2(0), 0).r;
  float weight = plain * mix(1.3 - 0.25 * plain, mix(0.8 - 0.62 * plain, 1.0, pow(plain, 7.0)), greyness);
  weight = clamp((weight + detail - 0.05) / 0.95, 0.0, 1.0);
  weight = mix(weight, smoothstep(0.0, 1.0, weight), uContrast);
  float chance = float(int(hashCell(ivec2(cell), 5))) / 2147483648.0;
  float level = weight + uVariety * chance * min(1.5 * weight, 0.3);
#if uCharacters_ON
  float count = countOf(uCharacters);
#else
  float count = OWN_TONES;
#endif
  float glyph = clamp(ceil(level * (count + 0.4) - 0.4), 0.0, count);
#if !uCharacters_ON
  if (length(around.xy) * uOutlines > 0.06 && glyph > 0.0) {
    glyph = OWN_TONES + 1.0 + mod(floor(atan(around.y, around.x) / EIGHTH + 0.5), 4.0);
  }
#endif
#if uInks_ON
  vec3 color = paletteInk(0.93 * weight);
#else
  vec3 color = picture.rgb / max(picture.a, 1e-3);
  color = ownInk(clamp(1.15 * color - 0.15 * brightest(color), 0.0, 1.0));
#endif
  // The ink fades for what glyphs cannot show: a fine shadow, or a tone below the faintest of only a few.
  float fade = max(max(min(-1.2 * detail, 0.25), 0.62 * greyness * (1.0 - weight)), 0.7 - 0.6 * weight * count);
  color = mix(color, vec3(heroLight ? 1 : 0), max(fade, 0.0));
  outColor = vec4(color, glyph / 255.0);
}
