// The picture, dragged.
// @pass image fuse unless=uDrops,uGloss switch=heroGlow,heroTapLights
#include "lib/effect/displaced.glsl"
uniform sampler2D uDrifted; // @read drifted

void main() {
  vec2 drifted = texture(uDrifted, vUv).xy;
  outColor = displaced(drifted, 1.0 - smoothstep(0.01, 0.05, length(drifted)));
}

// With drops or gloss it is seen through a clear liquid, which lies in a layer for each whole step of its level. A layer
// has a round rim, which bends the view and mirrors a lamp.
// @pass image fuse when=uDrops,uGloss switch=heroGlow,heroTapLights
#include "lib/effect/displaced.glsl"
uniform sampler2D uDrifted; // @read drifted
uniform sampler2D uSurface; // @read surface
uniform vec2 heroResolution;
const vec2 TO_LAMP = vec2(-0.55, 0.835), TO_WINDOW = vec2(0.45, -0.72);

void main() {
  vec3 drifted = texture(uDrifted, vUv).xyz;
  vec2 rise = texture(uSurface, vUv).xy;
  float level = drifted.z, past = fract(level), run = 1.0 / (length(rise) + 0.3);
  // How far it is back to this layer's edge, and on to that of the next.
  vec2 gaps = run * vec2(past, ceil(max(level, 0.0)) - level), pixels = gaps * heroResolution.y / extent().y;
  vec2 outward = -run * rise;
  float wet = uAmount * min(8.0 * max(uDrops, uGloss), 1.0) * step(0.0, level) * min(0.6 * pixels.x, 1.0);
  float rim = (1.0 - past) * max(1.0 - gaps.x / 0.3, 0.0), lean = wet * rim * rim;
  // The bend starts from nothing at the edge, as a jump there would be jagged.
  float bend = uAmount * lean * (0.4 + 0.3 * rim) * min(run, 0.2) * min(0.15 * pixels.x, 1.0);
  vec4 picture = displaced(drifted.xy - bend * outward / extent(), 1.0 - wet);

  float toLamp = dot(outward, TO_LAMP), shadow = max(1.0 - gaps.y / 0.045, 0.0);
  float shade = uAmount * shadow * shadow * (0.65 - 0.45 * toLamp) * min(0.6 * pixels.y, 1.0);
  shade += lean * lean * lean * (1.4 + 0.7 * toLamp);
  // The lamp is a streak that swells where the rim turns to it, with a smaller one from a window opposite.
  float width = 0.7 * (max(toLamp, dot(outward, TO_WINDOW)) - 0.78);
  float lamp = wet * clamp((width - abs(rim - 0.72)) * 30.0, 0.0, 1.0) * (3.6 * rim - 1.9);
  float hairline = wet * max(1.0 - 0.28 * pixels.x, 0.0) * (0.4 + toLamp * toLamp);
  // The rim is pearly, as a thin film is, which gives it a body on a dark or a busy picture.
  vec3 pearl = mix(vec3(0.2, 0.75, 1.15), vec3(0.9, 0.4, 1), abs(2.0 * fract(1.3 * rim + 0.35 * outward.x) - 1.0));
  float sheen = 0.06 * wet + lean * rim * (0.45 + 1.1 * max(-toLamp, 0.0));
  // Shade deepens a colour, where grey would dirty it.
  vec3 color = picture.rgb * (1.0 - min(uGloss * shade, 0.75) * (vec3(1.4, 1.3, 1.1) * picture.a - picture.rgb));
  color += (picture.a - color) * min(uGloss * (2.0 * lamp + 0.9 * hairline + sheen * pearl * (1.1 + color)), 1.0);
  outColor = vec4(color, picture.a);
}
