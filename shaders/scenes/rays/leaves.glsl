// The shadows of boughs outside the window: a sprite for each leaf, and one for the stretch of twig before it.
// @pass shade scale=0.5 draw=sprites count=392 blend=screen when=uThrough
#include "lib/draw/sprite.glsl"
// The offset from the sprite's middle, half its length and half its width.
VARYING vec4 blade;
// The width of its edge, and 1 for a leaf.
flat VARYING vec2 form;
#if VERTEX
#include "lib/math/hash.glsl"
#include "lib/math/turn.glsl"
#include "scenes/rays/window.glsl"
#include "lib/math/loop.glsl"
uniform vec3 uBreeze; // @phase rate=0.01
const int BOUGHS = 14, LEAVES = 14;

// The pointer and taps shake the leaves near them.
float rustle(vec2 point) {
  vec2 from = point - pointAt(heroHover);
  float shaken = 0.6 * heroPresence * exp(-14.0 * dot(from, from));
  for (int index = 0; index < heroTapCount; index++) {
    vec4 tap = heroTaps[index];
    from = point - pointAt(tap.xy);
    shaken = max(shaken, smoothstep(0.0, 0.08, tap.z) * (1.0 - tap.z) / (1.0 + 4.0 * dot(from, from)));
  }
  return shaken;
}

void main() {
  Window pane = window();
  int bough = spriteIndex() / (2 * LEAVES), node = spriteIndex() / 2 % LEAVES;
  bool isLeaf = spriteIndex() % 2 == 1;
  vec4 own = random4(bough, heroSeed + 5), leaf = random4(spriteIndex(), heroSeed + 6);
  // They hang in from the top and the far side. Two in three are farther off, and so more blurred.
  float around = fract(0.3 + 0.618 * float(bough) + 0.1 * own.x), depth = float(bough % 3) / 2.0;
  float size = sqrt(pane.halfSize.x * pane.halfSize.y) * (1.0 + 0.25 * depth), shown = clamp(uLeaves * float(BOUGHS) - float(bough), 0.0, 1.0);
  vec2 root = pane.halfSize * 1.15 * min(vec2(-0.7 + 3.4 * around, 2.8 - 3.6 * around), 1.0);
  float sway = sin(TAU * (turns(uBreeze, 13.0) + 0.5 * around)) + 0.5 * sin(TAU * (turns(uBreeze, 29.0) + own.y));
  float heading = 4.0 - 1.45 * around + 0.4 * own.z, curl = 0.035 + 0.04 * own.w + 0.005 * sway;
  float stride = size * (0.075 + 0.04 * own.y) * (1.0 - 0.25 * depth);
  vec2 joint = root, way;
  for (int passed = 0; passed <= node; passed++) {
    heading += curl;
    way = vec2(cos(heading), sin(heading));
    joint += stride * way;
  }
  mat2 shear = inverse(pane.unshear);
  float along = float(node) / float(LEAVES - 1);
  vec2 halfSize = vec2(0.5 * stride, size * (0.008 - 0.004 * along)), middle = joint - 0.5 * stride * way;
  if (isLeaf) {
    float flutter = 0.06 * sin(TAU * (turns(uBreeze, floor(30.0 + 30.0 * leaf.x)) + leaf.y));
    flutter += 0.3 * rustle(pane.centre + shear * joint) * sin(TAU * (turns(uBreeze, floor(90.0 + 50.0 * leaf.x)) + leaf.z));
    way = turn((node == LEAVES - 1 ? 0.0 : node % 2 == 0 ? 1.0 : -1.0) * (0.3 + 0.85 * leaf.z) + flutter + 0.1) * way;
    halfSize = size * (0.09 + 0.11 * leaf.w) * (1.0 - 0.25 * along) * vec2(1, 0.17 + 0.16 * leaf.y + 0.2 * flutter);
    middle = joint + halfSize.x * way;
  }
  form = vec2((0.004 + 0.012 * uSoftness) * (0.6 + 0.6 * own.x + 4.0 * depth * depth + 1.2 * depth), isLeaf);
  blade = vec4(spriteCorner() * (halfSize + form.x) * shown, halfSize * shown + 1e-5);
  placeCorner(pane.centre + shear * (middle + mat2(way, -way.y, way.x) * blade.xy));
}
#else
void main() {
  // A leaf is broadest near its stalk, and drawn out to a point.
  float along = clamp(blade.x / blade.z, -1.0, 1.0), taper = (1.0 - along * along) * (1.0 - 0.3 * along);
  float halfWidth = blade.w * mix(1.0, taper, form.y), across = blade.y - 0.35 * form.y * blade.w * (along * along - 0.7) * (1.0 - taper);
  float cover = smoothstep(-form.x, form.x, across + halfWidth) - smoothstep(-form.x, form.x, across - halfWidth);
  outColor = vec4(0.94 * cover * smoothstep(-form.x, form.x, blade.z - abs(blade.x)));
}
#endif
