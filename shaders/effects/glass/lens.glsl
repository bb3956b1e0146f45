// @pass image switch=heroSilhouette
#include "lib/draw/screen.glsl"
#include "effects/glass/slab.glsl"
#include "effects/glass/refraction.glsl"
uniform sampler2D uRelief; // @read relief
uniform sampler2D uDyes; // @read dyes

// Clear letters could not be read, so they are milky if the heading is light, and stained if it is dark.
// Both are brightest on the side away from the lamp, where its light gathers.
vec4 lettered(vec4 color, vec2 normal, vec2 inks) {
  vec3 dye = textureLod(uDyes, vUv, 0.0).rgb;
  float gathered = 0.5 - 0.5 * dot(normal, TO_LAMP);
  color += inks.x * (1.0 - color) * vec4(mix(dye, vec3(1), 0.2 + 0.8 * gathered * gathered), 1) * (0.76 + 0.24 * gathered);
  vec3 stain = mix(0.8 * dye * dye, sqrt(dye), gathered * gathered);
  return mix(color, vec4((color.rgb + 1.0 - color.a) * stain, 1), inks.y);
}

// `edge` is 1 on the outline, and 0 a pixel or two inside. `blur` is the least width of a highlight, in normals.
vec4 lit(vec4 color, vec2 normal, float grazing, float edge, float blur) {
  float slope = length(normal), toLamp = dot(normal, TO_LAMP) / (slope + 0.05), facing = toLamp * toLamp;
  float shade = grazing * (1.25 - 0.7 * facing + 0.45 * toLamp) + 0.7 * edge * (1.0 - facing);
  color.rgb *= 1.0 - uShine * min(shade, 1.0) * (1.55 * color.a - color.rgb);
  // A hairline where the rim mirrors the lamp, another opposite where its light leaves, and a pool of light inside that.
  float hairline = edge * (0.3 + facing * facing * (1.7 + 0.3 * toLamp));
  float pool = slope * slope * facing * (toLamp < 0.0 ? 0.75 : 0.35);
  float turned = dot(normal, TO_LAMP) - 0.6;
  float window = smoothstep(-blur, blur, turned) * falloff(-blur, blur, slope - 0.82) * (0.4 + 5.0 * turned);
  color.rgb += uShine * (0.3 * slope + pool) * color.rgb * (color.a - color.rgb);
  return mix(color, vec4(0.95, 0.98, 1, 1), clamp(uShine * (0.08 * slope + hairline + window + 0.6 * pool), 0.0, 1.0));
}

void main() {
  outColor = shadowed(vUv);
#if heroSilhouette_ON
  vec3 relief = texture(uRelief, vUv).rgb;
  vec4 silhouette = silhouetteAt(vUv);
  vec2 inks = silhouette.rg / max(silhouette.a, 1e-4), fromMiddle = (vUv - bodyArea().xy) * (1.0 - inks.x - inks.y);
  float stoutness = texture(uBulk, vUv).g, bevel = mix(5.0, uBevel, stoutness * stoutness), coverage = silhouette.a;
#else
  vec2 point = fromDisc(vUv), fromMiddle = point / heroSize, inks = vec2(0);
  vec3 relief = vec3(length(point) - discRadius(), point / (length(point) + 1e-4));
  float stoutness = 1.0, bevel = discBevel();
  float coverage = clamp(0.5 - relief.x * heroResolution.y / heroSize.y, 0.0, 1.0);
#endif
  if (coverage == 0.0) return;
  float depth = max(-relief.x, 0.0), rim = max(1.0 - depth / bevel, 0.0);
  vec2 normal = relief.yz * rim;
  float grazing = 1.0 - sqrt(1.0 - 0.96 * min(dot(normal, normal), 1.0));
  // The steepest part of the rim looks far across the picture, which draws it even on a smooth gradient.
  float farSight = 0.3 * (heroSize.x + heroSize.y) * stoutness * stoutness * grazing * grazing;
  vec2 shift = -uRefraction * normal * (bevel * (0.25 * rim + 2.6 * grazing) + farSight) / heroSize;
  vec4 color = refracted(vUv - 0.6 * uAmount * uZoom * fromMiddle, uAmount * shift);
#if heroSilhouette_ON
  color = lettered(color, normal, inks);
#endif
  // A bright edge would eat into a thin stroke, or into a dark letter on a light ground.
  float edge = falloff(0.6, 2.4, depth) * min(0.1 + 1.5 * stoutness, 1.0) * (1.0 - 0.75 * inks.y);
  color = lit(color, normal, grazing, edge, 0.015 + 0.7 / bevel);
  outColor = mix(outColor, color, coverage * uAmount);
}
