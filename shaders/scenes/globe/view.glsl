// From places on the Earth to the picture. In view, the globe is the unit sphere, and z points at the viewer.
#include "lib/math/turn.glsl"
#include "scenes/globe/layout.glsl"
#include "scenes/globe/dragged.glsl"
// In a loop too short for a turn, it goes round a small circle of views.
uniform vec2 uSpun; // @phase by=uSpin wrap=360
const vec4 NOWHERE = vec4(9, 9, 9, 1);

// `north` is the sine of the latitude, and `east` the longitude in radians.
vec3 inView(vec3 disc, float north, float east) {
  east += radians(uSpun.x - uLongitude) + dragged(TURNED);
  vec3 point = vec3(sin(east), 0, cos(east)) * sqrt(max(1.0 - north * north, 0.0)) + vec3(0, north, 0);
  // A globe that has sunk leans back, to keep its latitude in the part that shows.
  point.yz = turn(radians(uLatitude + 0.5 * uSpun.y / (1.0 + abs(uSpun.y) / 40.0)) - 0.85 * clamp(0.5 - 0.5 * disc.y / disc.z, 0.0, 1.0)) * point.yz;
  point.xy = mat2(0.978148, -0.207912, 0.207912, 0.978148) * point.xy;
  return point;
}

// `place` is a latitude and a longitude, in degrees.
vec3 placeInView(vec3 disc, vec2 place) {
  return inView(disc, sin(radians(place.x)), radians(place.y));
}

// From 0 to 1.
vec2 onPicture(vec3 disc, vec2 point) {
  return (disc.xy + disc.z * point) / heroSize;
}
