// Drops heavy enough to run. Each is a function of time alone, so that seeking and running backwards work.
#include "lib/math/loop.glsl"
uniform vec3 uRainTurn; // @phase rate=0.001 wrap=1
const int RUNNERS = 24;

// The share of a life that is done, and dice that are thrown anew for each. `lives` is how many fit in uRainTurn.
float lifeAfter(float passed, int item, int lives, out vec4 dice) {
  float lived = passed + random4(item, heroSeed).x;
  int count = generations(uRainTurn, float(lives), lives);
  dice = random4(item * 128 + (int(floor(lived)) + count) % count, heroSeed + 1);
  return fract(lived);
}

float lifeOf(int item, int lives, out vec4 dice) {
  return lifeAfter(turns(uRainTurn, float(lives)), item, lives, dice);
}

struct Runner {
  float radius;
  // The picture's top is 0 and its bottom 1. It runs on past that while its lane closes.
  float fallen;
  float slipping;
  vec4 path;
};

Runner runnerAt(int index) {
  vec4 dice;
  int layer = index % 3;
  int lives = 52 - 6 * layer + index;
  vec2 run = journey(uRainTurn, float(lives), 0.618 * float(index));
  float life = lifeAfter(run.x, index, lives, dice);
  // It sticks for a part of each stride, and then slips to the next hold.
  float strides = life * 11.0 + dice.y;
  vec4 hold = random4(int(strides), index), nextHold = random4(int(strides) + 1, index);
  float slip = smoothstep(0.2 + 0.5 * hold.y, 1.0, fract(strides));
  float stuck = floor(strides) + mix(0.7 * hold.x, 1.0 + 0.7 * nextHold.x, slip);
  float present = clamp(uRain * 0.5 * float(RUNNERS) / uRainSize - float(index), 0.0, 1.0);
  float radius = present * run.y * 0.023 * uRainSize / vec3(1, 1.4, 2.4)[layer] * (0.85 + 0.3 * dice.z);
  return Runner(radius, (mix(strides, stuck, 0.86) - 2.2) * 0.2, 4.0 * slip * (1.0 - slip), dice);
}

float heightOf(float fallen) {
  return (0.5 - fallen) * extent().y;
}

// Where a runner's path crosses this height.
float pathX(vec4 path, float height) {
  vec3 bends = sin(height * vec3(5, 14, 37) / uRainSize + path.yzw * 40.0);
  return (path.x - 0.5) * extent().x + dot(bends, vec3(0.011, 0.007, 0.0026)) * uRainSize;
}

// How wet the path still is: 1 just behind the runner, and 0 before its life ends.
float freshness(float fallen, float height) {
  return falloff(0.1, 0.8, fallen - 0.5 + height / extent().y);
}
