#include "lib/layout/extent.glsl"

// 1 on a phone, where a heading fills the width and so lies above a scene's subject and not beside it.
float tallness() {
  return smoothstep(1.3, 1.9, extent().y * heroFrameShare.y);
}
