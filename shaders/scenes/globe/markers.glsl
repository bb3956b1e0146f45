// A bead for each marker, with a ring that spreads from it over the ground.
// @pass image draw=sprites count=256 blend=over when=uMarkers
uniform sampler2D uMarkers; // @texture markers places=1 filter=nearest
#include "lib/draw/sprite.glsl"
#include "scenes/globe/light.glsl"
uniform vec2 heroResolution;
// In radii of the bead.
const float REACH = 5.0;
VARYING vec2 offset;
flat VARYING vec3 point;
// The ring's age, and the marker's hue.
flat VARYING vec2 look;
#if VERTEX
#include "lib/math/hash.glsl"
#include "scenes/globe/view.glsl"
#include "lib/math/loop.glsl"
uniform vec3 uPulse; // @phase rate=0.35

void main() {
  int count = textureSize(uMarkers, 0).x;
  vec3 disc = globeDisc();
  point = placeInView(disc, texelFetch(uMarkers, ivec2(min(spriteIndex(), count - 1), 0), 0).xy);
  offset = REACH * spriteCorner();
  look = vec2(fract(onward(uPulse, 1.0) + random4(spriteIndex(), heroSeed).x), hueAt(point.xy, lightSide()));
  vec2 place = onPicture(disc, point.xy) + offset * uMarkerSize / heroSize;
  gl_Position = spriteIndex() < count && point.z > 0.0 ? vec4(2.0 * place - 1.0, 0, 1) : NOWHERE;
}
#else
void main() {
  float pixels = uMarkerSize * heroResolution.y / heroSize.y, reach = length(offset), age = look.x;
  float overGround = length(vec3(offset, dot(offset, point.xy) / max(point.z, 0.1)));
  float inRing = (mix(1.0, REACH - 0.5, age * (2.0 - age)) - overGround) * pixels;
  float ring = clamp(inRing + 0.5, 0.0, 1.0) * (0.25 + 0.75 * clamp(1.8 - inRing, 0.0, 1.0)) * (1.0 - age) * smoothstep(0.0, 0.1, age);
  float spill = max(1.0 - reach / REACH, 0.0);
  vec4 color = vec4(rampColor(look.y, heroLight ? 0.6 : 0.72), 1) * max(0.8 * ring, 0.7 * spill * spill * spill);
  // A collar in the ground's colour lifts the bead off the dots.
  color = mix(color, vec4(rampColor(look.y, heroLight ? 1.0 : 0.45), 1), clamp((1.5 - reach) * pixels + 0.5, 0.0, 1.0));
  color = mix(color, vec4(rampColor(look.y, heroLight ? 0.36 : 1.0), 1), clamp((1.0 - reach) * pixels + 0.5, 0.0, 1.0));
  outColor = color * smoothstep(0.0, 0.12, point.z);
}
#endif
