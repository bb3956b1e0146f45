// Windows go dark and light up again, a room at a time.
// @pass image draw=sprites count=700 blend=mask when=uWindows unless=heroLight switch=heroComposed
#include "scenes/skyline/quad.glsl"
flat VARYING float dark;
uniform sampler2D uCity; // @read city filter=nearest

#if VERTEX
#include "lib/math/loop.glsl"
uniform vec3 uEvening; // @phase rate=0.001 wrap=1

void main() {
  vec4 dice = random4(spriteIndex(), heroSeed + 61);
  dark = smoothstep(0.0, 0.1, sin(TAU * fract(turns(uEvening, floor(30.0 + 50.0 * dice.z)) + dice.w)));
  float x = (dice.x - 0.5) * (0.6 + 2.0 * abs(dice.x - 0.5)), y = 0.015 + dice.y * 0.3 * uTowers / (1.0 + 30.0 * x * x);
  // The sign and the floodlights stay on.
  placeQuad(vec2(x, y), vec2(0.004, 0.0034) * sign(dark) * step(0.08, distance(vec2(x, y), SIGN)));
}
#else
void main() {
  // A window is brighter than the wall above it and below it.
  vec2 uv = uvAt(point), sill = vec2(0, max(0.0034, pixelSize()) / viewSize().y);
  vec4 seen = texture(uCity, uv);
  float wall = max(texture(uCity, uv + sill).g, texture(uCity, uv - sill).g);
  outColor = vec4(mix(1.0, min((wall + 0.08) / (seen.g + 0.01), 1.0), dark * seen.a));
}
#endif

// Cars on the embankment, each with its streak on the water.
// @pass image draw=sprites count=160 blend=screen when=uTraffic switch=heroComposed
#include "scenes/skyline/quad.glsl"
VARYING vec2 offset;
flat VARYING vec3 tint;

#if VERTEX
#include "lib/math/loop.glsl"
uniform vec3 uDriven; // @phase rate=0.0002 wrap=1

void main() {
  int car = spriteIndex() / 2;
  vec4 dice = random4(car, heroSeed + 60);
  float heading = float(car % 2 * 2 - 1);
  vec2 way = journey(uDriven, heading * floor(40.0 + 25.0 * dice.y), dice.z);
  float x = pointAt(vec2(fract(dice.x + way.x) * 1.04 - 0.02)).x;
  tint = (heading > 0.0 ? vec3(1.0, 0.9, 0.7) : mix(vec3(1.0, 0.16, 0.1), heroColors[1], heroBrand.w)) * clamp(uTraffic * 45.0 * viewSize().x - float(car), 0.0, 1.0) * way.y;
  offset = spriteCorner();
  vec2 halfSize = max(vec2(0.0045, 0.003), 1.5 * pixelSize());
  if (spriteIndex() % 2 == 0) {
    placeQuad(vec2(x, 0.004 + 0.001 * heading), halfSize);
  } else {
    tint *= 0.2;
    placeQuad(vec2(x, -0.018), vec2(halfSize.x, 0.022));
  }
}
#else
void main() {
  float spot = max(1.0 - dot(offset, offset), 0.0);
  outColor = vec4(tint * spot * spot * spot, 0);
}
#endif
