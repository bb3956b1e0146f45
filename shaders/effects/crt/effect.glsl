// @effect 2 crisp
// Shows the picture on a cathode-ray tube.
// `size` is the distance between scan lines, rounded to whole pixels of the screen, and `lines` is how dark it is
// between them. `mask` is the strength of the red, green and blue stripes.
// `curvature` bulges the glass, and darkens and rounds its corners. `glow` is the light that spreads in the glass.
// `fringe` is how far the red beam misses the other two.
uniform float uAmount; // @param 0..1 = 1 "Amount"
uniform float uSize; // @param 3..16px = 4 "Line spacing"
uniform float uLines; // @param 0..1 = 0.75 "Scan lines"
uniform float uMask; // @param 0..1 = 0.35 "Mask"
uniform float uCurvature; // @param 0..1 = 0.4 "Curvature"
uniform float uGlow; // @param 0..1 = 0.5 "Glow"
uniform float uFringe; // @param 0..1 = 0.3 "Fringe"
#include "lib/draw/screen.glsl"
uniform vec2 heroResolution;
uniform vec2 heroSize;
const float TURN = 6.2831853;

#include "effects/crt/halo.glsl"

// @pass image fuse
uniform sampler2D heroPrevious;
uniform sampler2D uHalo; // @read halo

vec3 glowAt(vec2 uv) {
  vec3 halo = texture(uHalo, uv).rgb;
  // A white glow would only fog the darks, so a coloured one counts for more.
  float strength = 0.2 + 0.7 * max(halo.r, max(halo.g, halo.b)) - 0.55 * min(halo.r, min(halo.g, halo.b));
  return uGlow * strength * halo * halo;
}

// 1 on the tube's face, falling towards its rim, and 0 past its round corners. `place` is from -1 to 1.
float face(vec2 place, float bulge) {
  float unit = 0.5 * min(heroResolution.x, heroResolution.y), radius = 0.3 * bulge * unit;
  vec2 past = (abs(place) - 1.0) * 0.5 * heroResolution + radius;
  float inside = radius - length(max(past, 0.0));
  return clamp((inside + 0.5) / (0.5 + 0.6 * radius), 0.0, 1.0);
}

void main() {
  vec2 fromMiddle = 2.0 * vUv - 1.0, squared = fromMiddle * fromMiddle;
  float bulge = uAmount * uCurvature;
  // The middle of each side stays on the element's edge, so only the corners are lost.
  vec2 bend = 0.2 * bulge * heroResolution.yx / (heroResolution.x + heroResolution.y);
  vec2 place = fromMiddle * (1.0 + bend * (squared.yx + 0.6 * (squared - 1.0))), uv = 0.5 + 0.5 * place;

  // The ratio is known only to half a pixel in the picture's size, so the rounding keeps clear of a half.
  float ratio = (heroResolution.x + heroResolution.y) / (heroSize.x + heroSize.y);
  float pitch = max(floor(uSize * ratio + 0.56), 3.0);
  float line = (1.0 - uv.y) * heroResolution.y / pitch, offLine = fract(line) - 0.5;
  // A line shows one row of the picture. Wholly so, it would lose fine type.
  vec2 row = uv + vec2(0, 0.35 * uAmount * uLines * offLine * pitch / heroResolution.y);
  vec2 miss = vec2(uAmount * uFringe * pitch * (0.5 + 1.5 * squared.x) / heroResolution.x, 0);
  vec4 picture = vec4(texture(heroPrevious, row + miss).r, texture(heroPrevious, row).gba);

  vec3 light = picture.rgb * picture.rgb;
  // Phosphors are pure, and one that is off is not quite black.
  light = max(light + 0.12 * (light - dot(light, vec3(0.3, 0.5, 0.2))), 0.0);
  light = light * (1.1 - 0.12 * light) + 0.0012 * picture.a;
  // Lines and stripes are pure waves in light, with no overtones to beat with the screen's pixels.
  float stripe = vUv.x * heroResolution.x / (3.0 * max(floor(pitch / 4.5 + 0.5), 1.0));
  vec3 stripes = cos(TURN * (fract(stripe) - vec3(1, 3, 5) / 6.0));
  float beam = cos(TURN * offLine), depth = uLines * (2.0 - uLines);
  // A bright beam swells, and fills the dark between the lines.
  light *= 1.0 + depth * ((1.0 - 0.72 * light) * beam - 0.2 * light);
  light *= 1.0 + uMask * (1.0 - 0.7 * min(light, 1.0)) * stripes;
  light += glowAt(uv) * max(1.0 - 0.7 * light, 0.0);
  float lit = face(place, bulge) * (1.0 - 0.34 * min(2.0 * bulge, 1.0) * dot(squared, squared));
  vec3 color = mix(picture.rgb, sqrt(max(light * lit, 0.0)), uAmount);
  outColor = vec4(min(color, picture.a), picture.a);
}
