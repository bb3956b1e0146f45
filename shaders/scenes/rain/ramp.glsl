// The gradient's stops, mixed once, in the rows that stops.glsl reads.
// @pass ramp width=128 height=4 format=half
#include "lib/screen.glsl"
#include "lib/brand-light.glsl"
#include "lib/wash.glsl"

vec3 morningSky(float along) {
  vec3 own = heroBrand.w > 0.0 ? brandLight(BRAND_LEVEL + along * (0.22 - 0.2 * warmth())) : paletteLab(0.2 + 0.4 * along);
  // Over a street it must be deeper than the sun, and brighter than the walls.
  vec3 overStreet = washLab(own, (0.52 + 0.2 * warmth()) * (1.0 - along * (0.4 + 0.55 * along)) + 0.04) + vec3(0.02, 0, 0);
  return mix(washLab(own, 0.5 - 0.5 * along), overStreet, min(4.0 * uLights, 1.0));
}

// From the deepest wall to one that is lost in the sun. Orange and yellow walls would be brick, so they stand in blue shade.
vec3 morningWall(float along) {
  vec3 deep = heroBrand.w > 0.0 ? brandLight(0.36) : washLab(paletteLab(0.2), 1.0), glow = washLab(heroBrand.w > 0.0 ? brandLight(0.64 + 0.2 * (1.0 - brandVividness())) : paletteLab(0.55), 0.85) + vec3(0.05, 0, 0);
  deep = mix(vec3(0.48, 1.1 * deep.yz), vec3(0.5, -0.012, -0.115), warmth());
  vec3 lab = mix(deep, glow, smoothstep(0.0, 0.75, along));
  // From blue to gold the way leads through rose.
  lab.y += 0.06 * warmth() * sin(3.14159 * smoothstep(0.0, 0.75, along));
  return mix(lab, morningSky(1.0), smoothstep(0.55, 1.05, along));
}

vec3 morningMist(float along) {
  vec2 tint = morningWall(0.12).yz;
  return vec3(mix(0.72, 0.96, along), tint * mix(1.05, 0.17, along));
}

void main() {
  float along = (vUv.x * 128.0 - 0.5) / 127.0;
  int row = int(4.0 * vUv.y);
  vec3 lab = paletteLab(along);
  if (heroLight) {
    lab = row == 0 ? morningSky(along) : row == 1 ? morningWall(along) : morningMist(along);
  } else if (row > 0) {
    vec3 sky = paletteLab(0.6 * along * along), dusk = vec3(min(0.13, sky.x), 0.1 * sky.yz + vec2(0.004, -0.045));
    // Colour comes up sooner than light, or the way between would be brown.
    lab = mix(dusk, sky, vec3(along, vec2(along * (1.5 - 0.5 * along))));
    // Yellow is brown however it is dimmed, so it stands against a blue night.
    lab = mix(lab, mix(dusk + along * vec3(0.25, 0.08, -0.08), sky, smoothstep(0.3, 0.9, along)), heroBrand.w * warmth());
  }
  outColor = vec4(oklabToSrgb(lab), 1);
}
