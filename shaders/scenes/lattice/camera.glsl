#include "lib/draw/screen.glsl"
#include "lib/layout/subject.glsl"
#include "lib/layout/tallness.glsl"
#include "lib/math/turn.glsl"
#include "lib/draw/dither.glsl"
uniform vec2 heroResolution;
uniform vec4 heroBrand;
uniform bool heroLight;
#include "lib/math/loop.glsl"
uniform vec3 uFlown; // @phase by=uFlight wrap=256
uniform float uRolled; // @phase by=uRoll wrap=6.283185307179586

// Spheres stand at whole coordinates. The camera flies along the lane between four rows, never nearer than 0.2 to one.
vec2 lane() {
  return vec2(mix(0.5, 0.7072 * (uSphereSize + 0.2), uSkim));
}

// On a tall picture the heading is above the focus and not beside it, so what moved it aside moves it down.
vec2 fromFocus() {
  vec2 focus = COMPOSED(vec2(uFocusX, 1.0 - uFocusY), heroFocus.xy);
  float aside = (focus.x - 0.5) * tallness();
  return (vUv - focus + vec2(0.5 * aside, COMPOSED(0.7, 1.15) * abs(aside))) * extent();
}

// From 0 at the focus to 1 on the side that it leaves for a heading. A focus in the middle leaves none.
float headingSide() {
  float aside = clamp(5.0 * (uFocusX - 0.5), -1.0, 1.0);
  vec2 offset = fromFocus();
  return smoothstep(0.3, 0.62, mix(-aside * offset.x, abs(aside) * offset.y, tallness()));
}

float flown() {
  return onward(uFlown, 1.0) + fract(float(heroSeed % 1000) * 0.618);
}

float rolled() {
  return uRolled + float(heroSeed % 1000);
}

float clearness(float away) {
  return 1.0 / (1.0 + uFog * away * away);
}
