// @effect 2 crisp
// Reeded glass. Each rib is a lens, and shows a strip of the picture of its own.
// `count` ribs span the picture, leaning clockwise by `angle`. `profile` is a rib's shape: round,
// hollow (which magnifies, and so draws the picture out into bands), or a wave.
// `refraction` is how far the glass stands from the picture, `frost` how much it scatters, `dispersion` how far it
// parts the colours, and `shine` how much it mirrors the room.
uniform float uAmount; // @param 0..1 = 1 "Amount"
uniform float uCount; // @param 2..160 = 40 "Ribs"
uniform float uAngle; // @param -90..90deg = 0 "Angle"
uniform int uProfile; // @param reed|cove|wave = reed "Profile"
uniform float uRefraction; // @param 0..1 = 0.34 "Refraction"
uniform float uFrost; // @param 0..1 = 0.15 "Frost"
uniform float uDispersion; // @param 0..1 = 0.3 "Dispersion"
uniform float uShine; // @param 0..1 = 0.6 "Shine"
const int COVE = 1;

// @pass image fuse switch=uProfile
#include "lib/draw/screen.glsl"
#include "lib/math/hash.glsl"
uniform sampler2D heroPrevious;
uniform vec2 heroResolution;

// The sine of the surface's slope, from a rib's left (-1) to its right (1).
float slopeAt(float x) {
#if uProfile_ON
  return uProfile == COVE ? -0.7 * x : x * (1.0 - x * x) * (1.0 - 0.4 * x * x);
#else
  return 0.9 * x;
#endif
}

// How far the view moves at `x`, across the rib and along it, for each unit of the gap behind the glass.
vec2 shiftAt(float x) {
  // Snell's law, for glass of index 1.5.
  float slope = slopeAt(x), cosine = sqrt(1.0 - slope * slope), gain = sqrt(2.25 - slope * slope) - cosine;
  // The glass is seen from a little above, so its thick middle lifts what lies behind, and level edges are scalloped.
  return vec2(3.6 * gain * slope / (1.0 + gain * cosine), 0.6 * slope * slope - 0.16);
}

float bump(float x) {
  x = max(1.0 - x * x, 0.0);
  return x * x;
}

// Mirrored beyond the picture's sides, where the last pixel would be drawn out into streaks.
vec4 behind(vec2 uv) {
  return textureLod(heroPrevious, 1.0 - abs(1.0 - abs(uv)), 0.0);
}

void main() {
  vec2 across = vec2(cos(radians(uAngle)), -sin(radians(uAngle)));
  float width = dot(abs(across), heroResolution) / uCount, pixel = 2.0 / width;
  float x = 2.0 * fract(dot((vUv - 0.5) * heroResolution, across) / width + 0.5 * uCount) - 1.0;
  // The share of this pixel that lies past the seam, on the next rib.
  float beyond = max(0.5 - (1.0 - abs(x)) / pixel, 0.0);

  vec2 perPixel = 1.0 / heroResolution;
  mat2 toUv = uAmount * uRefraction * width * mat2(across * perPixel, vec2(-across.y, across.x) * perPixel);
  vec2 shift = shiftAt(x), uv = vUv + toUv * shift;
  // The three looks also cover the strip that a pixel sees, which is wider towards the seams.
  vec2 spread = toUv[0] * (0.25 * uDispersion * shift.x + 0.35 * pixel * (1.0 + 2.0 * x * x));
  uint bits = hashCell(ivec2(vUv * heroResolution), 2);
  vec2 chance = vec2(ivec2(bits, bits << 16)) / 2147483648.0;
  vec2 scatter = uAmount * uFrost * uFrost * 0.04 * (heroResolution.x + heroResolution.y) * chance * abs(chance.yx);
  spread += scatter * perPixel;

  // Red bends least and blue most. On a seam the middle look goes through the next rib, which smooths the seam.
  vec4 outer = mix(behind(uv + spread), behind(uv - spread), vec4(0.91, 0.5, 0.09, 0.5));
  vec2 next = vec2(-shift.x, shift.y);
  vec4 middle = behind(beyond > 0.0 ? vUv + toUv * next : uv + vec2(scatter.y, -scatter.x) * perPixel);
  vec4 color = mix(outer, middle, beyond > 0.0 ? vec4(beyond) : vec4(0.32, 0.46, 0.32, 0.36));

  // A window up to the left: a broad sheen on the flank that faces it, and a line no finer than the pixels can draw.
  float shine = uAmount * uShine, line = max(0.05, 1.6 * pixel);
  float window = 0.35 + bump(1.45 * vUv.y + 0.65 * vUv.x - 1.35);
  float left = x < 0.0 ? 1.0 - beyond : beyond;
  float mirrored = 0.2 * bump(1.35 * (0.75 - abs(x))) * left + 0.035 / line * bump((x + 1.0) / line - 1.0);
  float shade = 0.64 * x * x * (0.6 + 0.4 * x * x) * (1.0 - left);
  // Shade deepens a colour, where grey would dirty it.
  color.rgb *= 1.0 - shine * shade * (1.25 * color.a - color.rgb);
  color.rgb += shine * window * mirrored * (color.a - color.rgb) * (0.24 + 1.9 * color.rgb);
  outColor = vec4(clamp(color.rgb + shine * chance.x / 255.0, 0.0, color.a), color.a);
}
