// Where the flight is heading, and how the galaxy lies there.
#include "lib/layout/calm.glsl"
#include "lib/math/turn.glsl"
uniform vec2 heroHover;
uniform float heroPresence;
// In a loop too short for a turn, it nods as it sways.
uniform vec2 uOrbit; // @phase rate=0.003

struct View {
  vec2 ahead;
  // From the galaxy's plane, in which its radius is 1, to the picture.
  mat2 disc;
  // 1 if it is a ring round the text, and has no core.
  float ring;
  // The band of the Milky Way, with x along it.
  vec2 bandMiddle;
  mat2 band;
};

vec2 steering() {
  return uParallax * heroPresence * (heroHover - 0.5);
}

View view() {
  vec2 size = extent(), room = heroFocus.zw * size;
  float hasText = textPresence(), ring = hasText * heroAround * smoothstep(1.1, 1.4, size.x);
  float side = besideText() > 0.0 && heroFocus.x < heroCalm.x ? -1.0 : 1.0;
  vec2 place = mix(mix(vec2(0.56, 0.5), heroFocus.xy, heroComposed), heroCalm.xy, ring);
  float radius = mix(clamp(1.65 * min(room.x, 1.25 * room.y), 0.4, 1.0), 0.62 * min(size.x, 2.2), ring);
  float squash = cos(radians(uTilt) + 0.16 * steering().y - TAU * uOrbit.y / (1.0 + 25.0 * uOrbit.y));
  mat2 lie = turn(side * mix(0.48, 0.2, ring) - 0.08 * steering().x) * mat2(side, 0, 0, mix(squash, 0.25 + 0.6 * squash, ring));
  return View(pointAt(place) - 0.02 * steering(), lie * turn(TAU * uOrbit.x) * radius * max(uGalaxy, 0.01), ring,
    pointAt(mix(place, vec2(0.6, 0.45 * (heroCalm.y - heroCalm.w)), ring)) - 0.02 * steering(), turn(side * mix(mix(0.5, 0.2, hasText * heroAround), 0.95, besideText())));
}

// The angle of the first arm at a radius. The second lies opposite.
float armAngle(float radius) {
  return 2.4 * float(heroSeed % 997) + 0.6 - 3.6 * log(radius + 0.07);
}
