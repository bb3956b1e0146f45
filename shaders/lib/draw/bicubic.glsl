// Reads a premultiplied picture by Catmull and Rom's spline, where a linear filter would blur it. The two middle texels
// of each axis share one read, and the corners, which weigh next to nothing, are left out.
vec4 bicubic(sampler2D picture, vec2 uv) {
  vec2 size = vec2(textureSize(picture, 0)), texel = uv * size - 0.5, past = fract(texel), rest = 1.0 - past;
  vec2 behind = -0.5 * past * rest * rest, ahead = -0.5 * past * past * rest, middle = 1.0 - behind - ahead;
  vec2 own = floor(texel) + 0.5, between = (own + past * (0.5 + past * (2.0 - 1.5 * past)) / middle) / size;
  vec2 first = (own - 1.0) / size, last = (own + 2.0) / size;
  vec4 across = behind.x * textureLod(picture, vec2(first.x, between.y), 0.0) + ahead.x * textureLod(picture, vec2(last.x, between.y), 0.0);
  vec4 up = behind.y * textureLod(picture, vec2(between.x, first.y), 0.0) + ahead.y * textureLod(picture, vec2(between.x, last.y), 0.0);
  vec4 sum = middle.y * (across + middle.x * textureLod(picture, between, 0.0)) + middle.x * up;
  sum = clamp(sum / (middle.y + middle.x * (1.0 - middle.y)), 0.0, 1.0);
  return vec4(min(sum.rgb, sum.a), sum.a);
}
