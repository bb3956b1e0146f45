// Every ring adds its slope and its curvature. The sprites are the taps, the drops, and then the trail.
// The wake is a faint ring from each place on the trail: they cancel, except along the arms of a V.
// @pass rings scale=0.35 format=half draw=sprites count=111 blend=add
#include "lib/draw/sprite.glsl"
// From the ring's centre, in radii.
VARYING vec2 offset;
// From -1 to 1 along a stroke.
VARYING float along;
// The ring's radius, its steepness, and its age in seconds.
flat VARYING vec3 ring;

#if VERTEX
#include "lib/math/hash.glsl"
uniform vec4 heroTaps[8];
#include "lib/effect/tap-share.glsl"
uniform int heroSeed;
uniform sampler2D uTrail; // @read trail
#include "lib/math/loop.glsl"
uniform vec3 uFalls; // @phase rate=0.25 wrap=256
const int TAPS = 8, DROPS = 24;

struct Splash {
  vec2 place, stroke;
  float seconds, lifetime, pace, strength;
};

Splash ofTap(vec4 tap) {
  return Splash(tap.xy, vec2(0), 3.0 * tap.z, 3.0, 0.24, 2.4 * uTouch * tapShare() * tap.w);
}

Splash ofDrop(int index) {
  float falls = onward(uFalls, 1.0) + 0.2 + 0.381966 * float(index);
  vec4 dice = random4(DROPS * (int(falls) % (isOpen(uFalls) ? 256 : int(lapsIn(uFalls, 1.0)))) + index, heroSeed);
  float share = clamp(float(DROPS) * uDrops * sqrt(uDrops) - float(index), 0.0, 1.0);
  return Splash(dice.xy, vec2(0), 4.0 * fract(falls), 2.8 + 1.2 * dice.z, 0.11 + 0.06 * dice.z, share * (1.7 + 0.6 * dice.z));
}

Splash ofTrail(int age) {
  vec3 newer = texelFetch(uTrail, ivec2(age, 0), 0).xyz, older = texelFetch(uTrail, ivec2(age + 1, 0), 0).xyz;
  vec2 stroke = (newer.xy - older.xy) * pond();
  float strength = 1.5 * uTouch * older.z * length(stroke) / (length(stroke) + 0.006);
  return Splash(0.5 * (newer.xy + older.xy), stroke, float(age) / 60.0, 1.32, 0.22, strength);
}

void main() {
  int index = spriteIndex();
  Splash splash;
  if (index < TAPS) splash = ofTap(heroTaps[index]);
  else if (index < TAPS + DROPS) splash = ofDrop(index - TAPS);
  else splash = ofTrail(index - TAPS - DROPS);

  float radius = 0.045 + splash.pace * splash.seconds / (1.0 + 0.15 * splash.seconds);
  float left = max(1.0 - splash.seconds / splash.lifetime, 0.0);
  ring = vec3(radius, splash.strength * left * sqrt(left) * min(0.3 + 8.0 * splash.seconds, 1.0), splash.seconds);

  // A quick stroke's rings are too far apart to cancel. So each is drawn out along it, and only its flanks are kept.
  float stride = length(splash.stroke), haste = stride / (stride + 0.012);
  vec2 heading = normalize(splash.stroke + vec2(1e-6, 0)), corner = spriteCorner() * sign(ring.y);
  mat2 axes = mat2(heading, -heading.y, heading.x);
  vec2 point = corner * vec2(radius * (1.0 - 0.45 * haste) + 1.6 * stride, radius);
  offset = axes * (point * vec2(1.0 - haste, 1)) / radius;
  along = stride > 0.0 ? corner.x : 0.0;
  placeCorner((splash.place - 0.5 + axes * point / pond()) * extent());
}
#else
void main() {
  float across = length(offset) + 1e-5, behind = 1.0 - across;
  // Long waves outrun short ones, and leave calm water in the middle.
  float phase = (6.0 + 70.0 * ring.x) * behind * (1.0 + 1.5 * behind) - 8.0 * ring.z;
  float train = ring.y * smoothstep(0.3 * min(ring.z, 1.2), 0.75, across) * falloff(0.7, 1.0, across) * falloff(0.0, 1.0, abs(along));
  outColor = train * vec4(cos(phase) * offset / across, -sin(phase), 0);
}
#endif
