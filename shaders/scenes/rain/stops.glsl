uniform sampler2D uRamp; // @read ramp

// The rows are the sky, the shadow under it, the twilight overhead or the morning's mist, and the morning's zenith.
vec3 rampAt(float along, float row) {
  return texture(uRamp, vec2((along * 127.0 + 0.5) / 128.0, (row + 0.5) / 4.0)).rgb;
}
