// The gradient's stops, mixed once, in the rows that stops.glsl reads.
// @pass ramp width=128 height=4 format=half switch=heroLight,heroBrand
#include "lib/screen.glsl"
#include "lib/brand-light.glsl"
#include "lib/wash.glsl"

#if heroLight_ON
vec3 morningSky(float along) {
  float level = BRAND_LEVEL + along * (0.22 - 0.2 * warmth());
  vec3 own = heroBrand_ON == 1 ? brandLight(level) : paletteLab(0.2 + 0.4 * along);
  // Over a street it must be deeper than the sun, and brighter than the walls.
  float depth = (0.52 + 0.2 * warmth()) * (1.0 - along * (0.4 + 0.55 * along)) + 0.04;
  return mix(washLab(own, 0.5 - 0.5 * along), washLab(own, depth) + vec3(0.02, 0, 0), min(4.0 * uLights, 1.0));
}

// From the deepest wall to one in the sun. Warm stops would give brick, so they stand in blue shade.
// One warm `color` would be lost in that blue, so its walls are a bright vermilion or amber.
vec3 morningWall(float along) {
  vec3 deep = heroBrand_ON == 1 ? brandLight(0.44) : washLab(paletteLab(0.2), 1.0);
  vec3 sunlit = heroBrand_ON == 1 ? brandLight(0.74 - 0.1 * brandVividness()) : paletteLab(0.55);
  deep = mix(vec3(0.48, deep.yz), vec3(0.5, -0.012, -0.115), warmth());
  float warm = heroBrand.w * brandWarmth(), yellow = brandYellowness(), lit = smoothstep(0.0, 0.75, along);
  vec3 sunny = mix(vec3(0.655, 0.155, 0.145), vec3(0.73, 0.055, 0.16), yellow);
  deep = mix(deep, sunny, warm);
  // From blue to gold the way leads through rose.
  return mix(deep, washLab(sunlit, 0.85) + vec3(0.05, 0, 0), lit) + vec3(0, 0.06 * warmth() * (1.0 - warm) * sin(3.14159 * lit), 0);
}

// Each of the two above is called once, as a driver compiles every call anew.
vec3 rowAt(int row, float along) {
  vec3 sky = morningSky(row == 0 ? along : 1.0), wall = morningWall(row == 1 ? along : 0.12);
  if (row == 0) return sky;
  if (row == 1) return mix(wall, sky, smoothstep(0.55, 1.05, along));
  // A mist of vermilion or amber would look like skin, so it is nearly white.
  float warm = heroBrand.w * brandWarmth();
  wall.yz = mix(wall.yz, 0.6 * heroBrandLab.yz + (1.0 - brandYellowness()) * vec2(-0.03, 0.025), warm);
  vec3 mist = vec3(0.96 + 0.025 * warm, (0.17 - 0.09 * warm) * wall.yz);
  if (row == 2) return mix(vec3(max(0.72 + 0.1 * warm, wall.x + 0.12), 1.05 * wall.yz), mist, along);
  vec3 zenith = mix(vec3(0.78, 0.95 * wall.yz), vec3(0.79, -0.035, -0.1), warmth());
  return mix(zenith, mist, smoothstep(0.1, 0.95, along));
}
#else
// From night up to the brightest colour that white text can stand on. It turns blue as it dims, or it would be brown.
vec3 twilight(float along) {
  if (heroBrand_ON == 1) return brandLight(0.53 * along * mix(1.0, along, 0.8 * warmth()));
  vec3 first = heroColorsLab[0], middle = paletteLab(0.5);
  vec3 top = mix(first, middle, clamp((0.52 - first.x) / max(middle.x - first.x, 0.01), 0.0, 1.0));
  vec3 night = min(first.x, 0.5) * vec3(0.1, 0.0, -0.19);
  return mix(night, vec3(min(top.x, 0.58), top.yz), along * vec3(1, 0.9 + 0.1 * along, along));
}

vec3 rowAt(int row, float along) {
  if (row > 1) return twilight(along);
  vec3 sky = paletteLab(row == 0 ? along : 0.6 * along * along);
  if (row == 0) return sky;
  vec3 dusk = vec3(min(0.13, sky.x), 0.1 * sky.yz + vec2(0.004, -0.045));
  // Colour comes up sooner than light, or the way between would be brown.
  vec3 shadow = mix(dusk, sky, vec3(along, vec2(along * (1.5 - 0.5 * along))));
  // Yellow is brown however it is dimmed, so it stands against a blue night.
  vec3 blueShadow = mix(dusk + along * vec3(0.25, 0.08, -0.08), sky, smoothstep(0.3, 0.9, along));
  // Between the two it is an ember, and not tan.
  blueShadow.yz += brandYellowness() * vec2(0.045, 0.045) * smoothstep(0.35, 0.6, along) * falloff(0.6, 0.95, along);
  return mix(shadow, blueShadow, heroBrand.w * warmth());
}
#endif

void main() {
  outColor = vec4(oklabToSrgb(rowAt(int(4.0 * vUv.y), (vUv.x * 128.0 - 0.5) / 127.0)), 1);
}
