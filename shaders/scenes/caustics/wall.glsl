// @pass wall scale=0.5 switch=heroLight
// The light, softened and coloured. It is premultiplied.
#include "lib/draw/screen.glsl"
uniform sampler2D uRays; // @read rays
uniform sampler2D uSun; // @read opening
uniform sampler2D uDyes; // @read dyes
uniform sampler2D uWater; // @read water
uniform vec2 heroResolution;

// Red lands a little to one side of blue, so the same three reads both soften the light and part it.
vec3 lightHere() {
  vec2 reach = 0.6 / heroResolution + 0.006 * uSoftness * uSoftness / extent();
  vec2 along = reach * vec2(0.8, 0.32) * (1.0 + uFringe), across = reach * vec2(-0.2, 0.5);
  float ahead = texture(uRays, vUv + along - across).r, behind = texture(uRays, vUv - along - across).r;
  return (ahead + behind + texture(uRays, vUv + 2.0 * across).r) / 3.0 + 0.3 * uFringe * (ahead - behind) * vec3(1, 0, -1);
}

// The joints between tiles, which sway as they are seen through the water.
float grout() {
  vec2 point = pointAt(vUv), tile = 11.0 * (point + 0.16 * texture(uWater, onWater(point)).xy);
  vec2 joint = smoothstep(0.44, 0.5, abs(fract(tile) - 0.5));
  return max(joint.x, joint.y);
}

void main() {
  vec3 opening = texture(uSun, vUv).xyz;
  vec3 light = lightHere(), glare = light * light / (light * light + 8.0);
  // Stray threads die away beyond the sun, before the rays do.
  float sun = opening.x, stray = smoothstep(0.25, 1.0, opening.z) * glare.g;
  vec4 dye = texture(uDyes, vec2(opening.y, 0.25 + 0.5 * min((heroLight ? 0.85 : 1.3) * (light.g - 0.2), 1.0)));
  // On a warm wall the threads pass through gold. Pink ones would look like flesh.
  float golden = clamp(2.0 * (dye.r - dye.b), 0.0, 1.0) * (1.0 - 0.8 * smoothstep(0.6, 0.8, dye.g));
  vec3 lit = mix(dye.rgb, vec3(1, 0.995, 0.96), min(1.22 * glare * vec3(1, 1, mix(1.0, 1.5 * glare.b - 0.1, golden)), 1.0));
  if (uTiles > 0.0) lit *= mix(vec3(1), 0.25 + 0.6 * dye.rgb, 0.55 * uTiles * grout());
  vec4 color;
#if heroLight_ON
  // The threads carry on faintly across the bare plaster.
  vec3 plaster = mix(vec3(0.966, 0.957, 0.94), vec3(1), stray);
  color = uTransparent ? sun * vec4(lit, 1) : vec4(plaster * pow(max(lit / plaster, 0.1), vec3(sun * sun * 0.5 + 0.5 * sun)), 1);
#else
  // In shadow the threads outlast the light between them. A warm light goes out quickly and through red, or it would be brown.
  sun = mix(sun, smoothstep(0.0, 0.8, sun), dye.a);
  float seen = mix(sun * sqrt(sun), sun, glare.g) + 0.1 * stray;
  lit = mix(dye.rgb, lit, sun) * mix(vec3(1), vec3(1, 0.55 + 0.45 * sun, 1), dye.a);
  color = min(seen, 1.0) * vec4(lit, 1);
  if (!uTransparent) color += (1.0 - color.a) * vec4(0.025, 0.03, 0.045, 1);
#endif
  outColor = max(color, 0.0);
}

// @pass image fuse
#include "lib/draw/screen.glsl"
uniform sampler2D uWall; // @read wall

void main() {
  vec4 wall = texture(uWall, vUv);
  float plaster = float(int(hashCell(ivec2(gl_FragCoord.xy), 2))) / 2147483648.0;
  outColor = vec4(clamp(wall.rgb + plaster * (0.004 + 0.012 * wall.g), 0.0, wall.a), wall.a);
}
