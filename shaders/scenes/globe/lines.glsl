// Orbits, and then arcs: a strip of quads for each.
// @pass image draw=sprites count=96 instances=6 blend=over when=uOrbits switch=heroAvoid
uniform sampler2D heroAvoid;
#include "scenes/globe/ribbon.glsl"
#if VERTEX
#include "lib/math/loop.glsl"
uniform vec3 uLap; // @phase rate=0.01

void main() {
  float along = shareAlong(96.0), rank = float(gl_InstanceID);
  vec3 disc = globeDisc();
  vec4 chance = random4(gl_InstanceID, heroSeed) - random4(gl_InstanceID, 0);
  mat2 lean = turn(0.42 - 0.95 * rank + chance.x), tip = turn(1.27 - 0.07 * rank + 0.15 * chance.y);
  vec3 across = vec3(lean[0], 0), through = vec3(lean[1] * tip[0].x, -tip[0].y);
  vec2 circle = turn(TAU * along)[0] * (1.16 + 0.05 * mod(rank, 3.0));
  placeRibbon(disc, across * circle.x + through * circle.y, through * circle.x - across * circle.y, 0.25 + 0.055 * uMarkerSize, gl_InstanceID < uOrbits);
  onLine.yz = vec2(onward(uLap, 7.0 - mod(rank, 3.0)) + 0.62 + 0.27 * rank + chance.z - along, 0.26);
  // Unlike an arc, an orbit says nothing, so it gives way to the text.
  shown = clearOfText(disc.xy + disc.z * point.xy);
#if heroAvoid_ON
  shown *= smoothstep(8.0, 40.0, textureLod(heroAvoid, onPicture(disc, point.xy), 0.0).r);
#endif
}
#endif

// @pass image draw=sprites count=32 instances=256 blend=over when=uArcs
uniform sampler2D uArcs; // @texture arcs places=2 filter=nearest
#include "scenes/globe/ribbon.glsl"
#if VERTEX
#include "lib/math/loop.glsl"
uniform vec3 uFlight; // @phase rate=0.22

void main() {
  gl_Position = NOWHERE;
  if (gl_InstanceID >= textureSize(uArcs, 0).x) return;
  float along = shareAlong(32.0);
  vec3 disc = globeDisc();
  vec4 ends = texelFetch(uArcs, ivec2(gl_InstanceID, 0), 0);
  vec3 from = placeInView(disc, ends.xy), to = placeInView(disc, ends.zw);
  // Between opposite places any way is as short, so the arc takes the one to the north.
  vec3 north = placeInView(disc, ends.xy + vec2(90, 0));
  vec3 heading = to - from * dot(from, to);
  heading = dot(heading, heading) > 1e-7 ? normalize(heading) : north;
  float angle = acos(clamp(dot(from, to), -1.0, 1.0)), height = 0.13 * min(angle, 1.3);
  vec2 circle = turn(angle * along)[0];
  vec3 up = from * circle.x + heading * circle.y, forwards = heading * circle.x - from * circle.y;
  float lift = 1.0 + 4.0 * height * along * (1.0 - along);
  placeRibbon(disc, up * lift, forwards * angle * lift + up * height * (4.0 - 8.0 * along), 0.45 + 0.05 * uMarkerSize, true);
  onLine.yz = vec2(onward(uFlight, 1.0) + random4(gl_InstanceID, heroSeed).x - 0.6 * along, 0.55);
}
#endif
