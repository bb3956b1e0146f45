// The colour of a point on the solid. Light is summed in linear values, for which a square stands in.
uniform sampler2D uStudio; // @read studio filter=mipmap
uniform sampler2D uPaints; // @read paints
uniform sampler2D heroShapePaint;
const vec3 TO_LAMP = vec3(-0.48, 0.64, 0.6);

// `blur` counts mipmap levels.
vec3 studioAt(vec3 direction, float blur) {
  return textureLod(uStudio, 0.5 + 0.5 * direction.xy * inversesqrt(2.001 + 2.0 * direction.z), blur).rgb;
}

// In sRGB. `tone` is black at 0, the colour itself at 0.7, and white at 1.
vec3 paintAt(Hit hit, float tone) {
  vec3 paint = textureLod(uPaints, vec2(0.5 + dot(hit.point.xy / halfSize.xy, vec2(0.3, -0.2)), tone), 0.0).rgb;
#if heroShapePaint_ON
  // A wall takes the colour that is just inside it.
  vec2 inside = hit.point.xy - hit.section.gb * max(hit.section.r + pixel, 0.0);
  vec4 own = textureLod(heroShapePaint, middle + inside / heroSize, 0.0);
  own.rgb = mix(own.rgb / (own.a + 1e-4) * min(tone / 0.7, 1.0), vec3(1), max(tone - 0.7, 0.0) / 0.3);
  paint = mix(paint, own.rgb, uOwnColors * min(20.0 * own.a, 1.0));
#endif
  return paint;
}

vec3 normalAt(vec3 point, vec4 section) {
  vec2 beyond = max(beyondCore(point, section.r), vec2(0, 1e-3));
  beyond /= length(beyond);
  // The way out shortens towards a stroke's crest, which rounds it. On a wall it must be whole.
  vec2 outward = section.gb / mix(1.0, length(section.gb) + 1e-4, beyond.x * beyond.x);
  vec2 swell = uPuff * section.gb * stoutness / (stoutness + 1.5 * abs(section.r)) * 0.75 + (vec2(0.06, 0.1) + 0.2 * uPuff) * point.xy / halfSize.xy;
  return normalize(vec3(outward * beyond.x + swell * beyond.y, (point.z < 0.0 ? -1.0 : 1.0) * beyond.y));
}

// Bright light rolls off to white.
vec3 exposed(vec3 light) {
  return sqrt(light * inversesqrt(1.0 + 0.9 * light * light));
}

#if uMaterial_ON
#include "scenes/object/glass.glsl"

// Soft folds, which gather towards the seam.
vec3 crinkled(vec3 normal, Hit hit) {
  vec2 point = hit.point.xy / (stoutness + halfSize.z) + 0.3 * normal.z;
  point += 0.35 * sin(2.3 * point.yx + 1.0);
  vec2 folds = sin(point * mat2(7, 3, -4, 8) + 1.6 * sin(point * mat2(-3, 9, 11, 2)));
  return normalize(normal + vec3(folds * (0.01 + 0.09 * (1.0 - normal.z * normal.z)), 0));
}
#endif

vec4 shade(vec3 ray, Hit hit) {
  vec3 ownNormal = normalAt(hit.point, hit.section);
#if uMaterial_ON
  if (uMaterial == FOIL) ownNormal = crinkled(ownNormal, hit);
#endif
  // A bevel mirrors the whole room in a few pixels, and would glitter, most of all where it turns out of sight.
  // So it is given the mean of what a pixel there takes in.
  vec2 beyond = beyondCore(hit.point, hit.section.r) / pixel;
  float curvature = smoothstep(-1.5, 0.0, beyond.x) * pixel / bevel, facing = -dot(ray, ownNormal);
  ownNormal = normalize(ownNormal - ray * max(min(1.2 * sqrt(curvature), 0.5) - facing, 0.0));
  curvature *= 0.3 + 0.7 * smoothstep(-1.5, 0.0, beyond.y * max(facing, 0.0));
  vec3 normal = rotation * ownNormal, mirrored = reflect(rotation * ray, normal);
  float grazing = clamp(1.0 + dot(ray, ownNormal), 0.0, 1.0), fresnel = grazing * grazing * grazing * grazing;
  float wallness = 1.0 - abs(ownNormal.z), blur = log2(1.0 + min(100.0 * curvature / (1.05 - grazing), 90.0));
  // A wall in a hole or a corner sees more of the solid, and less of the room.
  float open = 1.0 - wallness * smoothstep(0.3, 0.95, hit.section.a) * (0.75 - 0.35 * hit.point.z * sign(eye.z) / halfSize.z) * 0.85;
  vec3 studio = studioAt(mirrored, blur) * open;
  vec3 around = textureLod(uSurroundings, 0.5 + 0.45 * mirrored.xy + 0.12 * hit.point.xy / halfSize.xy, 0.0).rgb;
  around *= around;
  // Letters and fine strokes must be read, so their faces are silver on a dark ground and gunmetal on a light one.
  float lettering = legibility * (1.0 - (0.6 - 0.4 * onLight) * wallness);
  studio.r = mix(studio.r, mix(0.025 + 1.4 * studio.r, 0.05 * studio.r * studio.r + 0.3 * studio.b, onLight), lettering);
  studio.g = mix(studio.g, mix(0.6 * studio.g + 0.5 * max(1.0 - 2.5 * studio.r, 0.0), 0.55 * studio.g * studio.g, onLight), lettering);
  vec3 lampColor = vec3(1.12, 1.18, 1.26);
#if heroBeneath_ON
  // Only the brightest lamps stay white over other layers, so that the solid belongs among them.
  lampColor *= mix(0.2 + around, vec3(1), smoothstep(-0.1, 1.3, studio.r));
#endif
  vec3 light = studio.r * lampColor + studio.g * around * 1.2 + (0.006 + 0.02 * around) * open;
#if uMaterial_ON
  if (uMaterial == GLASS) return glass(ray, hit, ownNormal, light, fresnel, curvature);
  if (uMaterial == FOIL) {
    float brightness = exposed(vec3(1.4 * studio.r + 0.6 * studio.g + 0.06 * open)).r;
    vec3 foil = paintAt(hit, 0.12 + 0.62 * brightness + 0.24 * smoothstep(0.8, 1.0, brightness));
    // Its coating splits the lamps' light.
    vec3 film = 0.5 + 0.5 * cos(7.0 * (mirrored.x + mirrored.y) + 7.0 * grazing + vec3(0, 2.1, 4.2));
    return vec4(min(foil + (0.3 * film * brightness * brightness + 0.1 * around * studio.g) * (1.0 - foil), 1.0), 1);
  }
  // A wall is shaded by any part that stands between it and the lamp.
  vec3 toLamp = TO_LAMP * rotation;
  float rise = (halfSize.z - hit.point.z * sign(toLamp.z)) / max(abs(toLamp.z), 0.3);
  float lit = mix(1.0, smoothstep(-0.35, 0.25, sectionAt(hit.point.xy + rise * toLamp.xy).r / (rise + pixel)), wallness);
  float diffuse = smoothstep(-0.35, 1.1, dot(normal, TO_LAMP)) * (0.35 + 0.65 * lit);
  // The lamp is near, so a flat face is not lit evenly.
  diffuse *= 0.92 + dot(hit.point.xy / halfSize.xy, vec2(-0.14, 0.2));
  diffuse = (0.15 + 0.06 * normal.y + 0.12 * max(normal.x, 0.0) + 0.08 * onLight) * open + diffuse;
  // Clay has a tooth.
  if (uMaterial == CLAY) diffuse *= 1.0 + 0.05 * (float(hashCell(ivec2((hit.point.xy + halfSize.xy + 0.7 * hit.point.z) / pixel), 0) & 255u) / 128.0 - 1.0);
  vec3 paint = paintAt(hit, 0.7 * pow(diffuse, 0.33));
  paint *= paint;
  vec3 sheen = uMaterial == CLAY ? vec3(0.055 * diffuse * diffuse) + 0.15 * fresnel * sqrt(paint)
                                 : (0.03 + 0.4 * fresnel) * light + 0.7 * studio.b * lit;
  return vec4(sqrt(paint + min(sheen, 1.0) * (1.0 - paint)), 1);
#else
#if heroShapePaint_ON
  vec3 own = paintAt(hit, 0.7);
  light = mix(light, (studio.r + 0.4 * studio.g + 0.12) * (own * own + 0.02) + studio.b, uOwnColors);
#endif
  return vec4(min(exposed(light), 1.0), 1);
#endif
}
