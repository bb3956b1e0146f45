// Where the sheets lie: a bent frame, with `along` on their edges and `across` growing away from the heading.
#include "lib/layout/extent.glsl"
#include "lib/math/hash.glsl"
#include "lib/draw/screen.glsl"
#include "lib/math/loop.glsl"
uniform vec3 uTurn; // @phase rate=0.00238732
uniform int heroSeed;
uniform vec4 heroCalm, heroFocus;
uniform float heroAround;

vec4 chance;
vec2 shape, heading;
float along, across;

// `pace` is whole, so that the phase wraps without a seam.
float wave(float frequency, float pace, float start) {
  return sin(frequency * uWaves * along + TAU * turns(uTurn, pace) + start + chance[int(start) & 3]);
}

// Sets `along` and `across`, and returns the latter with the crease's own bends.
float locate(vec2 place) {
  vec2 point = (place - 0.5) * shape;
  point += 0.04 * uSway * sin(3.5 * uWaves * point.yx + TAU * turns(uTurn, vec4(7, -6, 0, 0)).xy + chance.xy + vec2(1, 4));
  along = heading.x * point.y - heading.y * point.x;
  across = 2.5 * dot(point, heading) + heroAround * along * along * (1.3 + 1.0 * along);
  // These rock to and fro: if they travelled, a trough would at times carry the crease out of the picture.
  return across + 0.15 * uSway * sin(4.4 * uWaves * along + 2.5 + 1.4 * sin(TAU * turns(uTurn, 14.0) + chance.w));
}

// Call this first.
void layOut() {
  // Seed 0 is the arrangement as it is written.
  chance = TAU * (random4(heroSeed, 1) - random4(0, 1));
  // Half stretched with the picture, so that a phone and a banner both show the whole gesture.
  shape = sqrt(extent() / heroFrameShare);
  vec2 toFocus = heroFocus.xy - 0.5;
  heading = normalize(mix(vec2(1.7, 1) * toFocus / (length(toFocus) + 0.001), vec2(0, -1), heroAround) + vec2(0.42, -0.45)) * turn(radians(uAngle));
}
