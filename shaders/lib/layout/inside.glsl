// Light on no ground would show the box that cuts it off, so it dies away towards the sides. `beyond` is how far it is
// from its source, in the source's radii: close by, it goes out of the picture with that.
float insideBox(vec2 place, float beyond) {
  vec2 inside = smoothstep(0.0, 0.22 * min(heroSize.x, heroSize.y), min(place, 1.0 - place) * heroSize);
  return mix(1.0, inside.x * inside.y, smoothstep(0.0, 0.15, beyond));
}
