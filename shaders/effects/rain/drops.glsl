// Runners, what they leave behind, and beads that sit.
// @pass image draw=sprites count=792 full=380 blend=over switch=heroLight,heroGlow,heroOpaque,heroTakesGrain
#include "effects/rain/water.glsl"
// How much it narrows to the top, how it leans, and two kinds of dent.
flat VARYING vec4 shape;

#if VERTEX
// Sprites come in a group for each runner, so that a small element, which draws only the first, gets some of each kind:
// the runner, the lengths of its tail, the beads that it leaves, and some that sit elsewhere.
const int TAIL = 14, TRAIL = 10, SITTING = 8, GROUP = 1 + TAIL + TRAIL + SITTING;

void main() {
  int index = spriteIndex(), group = index / GROUP, place = index % GROUP;
  vec4 dice;
  vec2 center, radii, corner = spriteCorner();
  float taper = 0.07, opacity = 1.0;
  if (place > TAIL + TRAIL) {
    float life = lifeOf(index + 3000, 9 + index % 10, dice);
    center = (dice.xy - 0.5) * extent();
    float present = clamp(uRain * 0.6 * float(RUNNERS) / uRainSize - float(group), 0.0, 1.0);
    radii = (0.007 + 0.015 * pow(dice.z, 3.0)) * uRainSize * swell(life) * dryAt(center) * present * vec2(1.0, 1.04 + 0.26 * dice.w);
  } else {
    Runner runner = runnerAt(group);
    dice = random4(index, int(runner.path.x * 65536.0));
    center.y = heightOf(runner.fallen);
    if (place == 0) {
      radii = runner.radius * vec2(1.0 - 0.14 * runner.slipping, 1.25 + 0.5 * runner.slipping);
      taper = 0.2 + 0.08 * runner.slipping;
      center.y += radii.y - runner.radius;
    } else if (place <= TAIL) {
      // A strip that grows out of the runner, follows its path, and necks as it thins.
      float behind = (float(place) - 0.5 + 0.5 * corner.y) / float(TAIL);
      center.y += runner.radius * (0.7 + 0.7 * runner.slipping + 17.0 * behind);
      radii = vec2(runner.radius * sqrt(max(1.0 - behind, 0.0)) * (0.3 + 0.4 * exp(-11.0 * behind) + 0.08 * sin(center.y * 60.0)), 0);
      opacity = min(16.0 * behind, 0.25 + 0.6 * exp(-4.0 * behind));
      corner.y = 0.1;
      dice = vec4(0.005);
    } else {
      float height = heightOf((float(place - TAIL - 1) + dice.x) / float(TRAIL));
      float left = smoothstep(6.0, 14.0, (height - center.y) / (runner.radius + 1e-5));
      center.y = height;
      radii = runner.radius * (0.2 + 0.3 * dice.y) * left * sqrt(freshness(runner.fallen, height)) * vec2(1.0, 1.1 + 0.6 * dice.z);
    }
    center.x = pathX(runner.path, center.y);
  }
  shape = vec4(taper, (fract(dice.xyw * 97.0) - 0.5) * vec3(0.45, 0.42, 0.4));
  placeDrop(center, radii, corner * 1.3, opacity);
}
#else
#include "lib/draw/grain.glsl"
#include "effects/rain/picture.glsl"
uniform sampler2D uSmallGlow; // @read small-glow
uniform sampler2D uImage; // @input base filter=mipmap

void main() {
  vec2 slope = offsetAndUv.xy;
  slope.x = (slope.x + shape.y * slope.y + shape.z * (slope.y * slope.y - 0.5)) / (1.0 - shape.x * slope.y);
  slope.y += shape.w * (slope.x * slope.x - 0.5);
  // The backdrop is bent most and tap lights least, which sets them at different depths.
  vec2 bent = bend(slope);
#if heroGlow_ON
  vec3 seen = addLight(colorOf(texture(heroBase, lens.xy + bent)), texture(uSmallGlow, lens.xy + 0.6 * bent).rgb);
#else
  // The level is worked out, as derivatives would vary with the drop's place on a shared canvas.
  vec3 seen = colorOf(textureLod(uImage, lens.xy + bent, log2(0.25 * heroResolution.y / max(lens.w, 0.3))));
#endif
  seen = withTapLights(seen, offsetAndUv.zw + 0.3 * bent);
  // The sky, mirrored in the dome.
  vec2 fromGlint = (slope - vec2(0.3, 0.56)) * vec2(4.5, 7.0);
  seen = shadeWater(seen, slope) + 0.3 * max(1.0 - dot(fromGlint, fromGlint), 0.0);
  outColor = vec4(withGrain(seen, offsetAndUv.zw), 1) * coverage(slope) * alphaAt(offsetAndUv.zw);
}
#endif
