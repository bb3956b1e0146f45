// @pass image draw=sprites count=1 switch=uTilt,uMark
// The ground and the marks. It is one sprite so that the colours are worked out at four corners, and not at each pixel.
#include "lib/draw/sprite.glsl"
#include "scenes/grid/plane.glsl"
flat VARYING vec4 ground, ink;
// From the middle of the lit area and from that of the text, each in units of its own reach.
VARYING vec4 offsets;
#if VERTEX
#include "lib/color/spot-ink.glsl"

void main() {
  vec2 place = 0.5 + 0.5 * spriteCorner();
  vec3 hue = offGround(dyeAt(0.5, 0.0));
  ground = uTransparent ? vec4(0) : vec4(dyedGround(heroLight), 1);
  // Nearly grey, so that the lit cells have the colour to themselves.
  ink = vec4(oklabToSrgb(heroLight ? vec3(0.36, 0.3 * hue.yz * (1.0 - yellowIn(hue))) : vec3(0.9, 0.15 * hue.yz)), 1);
  vec4 area = litArea();
  offsets.xy = (place - area.xy) / (area.zw + mix(0.3, 0.6, heroAround));
  offsets.zw = heroCalm.z > 0.0 ? (place - heroCalm.xy) / (1.5 * heroCalm.zw + 0.08) : vec2(2);
  gl_Position = vec4(spriteCorner(), 0, 1);
}
#else
void main() {
  vec2 pixel = gl_FragCoord.xy - origin();
#if uTilt_ON
  float near = nearnessAt(pixel);
  vec2 cell = cellAt(pixel), node = round(cell);
  // Pixels to a cell, square to each rule. Marks die away before they crowd enough to shimmer.
  vec2 spread = pitch() * near * vec2(inversesqrt(1.0 + pow(abs(pixel.x * slope().y / near), 2.0)), slope().x * near);
  vec2 from = abs(cell - node) * spread;
  float strength = smoothstep(1.5, 14.0, min(spread.x, spread.y) / stroke());
#else
  vec2 node = round(pixel * (1.0 / pitch())), from = abs(pixel - node * pitch());
  float near = 1.0, strength = 1.0;
#endif
  vec2 rules = clamp(0.5 * stroke() + 0.5 - from, 0.0, 1.0), weights = vec2(1);
  if (uMajor > 0) weights = mix(vec2(1.7), vec2(0.6), step(0.5, abs(node - float(uMajor) * round(node / float(uMajor)))));
  // A stroke's ink makes up for its being rounded to whole pixels.
  strength *= min(uWeight * pixelRatio() / stroke(), 1.2);
#if uMark_ON
  float size = uMark == DOTS ? 1.3 * stroke() : 0.5 * stroke() + round(min(4.0 * pixelRatio() * sqrt(uWeight), 0.25 * pitch()));
  float reach = uMark == DOTS ? length(from) : max(from.x, from.y);
  float cover = clamp(size * sqrt(near) + 0.5 - reach, 0.0, 1.0) * (uMark == DOTS ? 2.4 : 2.2 * max(rules.x, rules.y)) * min(weights.x, weights.y);
#else
  float cover = max(rules.x * weights.x, rules.y * weights.y);
#endif
  float lit = max(1.0 - dot(offsets.xy, offsets.xy), 0.0), calm = max(1.0 - dot(offsets.zw, offsets.zw), 0.0);
  strength *= (1.0 - uFade + uFade * lit) * (1.0 - (0.45 + 0.5 * uFade) * calm * (2.0 - calm));
  outColor = mix(ground, ink, min(0.55 * uInk * cover * strength, 1.0));
}
#endif
