// Long, thin cloud, lit from below by the sun that has set.
// @pass clouds scale=0.25 when=uClouds switch=heroLight,heroBrand,heroComposed
#include "lib/draw/screen.glsl"
#include "lib/math/fbm.glsl"
uniform sampler2D uTones; // @read tones
uniform vec2 uWind; // @phase rate=0.02 wrap=256

void main() {
  vec2 point = pointAt(vUv);
  float height = max(point.y, 0.0) / sqrt(viewSize().y);
  // A ceiling in perspective: the bands crowd together toward the horizon.
  vec2 ceiling = vec2(point.x * 1.1 / (height + 0.45), 7.0 * log(height + 0.12 - 0.03 * point.x / viewSize().x));
  float banks = valueNoise(ceiling * vec2(0.5, 0.6) - uWind, heroSeed + 40);
  float wisps = fbm(ceiling * vec2(1.5, 2.2) - 2.0 * uWind - vec2(0, 0.6 * banks), 4, heroSeed + 41);
  float thick = 0.45 * banks + wisps + uClouds - 0.5;
  float cover = smoothstep(0.0, 0.55, thick) * falloff(0.25, 0.72, height), sky = skyLevel(point);
#if heroLight_ON
  float level = 1.0 - 0.16 * smoothstep(0.3, 0.9, thick);
#else
  float level = sky * (1.35 - 0.75 * smoothstep(0.2, 0.9, thick)) + 0.07 * uDusk;
#endif
  outColor = vec4(texture(uTones, vec2(level, 0.5)).rgb, 1) * cover * 0.8;
}

// Above the waterline.
// @pass image draw=sprites count=1 switch=heroComposed
#include "lib/draw/sprite.glsl"
VARYING vec2 uv;
uniform sampler2D uStill; // @read still filter=nearest
uniform sampler2D uCover; // @read clouds

#if VERTEX
void main() {
  uv = max(spriteCorner(), vec2(0, origin().y));
  gl_Position = vec4(2.0 * uv - 1.0, 0, 1);
}
#else
void main() {
  vec4 still = texture(uStill, uv), cloud = uClouds > 0.0 ? texture(uCover, uv) * (1.0 - still.a) : vec4(0);
  outColor = vec4(still.rgb * (1.0 - cloud.a) + cloud.rgb, 1);
}
#endif
