// Closes motions under `loop`. A `clock` is a @phase that is declared as a vec3: its z is how far it would go in one
// loop, or 0 with no loop. A `rate` is a whole number, so that the phase's own wrap never shows.
uniform float heroLoop;
// Less than this much of a lap would have to be hurried too much. src/core/clock.cpp has the same.
const float LEAST_LAPS = 0.7;

// A macro, so that the compiler leaves all the rest out where there is no loop.
#define isOpen(clock) (HERO_LOOPS == 0 || clock.z == 0.0)

// For the angle of a wave, in turns. One that is too slow to come round swings instead, and each rate swings at another
// moment: so the picture as a whole goes round a path, and never back along it.
vec4 turns(vec3 clock, vec4 rates) {
  if (isOpen(clock)) return rates * clock.x;
  vec4 laps = rates * clock.z, swing = 0.25 * laps * sin(6.2831853 * (heroLoop + 0.382 * rates));
  return mix(swing, round(laps) * heroLoop, step(LEAST_LAPS, abs(laps)));
}

float turns(vec3 clock, float rate) {
  return turns(clock, vec4(rate)).x;
}

// For what must go forwards, and may be hurried: how many whole laps it makes in the loop, and how far it has come.
float lapsIn(vec3 clock, float rate) {
  return sign(rate * clock.z) * max(round(abs(rate * clock.z)), 1.0);
}

float onward(vec3 clock, float rate) {
  return isOpen(clock) ? rate * clock.x : lapsIn(clock, rate) * heroLoop;
}

// For one of a crowd, which goes forwards at its own pace. If it cannot finish a lap, it dies away and starts again at
// its own moment, `own`. It gives how far it has come, and how much of it there is.
vec2 journey(vec3 clock, float rate, float own) {
  float laps = rate * clock.z, age = fract(heroLoop + own);
  if (isOpen(clock) || laps == 0.0 || abs(laps) >= LEAST_LAPS) return vec2(onward(clock, rate), 1);
  return vec2(laps * (age - 0.5), smoothstep(0.0, 0.15, min(age, 1.0 - age)));
}

// After how many laps the dice that are thrown for each lap must repeat. `usual` is that with no loop.
int generations(vec3 clock, float rate, int usual) {
  return isOpen(clock) || abs(rate * clock.z) < LEAST_LAPS ? usual : int(abs(lapsIn(clock, rate)));
}

// How far a pattern has drifted, if it sets out along `way`. Under a loop it comes round in a circle.
vec2 drifted(vec3 clock, vec2 way) {
  return way * clock.x + vec2(-way.y, way.x) * clock.y;
}
