// Round a scene's own frame, `zoom`, `rotate` and `offset` may ask for more. It needs heroSize.
uniform vec2 heroFrameShare;

// In CSS pixels.
vec2 frameSize() {
  return heroSize * heroFrameShare;
}

// A length in CSS pixels that follows the frame's area.
float frameUnit() {
  return sqrt(frameSize().x * frameSize().y);
}

// From a place on the frame to one on the whole picture.
vec2 inFrame(vec2 place) {
  return (place - 0.5) * heroFrameShare + 0.5;
}
