// The water's own waves.
#include "lib/math/turn.glsl"
uniform int heroSeed;
#include "lib/math/loop.glsl"
uniform vec3 uTide; // @phase rate=0.002 wrap=1

struct Water {
  vec2 slope;
  mat2 curvature;
};

// The sum of the longest `count` waves, at a point measured from the picture's centre.
Water waterAt(vec2 point, int count) {
  Water water = Water(vec2(0), mat2(0));
  vec2 heading = vec2(0.96, 0.28);
  float frequency = 21.0;
  point += 0.73 * vec2(heroSeed & 63, heroSeed >> 6 & 63);
  for (int wave = 0; wave < count; wave++) {
    // Short waves beat faster, each a whole number of times in a tide.
    float phase = frequency * dot(point, heading) + float(wave * wave) - TAU * fract(turns(uTide, float(53 + 5 * wave)));
    water.slope += cos(phase) / frequency * heading;
    water.curvature -= sin(phase) * outerProduct(heading, heading);
    heading = turn(2.39996) * heading;
    frequency *= 1.125;
  }
  return water;
}
