#include "lib/draw/screen.glsl"
uniform sampler2D uPhoto; // @texture image wrap=clamp fit premultiplied
uniform vec2 heroSize;
uniform vec2 heroResolution;
uniform vec2 heroFrameShare;
uniform float heroZoom;
const int COVER = 0, CONTAIN = 1, FILL = 2;

// A pixel's place on the photograph, and how much of the pixel the photograph covers. It is placed as `object-fit` and
// `object-position` would, so that it lies where an <img> in its place does.
vec3 placeOnPhotograph() {
  // One that covers its box grows to cover it when it is turned or moved, too.
  vec2 box = uImageFit == CONTAIN ? heroFrameShare : max(heroFrameShare, min(heroZoom, 1.0));
  vec2 shown = box * heroSize / vec2(textureSize(uPhoto, 0));
  shown /= uImageFit == COVER ? max(shown.x, shown.y) : min(shown.x, shown.y);
  shown = (uImageFit == FILL ? vec2(1) : shown) / uImageZoom;
  vec2 uv = ((vUv - 0.5) / box + 0.5) * shown + (1.0 - shown) * vec2(uImageFocus.x, 1.0 - uImageFocus.y);
  // Zoomed out, it goes on as its mirror image.
  if (uImageFit != CONTAIN && heroZoom < 1.0) return vec3(1.0 - abs(1.0 - mod(uv, 2.0)), 1);
  vec2 inside = clamp(min(uv, 1.0 - uv) / shown * box * heroResolution + 0.5, 0.0, 1.0);
  return vec3(uv, inside.x * inside.y);
}
