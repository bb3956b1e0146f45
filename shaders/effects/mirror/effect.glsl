// @effect 2
// Stands mirrors on the picture, and does nothing else.
// `form` is one mirror; or `count` of them that meet at a point, as in a kaleidoscope; or three in a triangle whose side
// is `size`, which tile the whole picture. They stand at `center`, or with `follow` at the pointer, turned clockwise by
// `angle`: at 0 the left is kept, and at 90 the top. `shift` slides the picture beneath them.
uniform int uForm; // @param reflection|kaleidoscope|tiles = reflection "Form"
uniform int uCount; // @param 2..16 = 6 "Mirrors of a kaleidoscope"
uniform float uSize; // @param 40..800px = 220 "Size of the tiles"
uniform float uAngle; // @param -180..180deg = 0 "Angle"
uniform vec2 uCenter; // @param 0..1 = 0.5 0.5 "Centre" as=position
uniform vec2 uShift; // @param -0.5..0.5 = 0 0 "Shift the picture"
uniform float uFollow; // @param 0..1 = 0 "Follow the pointer"

// @pass image fuse switch=uForm,uFollow
#include "lib/draw/screen.glsl"
#include "lib/math/turn.glsl"
uniform sampler2D heroPrevious;
uniform vec2 heroSize, heroHover;
uniform float heroPresence;
const int KALEIDOSCOPE = 1;

// What lies on the side that `normal` points to is taken from the other.
vec2 folded(vec2 point, vec2 normal) {
  return point - 2.0 * max(dot(point, normal), 0.0) * normal;
}

// Into a wedge that opens to the left. One mirror stays upright whatever their number.
vec2 inWedge(vec2 point) {
  float wedge = 0.5 * TAU / float(uCount), fromTop = atan(point.x, abs(point.y) < 1e-4 ? 1e-4 : point.y);
  float angle = wedge * (abs(2.0 * fract(0.5 * fromTop / wedge) - 1.0) - 0.5);
  return length(point) * vec2(-cos(angle), sin(angle));
}

// Into a triangle whose longest side is 1. Twelve of them make a hexagon, and those lie on two grids of oblongs.
vec2 inTriangle(vec2 point) {
  const vec2 OBLONG = vec2(3, 1.7320508), STEEP = vec2(-0.8660254, 0.5), SHALLOW = vec2(-0.5, 0.8660254);
  vec2 first = abs(point - OBLONG * round(point / OBLONG)), second = 0.5 * OBLONG - first;
  return folded(folded(dot(first, first) < dot(second, second) ? first : second, STEEP), SHALLOW) * vec2(-1, 1);
}

void main() {
  vec2 center = vec2(uCenter.x, 1.0 - uCenter.y);
#if uFollow_ON
  center = mix(center, clamp(heroHover, 0.0, 1.0), uFollow * heroPresence);
#endif
  mat2 upright = turn(radians(uAngle));
  vec2 point = upright * ((vUv - center) * heroSize);
#if uForm_ON
  point = uForm == KALEIDOSCOPE ? inWedge(point) : uSize * inTriangle(point / uSize);
#else
  point = folded(point, vec2(1, 0));
#endif
  vec2 place = center + point * upright / heroSize + uShift * vec2(-1, 1);
  // The picture's own borders are mirrors too, so that its last pixel is never drawn out.
  outColor = texture(heroPrevious, 1.0 - abs(2.0 * fract(0.5 * place) - 1.0));
}
