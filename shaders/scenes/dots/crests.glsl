// The crests, from end to end, a row for each: its place across the course, its height, its light, and how far that reaches.
// @pass crests width=256 height=3 format=half
#include "lib/draw/screen.glsl"
#include "lib/math/hash.glsl"
#include "lib/math/turn.glsl"
#include "scenes/dots/course.glsl"
#include "lib/math/loop.glsl"
uniform vec3 uTide; // @phase rate=0.004

void main() {
  Course swell = course();
  float rank = floor(gl_FragCoord.y), x = (2.0 * vUv.x - 1.0) * REACH, run = x * swell.span;
  // Seed 0 is a chosen picture, and others stray from it.
  vec4 start = TAU * (random4(int(rank), heroSeed) - random4(int(rank), 0)) + vec4(3.3, 0.6, 1.2, 1.3) + rank * vec4(-0.9, 2.3, 2.6, 1.9);
  vec4 wave = sin(start + x * vec4(3.1, 5.6, 2.7, 3.6) + TAU * turns(uTide, vec4(-8, 6, 11, -23)));
  float place = -swell.bend * run * run + (0.045 + 0.01 * rank) * wave.x + 0.014 * wave.y + 0.16 * rank;
  // The second is lit towards one end, and the third towards the other.
  float middle = x - 0.18 * rank * (5.0 - 3.0 * rank), shown = step(rank + 0.5, float(uCrests));
  float body = exp(-0.75 * middle * middle);
  float height = uSwell * (0.075 - 0.01 * rank) * (0.85 + 0.2 * wave.z) * body;
  outColor = vec4(place, shown * height, shown * body * (0.9 + 0.17 * wave.w) * (1.0 - 0.12 * rank), 0.085 + 0.025 * wave.z);
}
