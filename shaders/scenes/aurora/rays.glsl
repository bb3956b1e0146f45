// The rays of each curtain, in a row: broad, middling and fine streaks.
// @pass rays width=2048 height=4
#include "lib/draw/screen.glsl"
#include "lib/math/noise.glsl"
#include "lib/math/loop.glsl"
uniform vec3 uFlicker; // @phase rate=0.12 wrap=256

void main() {
  int salt = heroSeed + 3 * int(gl_FragCoord.y);
  float x = gl_FragCoord.x;
  // The sizes drift in opposite ways, so that rays kindle and fade as they pass through each other.
  float broad = valueNoise(vec2(x / 31.0, 0) + drifted(uFlicker, vec2(2, 1)), salt);
  float middling = valueNoise(vec2(x / 8.3, 0) + drifted(uFlicker, vec2(-5, 2)), salt + 1);
  float fine = valueNoise(vec2(x / 2.3, 0) + drifted(uFlicker, vec2(7, 3)), salt + 2);
  outColor = 0.5 + 0.5 * vec4(broad, middling, fine, 0);
}
