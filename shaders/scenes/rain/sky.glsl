// The sky, and the street in its shadow.
#include "lib/draw/screen.glsl"
#include "scenes/rain/gradient.glsl"
#include "scenes/rain/stops.glsl"
uniform sampler2D uNoise; // @read noise
uniform sampler2D uShadows; // @read shadows

// The tone curve is tanh(1.1 c). Stops go in through its inverse, so that they come out as they were named.
vec3 expose(vec3 color, float exposure) {
  return tanh(exposure * atanh(min(color, 0.9995)));
}

// With no street to shade the text, the gradient runs to its darker end there. If that is still light, it sinks to night.
vec3 skyAt(float along, float calm, float haze) {
  const vec3 LUMA = vec3(0.3, 0.6, 0.1);
  vec2 ends = vec2(dot(rampAt(0.0, 0.0), LUMA), dot(rampAt(1.0, 0.0), LUMA));
  vec3 color = expose(rampAt(mix(along, step(ends.y, ends.x), 0.9 * calm), 0.0), 1.0 + 1.2 * uFog * haze);
  float sunk = smoothstep(0.2, 0.35, min(ends.x, ends.y)) * smoothstep(0.0, 0.68, calm);
  return mix(color, rampAt(1.0 - 0.45 * calm * calm, 2.0), sunk);
}

void main() {
  vec2 point = (vUv - 0.5) * extent(), view = point - vanishingPoint();
  float noise = 2.0 * texture(uNoise, vUv).r - 1.0;
  float haze = exp(-length(view * vec2(1.5, 3.2)) * (3.0 - 1.8 * uFog));
  float street = min(4.0 * uLights, 1.0);
  // The sky's gradient ends at the horizon, and the wet road mirrors it.
  point.y = mix(point.y, (abs(view.y) + 0.22 * abs(view.x)) / 0.56 - 0.5 * extent().y, street);
  // Beneath a phone's text the whole sunset is lower, and ends in twilight.
  float overhead = street * textOverhead(), climb = length(vec2(0.85 * view.x, max(climbAt(vUv), 0.0))) + 0.1 * noise;
  point.y = mix(point.y, (0.9 * climb - 0.5) * extent().y, overhead * smoothstep(-0.1, 0.1, view.y));
  vec3 color = skyAt(gradientAt(point, noise), (1.0 - street) * calmAt(vUv + 0.1 * noise + vec2(0, 0.05 * heroAround)), haze);
  vec3 shadows = texture(uShadows, view / extent() + 0.5 + streetEnd()).rgb;
  float lit = haze * (0.6 + 0.5 * uFog + 0.1 * noise) + 0.7 * shadows.g + 0.05;
  // Night is closing in from overhead.
  float dusk = (0.7 - 0.4 * heroBrand.w) * smoothstep(0.2, 1.3, length(view * vec2(0.8, 1)) + 0.3 * noise);
  vec3 twilight = rampAt(1.0 / (0.72 + 0.55 * climb), 2.0);
  color = mix(color, twilight, overhead * smoothstep(0.3, 0.95, climb));
  shadows.b *= 1.0 - overhead;
  float shadow = mix(dusk * (1.0 - overhead), 1.0, max(shadows.r, shadows.b));
  // The way into shadow leads through the deepest stop: a plain mix would be grey.
  color = mix(color, rampAt(mix(lit, 0.85, 0.8 * (1.0 - shadow)) * (1.0 - 0.6 * shadows.b), 1.0), street * shadow);
  outColor = vec4(color, 1);
}
