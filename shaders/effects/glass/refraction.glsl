#include "lib/math/hash.glsl"

// Mirrored beyond the picture's sides, where the last pixel would be drawn out into streaks.
vec4 behind(vec2 uv) {
  return textureLod(heroPrevious, 1.0 - abs(1.0 - abs(uv)), 0.0);
}

// The picture at `uv + shift`. Red bends least and blue most.
vec4 refracted(vec2 uv, vec2 shift) {
  vec2 spread = 0.16 * uDispersion * shift, scatter = vec2(0);
  if (uFrost > 0.0) {
    uint bits = hashCell(ivec2(vUv * heroResolution), 3);
    vec2 chance = vec2(ivec2(bits, bits << 16)) / 2147483648.0;
    scatter = 40.0 * uAmount * uFrost * uFrost * chance * abs(chance.yx);
  }
  uv += shift;
  vec2 far = spread + scatter / heroSize, near = spread / 3.0 + vec2(scatter.y, -scatter.x) / heroSize;
  // Frost is white, so the more there is of it, the less the looks differ in colour.
  vec4 toBlue = mix(vec4(0.06, 0.5, 0.94, 0.5), vec4(0.5), min(2.5 * uFrost, 1.0));
  vec4 outer = mix(behind(uv - far), behind(uv + far), toBlue), inner = mix(behind(uv - near), behind(uv + near), toBlue);
  vec4 color = mix(outer, inner, vec4(0.4, 0.7, 0.4, 0.5));
  return vec4(min(color.rgb, color.a), color.a);
}
