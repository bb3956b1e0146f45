// Plain sphere tracing: one colour, dimmed by how far the ray got.
// @pass image when=uLook switch=heroLight,heroBrand,heroComposed
#include "scenes/lattice/camera.glsl"
uniform vec3 heroColors[6];
uniform int heroColorCount;
uniform sampler2D uTones; // @read tones
#include "lib/math/loop.glsl"
uniform vec3 uDrift; // @phase rate=0.01 wrap=1

void main() {
  vec3 ray = normalize(vec3(turn(rolled()) * fromFocus(), 1));
  float away = 0.0;
  for (int taken = 0; taken < uSteps; taken++) {
    vec3 point = vec3(lane(), flown()) + ray * away;
    float gap = length(point - round(point)) - uSphereSize;
    away += gap;
    if (gap < 0.001) break;
  }
  float clear = clearness(away) * COMPOSED(1.0, 1.0 - 0.7 * calmAt(vUv, 0.3));
#if heroLight_ON
  outColor = texture(uTones, vec2(0.95 - 0.55 * clear, 0.5));
#elif heroBrand_ON
  outColor = texture(uTones, vec2(0.7 * clear, 0.5));
#else
  vec3 color = heroColors[(heroColorCount - 1) / 2];
  color.rb += 0.1 * sin(TAU * turns(uDrift, vec4(5, 3, 0, 0)).xy);
  outColor = vec4(color * clear, 1);
#endif
}
