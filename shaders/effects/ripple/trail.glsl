// Where the pointer was at each of the last steps, newest first: its place, its presence, and the time of writing.
// @pass trail step width=80 height=1 format=half
#include "lib/draw/screen.glsl"
uniform sampler2D uTrail; // @read trail
uniform vec2 heroResolution;
uniform vec2 heroHover;
uniform float heroPresence;
uniform float uSeconds; // @phase wrap=256 loop=false

void main() {
  int age = int(vUv.x * heroResolution.x);
  vec4 newer = texelFetch(uTrail, ivec2(max(age - 1, 0), 0), 0);
  // No steps run at amount 0, and a wake from before then must not come back.
  if (abs(mod(uSeconds - newer.w + 128.0, 256.0) - 128.0) > 1.0) newer.z = 0.0;
  outColor = vec4(age == 0 ? vec3(heroHover, heroPresence) : newer.xyz, uSeconds);
}
