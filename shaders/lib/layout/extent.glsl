uniform vec2 heroSize;
uniform vec2 heroFrameShare;

// The picture's size in a unit that follows the area of its own frame, so that any shape holds as much: 16:9 is 1 high.
// Round that frame, `zoom`, `rotate` and `offset` may ask for more.
vec2 extent() {
  return heroSize * inversesqrt(heroSize.x * heroFrameShare.x * heroSize.y * heroFrameShare.y * 0.5625);
}
