uniform vec2 heroSize;
#include "lib/layout/frame.glsl"

// The picture's size in a unit that follows its frame's area, so that any shape holds as much: 16:9 is 1 high.
vec2 extent() {
  return heroSize * inversesqrt(frameSize().x * frameSize().y * 0.5625);
}
