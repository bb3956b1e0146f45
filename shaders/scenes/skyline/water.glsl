// @pass image draw=sprites count=1 switch=heroLight,heroComposed
#include "lib/draw/sprite.glsl"
VARYING vec4 uvAndPoint;
uniform sampler2D uMirror; // @read mirror

#if VERTEX
void main() {
  vec2 uv = clamp(spriteCorner(), vec2(0), vec2(1, origin().y));
  uvAndPoint = vec4(uv, pointAt(uv));
  gl_Position = vec4(2.0 * uv - 1.0, 0, 1);
}
#else
#include "lib/draw/dither.glsl"
#include "lib/math/loop.glsl"
uniform vec3 uSwell; // @phase rate=0.35 wrap=256

void main() {
  float below = -uvAndPoint.w, depth = 1.0 / (below + 0.07);
  vec2 surface = vec2((uvAndPoint.z + 0.2) * depth * 2.2, depth * 7.0);
  float swell = valueNoise(surface * vec2(0.6, 0.7) + drifted(uSwell, vec2(0, 1)), 1), chop = valueNoise(surface * 2.3 + vec2(0, swell) + drifted(uSwell, vec2(1, -2)), 2);
  // Waves too far off to resolve are left out.
  vec2 slope = uRipples * vec2(chop, swell + 0.7 * chop) * smoothstep(0.0, 0.07, below);
  vec2 seen = vec2(uvAndPoint.z, below * 1.25) + slope * vec2(0.003 + 0.03 * below, 0.006 + 0.16 * below);
  vec3 color = texture(uMirror, uvAt(vec2(seen.x, abs(seen.y)))).rgb;
#if heroLight_ON
  // Ripples deepen the colour: darkened, white water would be grey.
  color = 1.0 - (1.0 - color) * (1.0 + 0.5 * slope.y);
#else
  color *= 1.0 - 0.2 * slope.y;
#endif
  outColor = vec4(color + dither(), 1);
}
#endif
