// The metal itself, over the backdrop.
// @pass image switch=heroSilhouette
#include "lib/draw/screen.glsl"
#include "lib/shape/placed-shape.glsl"
uniform sampler2D heroPrevious;
uniform sampler2D uBulk; // @read bulk
uniform sampler2D uRelief; // @read relief
uniform sampler2D uRipples; // @read ripples
uniform sampler2D uStudio; // @read studio filter=mipmap
uniform sampler2D uSurroundings; // @read surroundings
uniform sampler2D uGroundTone; // @read tone

// The lamps stay white. The greys between them take the picture's hue, and the darks show the picture itself.
vec3 withPicture(vec3 light, vec2 tilt, float darkness) {
  // The middle mirrors the whole picture, as a ball does a room, and the rim what lies beside it.
  float grazing = smoothstep(0.25, 0.8, dot(tilt, tilt));
  vec3 seen = textureLod(uSurroundings, mix(0.5 + 0.42 * tilt + 0.2 * (vUv - 0.5), vUv + 0.1 * tilt, grazing), 0.0).rgb;
  // Some white is taken out, or a pastel would only muddy the greys, and a pale wall would fill the darks.
  vec3 pure = seen - 0.7 * min(seen.r, min(seen.g, seen.b));
  vec3 hue = (pure + 0.1) / (max(pure.r, max(pure.g, pure.b)) + 0.1);
  // A hue counts by how vivid it is, so that a dull picture leaves the metal steel and does not tarnish it.
  vec3 steel = mix(vec3(0.93, 0.96, 1), hue * hue, smoothstep(0.15, 0.6, distance(seen, seen.gbr)));
#if !heroSilhouette_ON
  // A form has no outline to be read, so its rim may melt into the picture.
  steel = mix(steel, 0.45 + 0.8 * seen, 0.6 * grazing);
#endif
  vec3 dark = pure * sqrt(hue) * (1.0 - light) * (1.0 - light) * (1.1 - darkness);
  return light * mix(1.15 * steel, vec3(1), light * light * light) + dark;
}

vec4 backdrop() {
  vec4 color = texture(heroPrevious, vUv) * mix(1.0, uBackdrop, uAmount);
  // Shade deepens a colour, where grey would dirty it.
  color.rgb *= 1.0 - 0.75 * uAmount * texture(uBulk, vUv).r * (1.3 - color.rgb);
  return clamp(color, 0.0, 1.0);
}

void main() {
  outColor = backdrop();
  vec3 relief = texture(uRelief, vUv).rgb;
  float curvature = length(fwidth(relief.yz));
#if heroSilhouette_ON
  vec4 silhouette = silhouetteAt(vUv);
#else
  vec4 silhouette = vec4(0, 0, 0, clamp(0.5 - relief.x * heroResolution.y / heroSize.y, 0.0, 1.0));
#endif
  if (silhouette.a == 0.0) return;
  vec4 ripples = textureLod(uRipples, vUv, 0.0);
  float onLight = ripples.z, stoutness = ripples.w;
  float bevel = 2.0 + 200.0 * uRoundness * uRoundness * uRoundness, steepness = min(dot(relief.yz, relief.yz), 1.0);
  // A thin stroke is left flatter. With the whole room mirrored in a few pixels, it would only glitter.
  float fullness = (0.6 + 0.4 * steepness) * (0.2 + 0.8 * stoutness) * bevel / (bevel + max(-relief.x, 0.0));
  vec2 tilt = fullness * relief.yz;
  tilt += ripples.xy * (0.6 + 0.4 * stoutness) * (1.0 - 0.6 * dot(tilt, tilt));
  vec3 light = textureLod(uStudio, 0.5 + 0.5 * tilt, log2(1.0 + 130.0 * fullness * curvature)).rgb;

  // Letters must be read: light ones are silver, and dark ones gunmetal.
  vec2 inks = silhouette.rg / max(silhouette.a, 1e-4);
#if heroSilhouette_ON
  // So must the fine strokes of a file, which would vanish into what they mirror. They take the ink that suits the ground.
  float fineness = (1.0 - smoothstep(0.2, 0.75, stoutness)) * max(1.0 - inks.x - inks.y, 0.0);
  float isDarkInk = texelFetch(uGroundTone, ivec2(0), 0).r;
  inks += fineness * vec2(1.0 - isDarkInk, isDarkInk);
  light += fineness * (1.0 - isDarkInk) * 0.25 * (1.0 - light);
  onLight = mix(onLight, isDarkInk, fineness);
  silhouette.a += fineness * silhouette.a * (1.0 - silhouette.a);
#else
  float fineness = 0.0;
#endif
  vec3 gunmetal = light * mix(vec3(0.22, 0.24, 0.33), vec3(0.5 + 0.5 * stoutness), smoothstep(0.86, 1.0, light.g));
  light = mix(mix(light, 0.32 + 0.75 * light, inks.x), gunmetal, inks.y);
  // The rim stands out from its ground.
  light = mix(light, vec3(0.9 - 0.8 * onLight), (0.25 + 0.1 * stoutness) * smoothstep(-2.0, -0.3, relief.x));

  vec3 color = clamp(mix(light, withPicture(light, tilt, max(0.55 * onLight, 0.7 * inks.y)), uMirror * (1.0 - 0.6 * fineness)), 0.0, 1.0);
  // A coloured metal deepens in its shadows, and its brightest lights are nearly white.
  vec3 tint = clamp(uTint, 0.0, 1.0), glare = color * color * color;
  color *= tint * mix(tint, 1.0 + 0.9 * (1.0 - tint) * glare.g, glare.g);
  outColor = mix(outColor, vec4(min(color, 1.0), 1), silhouette.a * uAmount);
}
