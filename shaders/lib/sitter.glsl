// 0 in the middle of the picture and above it, where a face or a heading is, and 1 at the sides and the foot.
float awayFromSitter(vec2 place) {
  vec2 beyond = (place - vec2(0.5, clamp(place.y, 0.56, 1.0))) * heroSize;
  // A narrow picture is cropped to the face, which then takes more of its width.
  beyond /= vec2(0.5 * max(heroSize.x, 0.8 * heroSize.y), 0.56 * heroSize.y);
  return smoothstep(0.07, 0.5, dot(beyond, beyond));
}
