// Most masks are a ramp from 0 to 1. `mask-size` moves its middle, and `mask-softness` is how much of it is not 0 or 1.
#include "lib/math/hash.glsl"
// As `MaskKind` in src/graph/layer_list.h.
const int TOP = 1, RIGHT = 2, BOTTOM = 3, LEFT = 4, CENTER = 5, EDGES = 6, POINTER = 7, TEXT = 8, NEAR = 9, FAR = 10;
const int TEXT_OUTLINE = 11, LAYER = 12;
uniform int uMaskKind; // @setting
uniform float uIsSoft; // @given mask-softness
uniform sampler2D heroMask;
uniform mat4 heroToMask;
uniform sampler2D uMaskFile; // @texture mask wrap=clamp fit premultiplied
uniform vec2 heroHover;
uniform float heroPresence;
uniform vec4 heroTaps[8];
uniform int heroTapCount;

float brightnessOf(vec4 color) {
  return dot(color.rgb, vec3(0.2126, 0.7152, 0.0722));
}

// 1 where `gap` is well within `reach`, and 0 well beyond. At full softness it falls from no gap to twice the reach.
float within(float reach, float gap, float pixel) {
  float width = uMaskSoftness * reach + pixel;
  return smoothstep(-width, width, reach - gap);
}

// A grey is kept as it is, until the size or the softness is changed.
float byLevel(float level) {
  float width = max(uMaskSoftness, 0.02), middle = 1.0 - 0.5 * uMaskSize;
  return clamp((level - middle) / width + 0.5, 0.0, 1.0);
}

// A finger has no hover, so a tap opens it too.
float nearPointer(float unit) {
  float reach = 0.27 * uMaskSize * unit;
  float shown = heroPresence * within(reach * (0.6 + 0.4 * heroPresence), length((vUv - heroHover) * heroSize), 0.5);
  for (int index = 0; index < 8 && heroTapCount > 0; index++) {
    vec4 tap = heroTaps[index];
    float opened = smoothstep(0.0, 0.08, tap.z) * (1.0 - smoothstep(0.4, 1.0, tap.z));
    shown = max(shown, opened * within(reach * (0.6 + 0.4 * opened), length((vUv - tap.xy) * heroSize), 0.5));
  }
  return shown;
}

// A picture with no transparency covers the box, and counts by its brightness. Any other fits inside, by its alpha.
float byFile(vec2 place, vec2 size) {
  vec2 shown = vec2(textureSize(uMaskFile, 0)) / size;
  bool isOpaque = textureLod(uMaskFile, vec2(0.5), 16.0).a > 0.99;
  shown *= max(uMaskSize, 1e-3) / (isOpaque ? min(shown.x, shown.y) : max(shown.x, shown.y));
  vec2 uv = (place - 0.5) / shown + 0.5, inside = clamp(min(uv, 1.0 - uv) * shown * size + 0.5, 0.0, 1.0);
  vec4 color = texture(uMaskFile, uv, -0.5);
  float level = isOpaque ? brightnessOf(color) : color.a;
  return clamp((level - 0.5) / max(uMaskSoftness, 0.1) + 0.5, 0.0, 1.0) * inside.x * inside.y;
}

// Negative for a mask that has nothing to read, which leaves the layer whole.
float maskLevel(vec2 place, vec2 size) {
  float pixel = 1.0 / min(size.x, size.y), unit = sqrt(heroSize.x * heroSize.y * 0.5625);
  if (uMaskKind <= LEFT) {
    vec4 fromSides = vec4(1.0 - place.yx, place.yx);
    return within(0.45 * uMaskSize, fromSides[max(uMaskKind - TOP, 0)], 0.5 * pixel);
  }
  float fromMiddle = length(2.0 * place - 1.0);
  if (uMaskKind == CENTER) return within(0.55 * uMaskSize, fromMiddle, pixel);
  if (uMaskKind == EDGES) return within(0.55 * uMaskSize, 1.35 - fromMiddle, pixel);
  if (uMaskKind == POINTER) return nearPointer(unit);
#if uMaskFile_ON
  return byFile(place, size);
#elif heroMask_ON
  vec4 read = texture(heroMask, (heroToMask * vec4(vUv, 1, 0)).xy);
  if (uMaskKind == TEXT) return read.a;
  if (uMaskKind == TEXT_OUTLINE) {
    float width = 0.5 + 0.25 * unit * uMaskSoftness * uIsSoft;
    return 1.0 - smoothstep(-0.5, width, read.r - 0.05 * unit * (uMaskSize - 1.0));
  }
  return byLevel(uMaskKind == LAYER ? brightnessOf(read) : uMaskKind == NEAR ? read.r : 1.0 - read.r);
#else
  return -1.0;
#endif
}

float maskAt(vec2 place, vec2 size) {
  float level = maskLevel(place, size);
  if (level < 0.0) return 1.0;
  // Eight bits would show as bands in a long ramp.
  float chance = float(int(hashCell(ivec2(vUv * heroResolution), 3))) / 2147483648.0;
  level += chance / 255.0 * min(30.0 * level * (1.0 - level), 1.0);
  return uMaskInvert ? 1.0 - level : level;
}
