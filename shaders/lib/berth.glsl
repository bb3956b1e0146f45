// Where an effect's own body stands, as a middle and half a size: in the free area, or else at the effect's uCenter.
uniform vec4 heroFocus;
uniform float heroComposed;

vec4 berth() {
  // Away from the middle it has less room.
  return mix(vec4(uCenter.x, 1.0 - uCenter.y, 0.5 - 0.85 * abs(uCenter - 0.5)), heroFocus, heroComposed);
}

// The radius, in CSS pixels, of a round body there. With no text to avoid it holds a whole head, however a portrait is
// cropped, so that its rim does not cross the face. It then runs off the picture's sides.
float roomForHead() {
  vec2 room = berth().zw * heroSize;
  float uncropped = heroSize.y * sqrt(clamp(heroSize.x / heroSize.y, 1.0, 2.0));
  return mix(uncropped * min(1.32 * min(berth().z, berth().w), 0.51), min(room.x, room.y), heroComposed);
}
