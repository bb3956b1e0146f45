// The modes of `mix-blend-mode`, as the W3C's Compositing and Blending defines them: on sRGB values, not on light.
const int MULTIPLY = 1, SCREEN = 2, OVERLAY = 3, DARKEN = 4, LIGHTEN = 5, COLOR_DODGE = 6, COLOR_BURN = 7, HARD_LIGHT = 8;
const int SOFT_LIGHT = 9, DIFFERENCE = 10, EXCLUSION = 11, HUE = 12, SATURATION = 13, COLOR = 14;
const int PLUS_LIGHTER = 16, PLUS_DARKER = 17;

float least(vec3 color) {
  return min(color.r, min(color.g, color.b));
}

float most(vec3 color) {
  return max(color.r, max(color.g, color.b));
}

float luminosityOf(vec3 color) {
  return dot(color, vec3(0.3, 0.59, 0.11));
}

// What would leave the gamut is drawn towards grey.
vec3 withLuminosityOf(vec3 model, vec3 color) {
  float grey = luminosityOf(model);
  vec3 tint = color - luminosityOf(color);
  return grey + tint * min(1.0, min(grey / max(-least(tint), 1e-6), (1.0 - grey) / max(most(tint), 1e-6)));
}

vec3 withSaturationOf(vec3 model, vec3 color) {
  float range = most(color) - least(color);
  return range < 1e-4 ? vec3(0) : (color - least(color)) * (most(model) - least(model)) / range;
}

vec3 hardLight(vec3 base, vec3 light) {
  return mix(2.0 * base * light, 1.0 - 2.0 * (1.0 - base) * (1.0 - light), step(0.5, light));
}

vec3 softLight(vec3 base, vec3 light) {
  vec3 lifted = mix(((16.0 * base - 12.0) * base + 4.0) * base, sqrt(base), step(0.25, base));
  return base + (2.0 * light - 1.0) * mix(base * (1.0 - base), lifted - base, step(0.5, light));
}

// Neither is premultiplied.
vec3 blendOf(vec3 base, vec3 top) {
  if (uBlend == MULTIPLY) return base * top;
  if (uBlend == SCREEN) return base + top - base * top;
  if (uBlend == OVERLAY) return hardLight(top, base);
  if (uBlend == DARKEN) return min(base, top);
  if (uBlend == LIGHTEN) return max(base, top);
  if (uBlend == COLOR_DODGE) return min(base / max(1.0 - top, 1e-6), 1.0);
  if (uBlend == COLOR_BURN) return 1.0 - min((1.0 - base) / max(top, 1e-6), 1.0);
  if (uBlend == HARD_LIGHT) return hardLight(base, top);
  if (uBlend == SOFT_LIGHT) return softLight(base, top);
  if (uBlend == DIFFERENCE) return abs(base - top);
  if (uBlend == EXCLUSION) return base + top - 2.0 * base * top;
  if (uBlend == HUE) return withLuminosityOf(base, withSaturationOf(base, top));
  if (uBlend == SATURATION) return withLuminosityOf(base, withSaturationOf(top, base));
  return uBlend == COLOR ? withLuminosityOf(base, top) : withLuminosityOf(top, base);
}

vec3 straight(vec4 color) {
  return min(color.rgb / max(color.a, 1e-6), 1.0);
}

// Both are premultiplied, and so is the result.
vec4 blended(vec4 beneath, vec4 own) {
  vec4 sum = beneath + own;
  if (uBlend == PLUS_LIGHTER) return min(sum, 1.0);
  if (uBlend == PLUS_DARKER) return vec4(max(sum.rgb - max(sum.a - 1.0, 0.0), 0.0), min(sum.a, 1.0));
  vec4 overlap = vec4(blendOf(straight(beneath), straight(own)), 1) * own.a * beneath.a;
  return own * (1.0 - beneath.a) + beneath * (1.0 - own.a) + overlap;
}
