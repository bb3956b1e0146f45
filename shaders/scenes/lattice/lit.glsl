// Everything is shaded as one level of light, which the palette then colours.
// @pass image unless=uLook switch=heroLight,heroBrand,heroComposed
#include "scenes/lattice/camera.glsl"
#include "lib/color/light.glsl"
#include "lib/math/falloff.glsl"
uniform sampler2D uTones; // @read tones
uniform vec3 heroColors[6];
uniform float heroAround;
uniform float uHasFillColor; // @given fill-color
uniform mat4 uLayerTwist; // @rotate z=uTwist
// A morning is all haze.
#if heroLight_ON
#define HAZE 1.0
#else
#define HAZE uHaze
#endif

vec3 fillColor() {
#if heroLight_ON
  vec3 own = mix(vec3(0.8, 0.95, 1), vec3(1), heroBrand.w);
#elif heroBrand_ON
  // A cool light gives every colour a second hue.
  vec3 own = mix(vec3(0.15, 0.4, 1), heroColors[2], 0.2);
#else
  vec3 own = uFillColor;
#endif
  // Only a fill that has been given no colour follows the scheme and `color`.
  return mix(own, uFillColor, uHasFillColor);
}

vec3 ray, overhead;
float pixelAngle, farthest, calm, shade;

// How far the camera is past the nearest layer of spheres.
float pastLayer() {
  return fract(flown() + 0.5) - 0.5;
}

// Half the width of a silhouette's edge: a pixel, and more where the lens is out of focus.
float softness(float away) {
  return pixelAngle * away + uDefocus * (0.05 * max(1.0 - away / 1.3, 0.0) + 0.004 * max(away - 4.0, 0.0));
}

// How far along the ray it passes each of the first three spheres that it touches, the last one first.
vec3 march() {
  float start = pastLayer(), away = 0.2, layer = 0.0;
  mat2 twist = mat2(uLayerTwist);
  vec3 heading = ray, found = vec3(0);
  vec3 eye = vec3(lane(), start);
  // No longer than the chord that a ray which grazes a sphere has in the sphere's cell, so no sphere is passed over.
  float widest = min(uSphereSize + max(softness(0.0), softness(farthest)), 0.47), stride = sqrt(1.0 - 4.0 * widest * widest);
  // Branch-free, with one way out: in software a branch costs more than the sums that it saves.
  for (int left = uSteps; left > 0 && away < farthest; left--) {
    float crossed = step(layer + 0.5, start + heading.z * away);
    layer += crossed;
    heading.xy = mix(heading.xy, twist * heading.xy, crossed);
    vec3 point = eye + heading * away;
    vec3 offset = round(point) - point;
    float ahead = dot(offset, heading), squared = dot(offset, offset), passes = away + ahead;
    float miss = squared - ahead * ahead, edge = softness(passes), outer = uSphereSize + edge, inner = max(uSphereSize - edge, 0.0);
    float touches = step(miss, outer * outer) * step(found.x + 0.05, passes);
    found = mix(found, vec3(passes, found.xy), touches);
    away += stride + farthest * touches * (step(miss, inner * inner) + sign(found.z));
  }
  return found;
}

// The light ahead, seen in a direction whose z is `forward`.
float glowToward(float forward) {
  float off = 1.0 - forward;
  return uGlow * (0.5 / (1.0 + 24.0 * off) + 0.56 / (1.0 + 420.0 * off));
}

// Lays the sphere that the ray passes at this distance over the light behind it.
vec2 overlay(vec2 behind, float passes, float air) {
  float layer = round(flown() + ray.z * passes);
  mat2 twist = turn(radians(uTwist) * (layer - flown() + pastLayer()));
  vec2 cell = round(lane() + twist * ray.xy * passes);
  vec3 center = vec3((cell - lane()) * twist, layer - flown()), aside = ray * passes - center;
  // With no sphere, `passes` is 0, and so may the softness be.
  float miss = length(aside), edge = max(softness(passes), 1e-6), blurred = edge / uSphereSize;
  float covered = falloff(-edge, edge, miss - uSphereSize) * falloff(0.55 * farthest, farthest, passes);

  aside /= max(uSphereSize + 0.6 * edge, miss);
  float facing = sqrt(max(1.0 - dot(aside, aside), 0.0)), grazing = 1.0 - facing;
  vec3 normal = aside - ray * facing, mirrored = ray + 2.0 * facing * normal;
  // The light runs along the lane, so every sphere turns a crescent to the vanishing point.
  float fromLane = dot(center.xy, center.xy), reach = uGlow / (0.95 + shade + (0.2 - 0.07 * shade) * fromLane);
  vec3 inward = vec3(-center.xy * inversesqrt(fromLane), 0), toLight = 0.99 * inward + vec3(0, 0, 0.12);
  float crescent = dot(normal, toLight) * 0.5 + 0.5, rim = grazing * grazing;
  float level = reach * crescent * crescent * (0.68 + 0.3 * crescent + 0.2 * rim);
  if (uGlass > 0.0) {
    // Glass shows the light small and on its far side, inside a bright rim.
    vec3 focused = aside + 0.62 * inward;
    level = mix(level, reach * (1.15 / (1.0 + 6.0 * dot(focused, focused)) * sqrt(facing) + rim * (0.3 + 1.2 * crescent * crescent)), uGlass);
  }
#if heroLight_ON
  // A pearl is deepest just inside its shaded side, where the bright air that it mirrors begins.
  float sheen = max(dot(mirrored, overhead), 0.0);
  level = -0.04 + 0.7 * level + 0.62 * sheen * sheen * sheen * sheen * (1.0 - 0.6 * level) + 0.45 * rim * (0.9 - level);
#else
  level = mix(level + 0.03, 0.3 + 0.75 * level + 0.2 * rim, uHaze);
#endif

  // A sky behind the camera gives the second colour.
  float sky = dot(mirrored, overhead), spark = (1.0 - sky) * 160.0 / (1.0 + 12.0 * blurred);
  float fill = (1.0 - crescent) * (1.0 - crescent) * (0.06 + 0.5 * grazing + 1.0 * rim) + 0.8 / (1.0 + spark * spark + 5.0 * blurred);
  if (uLanterns > 0.0) {
    float luck = float(hashCell(ivec2(cell), int(mod(layer + 0.5, isOpen(uFlown) ? 256.0 : lapsIn(uFlown, 1.0))) + heroSeed) >> 8) / 16777216.0;
    if (luck < uLanterns) level = 0.3 * level + (0.5 + 0.55 * facing * facing) * (0.45 + 0.55 / (1.0 + 0.2 * fromLane));
  }
  return mix(behind, mix(vec2(air, 0), vec2(level, fill) * mix(calm, 1.0, HAZE), clearness(0.55 * passes) * mix(1.0, calm, HAZE)), passes > 0.0 ? covered : 0.0);
}

void main() {
  // A stereographic lens keeps spheres round, however wide the picture is.
  vec2 point = fromFocus() * 0.36;
  float spread = dot(point, point);
  // Directions are those of the nearest layer, so the camera turns against the twist as it flies.
  mat2 roll = turn(rolled() - radians(uTwist) * pastLayer());
  ray = vec3(roll * point * 2.0, 1.0 - spread) / (1.0 + spread);
  overhead = vec3(roll * vec2(-0.48, 0.8), -0.36);
  pixelAngle = 0.7 * extent().y / heroResolution.y;
  // The view is deepest down the lane.
  farthest = min(0.42 * float(uSteps), 4.5 * inversesqrt(uFog)) * (0.38 + 0.62 / (1.0 + 30.0 * spread));
  // Away from the focus the spheres sink into the dark or the haze, which leaves room for a heading.
  calm = 1.0 / (1.0 + COMPOSED(70.0, 70.0 - 60.0 * heroAround) * spread * spread);
  float hush = COMPOSED(1.0, 1.0 - 0.85 * calmAt(vUv, 0.26)), glow = glowToward(ray.z) * COMPOSED(1.0, 0.4 + 0.6 * hush);
  // Pearls in a dusk are far lighter than their air, so they sink further.
  calm *= heroLight ? hush : mix(hush, hush * hush, uHaze);
  // The nearest spheres would hide white text, above all in one colour, which is full by the middle of the scale.
  shade = (1.0 - HAZE) * COMPOSED(heroBrand_ON == 1 ? 1.25 * headingSide() : 0.0, 1.0 - hush);

#if heroLight_ON
  // The air has its colour in a ring round the light, and is nearly white far from it.
  float air = 1.0 - COMPOSED(0.52, 0.56 - 0.2 * heroAround) * calm + 0.65 * glow * glow;
#else
  // Beside white text the haze is dusk's, and is bright only round the light.
  float air = mix(glow, COMPOSED(0.72 + 0.3 * glow, 0.1 + 0.16 * calm + (0.35 + 0.55 * hush) * glow), uHaze);
#endif
  vec3 found = march();
  vec2 light = vec2(air, 0);
  do {
    light = overlay(light, found.x, air);
    found = vec3(found.yz, 0);
  } while (found.x > 0.0);
#if heroLight_ON
  // With no word of where the text is, it is paler throughout.
  light.x = mix(1.0, light.x, COMPOSED(heroBrand_ON == 1 ? 0.76 : 0.68, 1.0));
#endif
  vec3 fill = fillColor() * light.y;
#if heroBrand_ON && !heroLight_ON
  // Its glints burn to white.
  fill = min(fill + 1.3 * light.y * light.y * light.y, 1.0);
#endif
  outColor = vec4(addLight(texture(uTones, vec2(light.x, 0.5)).rgb, fill) + dither(), 1);
}
