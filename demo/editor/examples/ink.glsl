// @scene 2
// @defaults colors="#0b1030 #2f5bea #7fe3ff #ffffff"
uniform float uLinger; // @param 0.5..8 = 4 "Linger"
uniform float uCurl;   // @param 0..2 = 1 "Curl"

vec2 centred(vec2 pixel, vec2 size) {
  return (pixel - 0.5 * size) / size.y;
}

// @pass buffer-a channel0=buffer-a
// This buffer reads its own last frame, so the ink stays.
// Press on the picture to add some.
vec2 current(vec2 place) {
  vec2 wide = cos(place.yx * 6.0 + iTime * vec2(0.3, -0.4));
  vec2 fine = sin(place.yx * 17.0 - iTime * 0.7);
  return uCurl * (0.1 * wide + 0.04 * fine);
}

float blot(vec2 place, vec2 centre) {
  return 1.0 - smoothstep(0.02, 0.07, distance(place, centre));
}

void mainImage(out vec4 color, in vec2 pixel) {
  vec2 place = centred(pixel, iResolution.xy);
  vec2 from = pixel - current(place) * iTimeDelta * iResolution.y;
  float ink = texture(iChannel0, from / iResolution.xy).r;
  ink *= exp(-iTimeDelta / uLinger);

  for (float pen = 0.0; pen < 3.0; pen++) {
    vec2 turn = iTime * vec2(0.37, 0.53) + pen * vec2(2.1, 4.0);
    ink = max(ink, blot(place, sin(turn) * vec2(0.7, 0.35)));
  }
  if (iMouse.z > 0.0) {
    ink = max(ink, blot(place, centred(iMouse.xy, iResolution.xy)));
  }
  color = vec4(ink);
}

// @pass image channel0=buffer-a
// Buffer A holds how much ink there is. This pass colours it.
uniform vec3 heroColors[6];
uniform int heroColorCount;

void mainImage(out vec4 color, in vec2 pixel) {
  float ink = texture(iChannel0, pixel / iResolution.xy).r;
  float stop = ink * float(heroColorCount - 1);
  int below = int(stop);
  vec3 above = heroColors[min(below + 1, 5)];
  color = vec4(mix(heroColors[below], above, fract(stop)), 1.0);
}
