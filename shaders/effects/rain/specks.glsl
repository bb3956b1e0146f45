// Too small to show grain.
// @pass image draw=sprites count=1500 full=560 blend=over switch=heroLight,heroOpaque
#include "effects/rain/water.glsl"

#if VERTEX
void main() {
  vec4 dice;
  float life = lifeOf(spriteIndex() + 1000, 14 + spriteIndex() % 16, dice);
  vec2 center = (dice.xy - 0.5) * extent();
  // The largest come first, as a small element draws only the first.
  float rank = float(spriteIndex()) / 1500.0;
  float radius = (0.0018 + 0.0048 * exp(-3.2 * rank)) * uRainSize * swell(life) * dryAt(center);
  radius *= clamp((uRain * (0.88 + 0.4 * sin(center.x * 3.7 + 2.0 * sin(center.y * 5.0))) / uRainSize - dice.z) * 30.0, 0.0, 1.0);
  placeDrop(center, radius * vec2(1.0, 0.95 + 0.35 * dice.w), spriteCorner(), 0.85);
}
#else
#include "effects/rain/picture.glsl"
uniform sampler2D uGathered; // @read gathered

void main() {
  vec2 slope = offsetAndUv.xy;
  vec3 seen = shadeWater(texture(uGathered, lens.xy + bend(slope)).rgb, slope);
  outColor = vec4(clamp(seen, 0.0, 1.0), 1) * coverage(slope) * alphaAt(offsetAndUv.zw);
}
#endif
