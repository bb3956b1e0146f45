// The street by day: the sun at its end, walls deep enough for the lamps to shine on, and mist where the text goes.
#include "lib/screen.glsl"
#include "scenes/rain/gradient.glsl"
#include "scenes/rain/stops.glsl"
uniform sampler2D uNoise; // @read noise
uniform sampler2D uShadows; // @read shadows

void main() {
  vec2 point = (vUv - 0.5) * extent(), view = point - vanishingPoint();
  float noise = 2.0 * texture(uNoise, vUv).r - 1.0, street = min(4.0 * uLights, 1.0);
  float haze = exp(-length(view * vec2(1.5, 2.6)) * (4.0 - 2.0 * uFog) * (1.0 + 0.7 * lowered()));
  vec4 shadows = texture(uShadows, view / extent() + 0.5 + streetEnd());
  // The sky's gradient ends at the horizon, and the wet road mirrors it.
  point.y = mix(point.y, (abs(view.y) + 0.22 * abs(view.x)) / 0.56 - 0.5 * extent().y, street);
  vec3 sky = rampAt(gradientAt(point, noise), 0.0);
  float lit = haze * (0.85 + 0.5 * uFog + 0.2 * noise) + 0.75 * shadows.g + 0.55 * (1.0 - shadows.r);
  lit += 0.12 * noise + 0.3 * shadows.a - 0.08;
  vec3 color = mix(sky, rampAt(lit, 1.0), street * shadows.r);
  float mist = street * shadows.b * (1.0 - 0.4 * noise * (1.0 - shadows.b));
  // Thin mist has the colour of the wall or the sky behind it, as white mixed in would be grey.
  vec3 veil = mix(rampAt(mist, 2.0), rampAt(0.8, 0.0), (1.0 - shadows.r) * falloff(0.15, 0.85, length(view)));
  // A phone has so much sky that it clears to blue overhead.
  veil = mix(veil, rampAt(1.0 - 0.5 * view.y, 3.0), lowered() * smoothstep(0.15, 0.8, view.y));
  color = mix(color, veil, smoothstep(0.0, 0.9, mist) * (0.97 - 0.03 * noise));
  outColor = vec4(color, 1);
}
