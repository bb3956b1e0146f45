// The stars that fly past.
#include "scenes/starfield/starlight.glsl"
#include "lib/math/loop.glsl"
uniform vec3 uCoast; // @phase rate=0.008
uniform vec3 uTravel; // @phase rate=0.3 by=uWarp
uniform float uWheel; // @phase rate=0.008 by=uSwirl
uniform vec3 uTwinkle; // @phase rate=0.02
uniform vec4 heroTaps[8];
uniform int heroTapCount;

// A tap is a short jump to hyperspeed. Taps run together into one, so that quick ones do not flash.
float jump() {
  float most = 0.0;
  for (int index = 0; index < heroTapCount; index++) {
    float age = heroTaps[index].z;
    most = max(most, smoothstep(0.0, 0.14, age) * falloff(0.14, 0.9, age));
  }
  return most;
}

struct Star {
  // Across the line of flight, and along it from 1 in the distance to 0 at the eye.
  vec2 across;
  float depth, shown, hue, size;
};

Star starOf(int index) {
  vec4 own = random4(index, heroSeed), more = random4(index, heroSeed + 1);
  // With no loop the two clocks add up, and with one their distances do.
  vec2 way = journey(uCoast + uTravel, 1.0, 97.0 * more.w);
  float depth = fract(own.z - way.x), angle = TAU * (own.x + uWheel);
  float twinkle = 0.5 + 0.5 * sin(TAU * (more.x + turns(uTwinkle, floor(8.0 + 20.0 * more.y))));
  float shown = way.y * falloff(0.75, 1.0, depth) * smoothstep(0.0, 0.06, depth) * (1.0 - 0.6 * uSparkle * twinkle);
  vec2 across = vec2(cos(angle), sin(angle)) * (0.025 + 0.42 * length(extent()) * own.y * (0.6 + 0.4 * own.y));
  return Star(across, depth, shown * clamp(30.0 * (uStars - own.w), 0.0, 1.0), more.z, more.w);
}

// Where it was when it was `farther` off and `back` radians less far round.
vec2 seenAt(Star star, vec2 ahead, float farther, float back) {
  return ahead + (turn(-back) * star.across - 0.035 * steering()) / (0.08 + star.depth + farther);
}
