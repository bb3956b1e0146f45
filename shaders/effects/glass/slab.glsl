// Where the glass lies, and the picture in its shadow.
#include "lib/math/falloff.glsl"
#include "lib/shape/placed-shape.glsl"
uniform sampler2D heroPrevious;
uniform sampler2D uBulk; // @read bulk
uniform vec2 heroHover;
uniform float heroPresence;
const vec2 TO_LAMP = vec2(-0.55, 0.835);

float discRadius() {
  // Under the pointer it shrinks to a loupe.
  vec2 room = bodyArea().zw * heroSize;
  float resting = 0.82 * min(room.x, room.y);
  return uSize * mix(resting, min(resting, 0.26 * min(heroSize.x, heroSize.y)), heroPresence);
}

float discBevel() {
  return min(uBevel, 0.42 * discRadius());
}

// In CSS pixels.
vec2 fromDisc(vec2 place) {
  return (place - mix(bodyArea().xy, heroHover, heroPresence)) * heroSize;
}

// The picture in the glass's shadow.
vec4 shadowed(vec2 place) {
  vec4 color = textureLod(heroPrevious, place, 0.0);
#if heroSilhouette_ON
  float shadow = textureLod(uBulk, place, 0.0).r;
#else
  // The light that the rim takes from the shadow's edge is gathered inside it.
  float past = (length(fromDisc(place) + 0.9 * discBevel() * TO_LAMP) - discRadius()) / discBevel();
  float shadow = falloff(-0.1, 0.5, past) * (1.4 * smoothstep(-0.7, -0.15, past) - 0.5);
#endif
  color.rgb *= 1.0 - 0.55 * uAmount * uShine * shadow * (1.5 - color.rgb);
  return min(color, color.a);
}
