// The solid, on those tiles of the picture that it may touch.
// @pass image draw=sprites count=576 blend=over switch=heroShape,heroShapePaint,heroBeneath,uMaterial
#include "lib/draw/sprite.glsl"
#include "lib/math/hash.glsl"
uniform sampler2D uSection; // @read section
uniform sampler2D uSurroundings; // @read surroundings filter=mipmap
uniform mat4 heroToBeneath;
// In the solid's own space. `pixel` is the width of one there.
VARYING vec3 sight;
flat VARYING vec3 eye, halfSize;
flat VARYING mat3 rotation;
flat VARYING vec2 middle;
flat VARYING float pixel, bevel, stoutness, legibility, onLight;

// The distance to the outline, the way out, and how much of the solid stands near.
vec4 sectionAt(vec2 point) {
  return textureLod(uSection, middle + point / heroSize, 0.0);
}

// How far along a ray from the eye it enters the solid's box, and leaves it.
vec2 spanOf(vec3 ray, vec3 box) {
  vec3 perUnit = 1.0 / (ray + (step(0.0, ray) - 0.5) * 1e-5), centers = -eye * perUnit, halves = box * abs(perUnit);
  vec3 enters = centers - halves, leaves = centers + halves;
  return vec2(max(enters.x, max(enters.y, enters.z)), min(leaves.x, min(leaves.y, leaves.z)));
}

#if VERTEX
#include "scenes/object/pose.glsl"

void main() {
  Pose pose = currentPose();
  vec4 gauge = texelFetch(uGauge, ivec2(0), 0);
  rotation = pose.rotation;
  halfSize = pose.halfSize;
  middle = texelFetch(uBounds, ivec2(0), 0).xy;
  pixel = heroSize.y / heroResolution.y / pose.scale;
  bevel = min(max(gauge.y, pixel), halfSize.z);
  stoutness = gauge.z;
  legibility = max(1.0 - smoothstep(1.5, 6.0, stoutness * pose.scale), 0.95 * float(IS_TEXT));
  // One answer serves the whole solid, so that a word is cast in one metal.
  onLight = smoothstep(0.38, 0.48, textureLod(uSurroundings, (heroToBeneath * vec4(pose.middle / heroSize, 1, 0)).xy, 4.0).a);
  eye = vec3(0, 0, pose.eyeDistance) * rotation;

  vec2 tileSize = (pose.most - pose.least) / 24.0, tile = vec2(spriteIndex() % 24, spriteIndex() / 24) + 0.5;
  vec3 ray = normalize(vec3(pose.least + tile * tileSize, -pose.eyeDistance) * rotation);
  float reach = 0.68 * length(tileSize) + 2.0 * pixel, nearest = 1e4;
  // Whatever the tile shows is within `reach` of the ray through its middle.
  vec2 span = spanOf(ray, halfSize + reach);
  float stride = (span.y - span.x) / 6.0;
  for (float index = 0.5; index < 6.0; index++) nearest = min(nearest, sectionAt((eye + ray * (span.x + index * stride)).xy).r);
  bool isNear = stride > 0.0 && nearest < reach + 0.5 * stride * length(ray.xy) && !isAbsent();

  vec2 corner = pose.least + (tile + 0.5 * spriteCorner() * float(isNear)) * tileSize;
  sight = vec3(corner, -pose.eyeDistance) * rotation;
  gl_Position = vec4(2.0 * (pose.middle + pose.scale * corner) / heroSize - 1.0, 0, 1);
}
#else
#include "scenes/object/trace.glsl"
#include "scenes/object/materials.glsl"

void main() {
  vec3 ray = normalize(sight);
  vec2 span = spanOf(ray, halfSize + vec3(pixel, pixel, 0.05 * pixel));
  Hit hit;
  outColor = vec4(0);
  // An edge covers a part of the pixel, and what lies behind it the rest.
  for (int surface = 0; trace(ray, span, surface > 1, hit); surface++) {
    outColor += (1.0 - outColor.a) * hit.cover * shade(ray, hit);
    if (hit.cover > 0.98 || surface > 1) span.y = -1.0;
  }
}
#endif
