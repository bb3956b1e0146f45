// The light inside. Each veil is a disc, warped into a saddle whose hem lies on a sphere, and is brightest at its hem and
// where it is seen edge on. Red sums the light, and green sums the light times its hue.
// @pass veils scale=0.625 format=half draw=sprites count=1120 instances=5 blend=add when=uVeils
#include "lib/draw/sprite.glsl"
VARYING vec3 normal;
// How far out from the veil's middle, its hue, and its brightness.
VARYING vec3 cloth;
#if VERTEX
#include "lib/math/hash.glsl"
#include "lib/math/turn.glsl"
#include "scenes/orb/layout.glsl"
#include "lib/math/loop.glsl"
uniform vec3 uDrift; // @phase rate=0.004
const int SPOKES = 80, RINGS = 14;

void main() {
  gl_Position = vec4(9, 9, 9, 1);
  if (gl_InstanceID >= uVeils) return;
  float rank = float(gl_InstanceID), angle = TAU * float((spriteIndex() % SPOKES + (gl_VertexID & 1)) % SPOKES) / float(SPOKES);
  float reach = float(spriteIndex() / SPOKES + (gl_VertexID >> 1 & 1)) / float(RINGS);
  vec4 phase = TAU * (random4(gl_InstanceID, heroSeed) - random4(gl_InstanceID, 0) + turns(uDrift, vec4(13, -9, 5, -3) + rank * vec4(-3, -2, 1, 2)));
  phase += vec4(0.4, 1.0, 0.9, 0.5) + rank * vec4(0.9, 2.1, 0.75, 0.5);

  vec2 outward = vec2(cos(angle), sin(angle)), lobes = vec2(2, 3) * angle + phase.xy;
  vec2 heights = vec2(0.52 + 0.25 * uResponse * heroAudio.y, 0.24 * reach) * reach;
  float height = reach * dot(heights, sin(lobes)) + 0.25 * (1.0 - reach * reach);
  vec2 slope = outward * (dot(heights * vec2(2, 3), sin(lobes)) - 0.5 * reach) + vec2(-outward.y, outward.x) * dot(heights * vec2(2, 3), cos(lobes));
  vec3 point = vec3(reach * outward, height);
  // Drawing it in by its height keeps it inside the sphere. The normal follows.
  normal = vec3(-slope, 1.0 + height * (height - dot(slope, point.xy)));
  point *= inversesqrt(1.0 + height * height) * (0.97 - 0.035 * rank);

  vec2 pull = lean();
  mat2 tip = turn(phase.z + 0.5 * pull.y), swing = turn(0.5 * pull.x), roll = turn(phase.w);
  point.yz = tip * point.yz;
  point.xy = roll * point.xy;
  point.xz = swing * point.xz;
  normal.yz = tip * normal.yz;
  normal.xy = roll * normal.xy;
  normal.xz = swing * normal.xz;
  float hue = 0.5 + 0.3 * sin(2.4 * rank) + 0.3 * point.x - 0.15 * point.y;
  cloth = vec3(reach, hue, (0.65 + 0.4 * point.z) * (0.75 + 0.35 * reach * sin(angle + phase.y)));
  gl_Position = vec4(point.xy, 0, 1);
}
#else
void main() {
  float facing = abs(normal.z) * inversesqrt(dot(normal, normal) + 1e-6), reach = cloth.x, perPixel = fwidth(reach) + 1e-4;
  // It dims again just before a fold, which has no anti-aliasing of its own.
  float thickness = smoothstep(0.03, 0.2, facing) / (facing + 0.06), hem = reach * reach * reach;
  float light = (0.03 + 0.2 * hem * hem + 0.45 / (1.0 + 40.0 * (1.0 - min(reach, 1.0)))) * thickness * clamp((1.0 - reach) / (1.6 * perPixel), 0.0, 1.0);
  light *= cloth.z * (1.0 + 1.1 * uThreads * cos(110.0 * reach) * clamp(1.6 - 70.0 * perPixel, 0.0, 0.9));
  outColor = vec4(light, light * cloth.y, 0, 0);
}
#endif
