// The slope of the swell's longer waves, and how brightly the sun shines there.
// @pass swell scale=0.125 format=half when=uSwell
#include "lib/draw/screen.glsl"
#include "effects/ripple/waves.glsl"

void main() {
  vec2 point = (vUv - 0.5) * pond(), patches = sin(point * mat2(2.4, -1.9, 1.3, 3.1) + TAU * turns(uTide, vec4(13, -11, 0, 0)).xy);
  float sun = sqrt(uSwell) * (1.0 + 0.25 * (patches.x + patches.y));
  outColor = vec4(18.0 * uSwell * waterAt(point, 8).slope, sun, 0);
}

// The net of light on the bed, where flat water gives 0.1. The surface is cut into tiles, and each is drawn where its
// light lands, the brighter the smaller it has become. Tiles that fold over each other make the ribbons and cusps.
// @pass net scale=0.5 draw=sprites count=9000 full=400 blend=add when=uCaustics
#include "lib/draw/sprite.glsl"
// As a share of what it was at the surface; negative if it has turned over.
VARYING float area;

#if VERTEX
#include "effects/ripple/waves.glsl"

void main() {
  // Light also comes in from beyond the picture's sides.
  vec2 sheet = pond() + 0.25;
  // As many as `count` and `full` draw.
  float tiles = max(9000.0 * min(heroSize.x * heroSize.y / 160000.0, 1.0) - 1.0, 1.0);
  int columns = int(clamp(sqrt(tiles * sheet.x / sheet.y), 1.0, tiles));
  vec2 corner = vec2(spriteIndex() % columns, spriteIndex() / columns) + 0.5 + 0.5 * spriteCorner();
  vec2 point = (corner / vec2(columns, int(tiles) / columns) - 0.5) * sheet;

  Water water = waterAt(point, 11);
  float depth = 0.39 + 0.3 * uSwell;
  area = determinant(mat2(1) + depth * water.curvature);
  gl_Position = vec4(2.0 * (point + depth * water.slope) / pond(), 0, 1);
}
#else
void main() {
  // A fold would be infinitely bright. It fades out instead, which also hides the tiles' hard edges.
  float softness = 0.13 + 0.6 * fwidth(area);
  outColor = vec4(0.1 * abs(area) / (area * area + softness * softness));
}
#endif
