// @part 2
// Brings a picture into another viewport: a scene's sheet into its box, or what lies beneath into a layer's.
// @pass image when=heroRemaps
#include "lib/draw/screen.glsl"
uniform bool heroRemaps;
uniform mat4 heroToPrevious;
uniform sampler2D heroPrevious;

vec4 colorAt(float x, float y) {
  return textureLod(heroPrevious, vec2(x, y), 0.0);
}

// Catmull and Rom's spline, as a linear filter would blur a picture that is turned. The two middle texels of each axis
// share one read, and the corners, which weigh next to nothing, are left out.
void main() {
  vec2 uv = (heroToPrevious * vec4(vUv, 1, 0)).xy, size = vec2(textureSize(heroPrevious, 0));
  // Beyond its sides it is mirrored.
  vec2 texel = (1.0 - abs(1.0 - mod(uv, 2.0))) * size - 0.5, past = fract(texel), rest = 1.0 - past;
  vec2 behind = -0.5 * past * rest * rest, ahead = -0.5 * past * past * rest, middle = 1.0 - behind - ahead;
  vec2 own = floor(texel) + 0.5, between = (own + past * (0.5 + past * (2.0 - 1.5 * past)) / middle) / size;
  vec2 first = (own - 1.0) / size, last = (own + 2.0) / size;
  vec4 sum = middle.y * (behind.x * colorAt(first.x, between.y) + middle.x * colorAt(between.x, between.y) + ahead.x * colorAt(last.x, between.y));
  sum += middle.x * (behind.y * colorAt(between.x, first.y) + ahead.y * colorAt(between.x, last.y));
  sum = clamp(sum / (middle.y + middle.x * (1.0 - middle.y)), 0.0, 1.0);
  outColor = vec4(min(sum.rgb, sum.a), sum.a);
}
