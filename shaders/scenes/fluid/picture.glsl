// The ink's amount, spread wide for the glow, and its hue times that.
// @pass haze scale=0.04 format=half
#include "lib/math/spiral.glsl"
uniform sampler2D uDye; // @read dye

void main() {
  outColor = vec4(0);
  for (int tap = 0; tap < 24; tap++) {
    vec2 dye = texture(uDye, vUv + 0.17 * spiralPoint(tap, 24) / extent()).xy;
    float weight = 1.0 - float(tap) / 24.0;
    outColor.xy += weight * weight / 8.0 * dye.x * vec2(1, dye.y);
  }
}

// The haze made smooth, with the clearing beside it, so that the picture reads both at once.
// @pass soft scale=0.16 format=half
uniform sampler2D uHaze; // @read haze
uniform sampler2D uClearing; // @read clearing

void main() {
  vec2 texel = 0.8 / vec2(textureSize(uHaze, 0)), other = vec2(texel.x, -texel.y);
  vec4 haze = texture(uHaze, vUv + texel) + texture(uHaze, vUv - texel) + texture(uHaze, vUv + other) + texture(uHaze, vUv - other);
  outColor = vec4(uGlow * (heroLight ? 0.02 : 0.06) * haze.xy, texture(uClearing, vUv).r, 0);
}

// @pass image fuse
#include "lib/draw/dither.glsl"
uniform sampler2D uDye; // @read dye
uniform sampler2D uSoft; // @read soft
uniform sampler2D uInks; // @read inks

void main() {
  vec4 dye = texture(uDye, vUv);
  vec3 soft = texture(uSoft, vUv).xyz;
  // A veil is densest at its edge, as a sheet seen edge on is, and thins away behind it.
  vec2 sheets = dye.yz * uVeils * vec2(0.5, 0.42), pixel = 1.3 * fwidth(sheets) + 0.002, behind = fract(sheets), thin = 1.0 - behind;
  vec2 veils = thin * thin;
  veils *= (0.9 + 1.3 * veils * veils * veils * veils) * min(behind / pixel, 1.0);
  // Veils too close to tell apart melt into their mean.
  veils = mix(vec2(0.42), veils, uDefinition * (1.0 - smoothstep(0.15, 0.6, pixel)));
  float body = uInk * dye.x * (0.1 + 1.25 * (veils.x + veils.y)), density = body + soft.x;
  float hue = (body * (dye.y + 0.2 * (veils.x - veils.y)) + soft.y) / (density + 0.001);
  density *= 1.5 * soft.z;
  outColor = texture(uInks, vec2(0.5 + 0.55 * hue, density * inversesqrt(1.0 + density * density) * (63.0 / 64.0) + 0.5 / 64.0));
  outColor.rgb = clamp(outColor.rgb + dither(), 0.0, outColor.a);
}
