// A smooth ramp is coloured while it is small, so that each pixel of full size costs one fetch.
// @pass wash width=128 height=80 unless=uSteps,uScatter
#include "scenes/gradient/color.glsl"
#include "scenes/gradient/level.glsl"

void main() {
  outColor = colorAt(levelAt(floor(gl_FragCoord.xy) / (TEXELS - 1.0)));
}

// @pass image fuse unless=uSteps,uScatter
#include "lib/draw/dither.glsl"
uniform sampler2D uWash; // @read wash

void main() {
  vec4 wash = texture(uWash, (vUv * (TEXELS - 1.0) + 0.5) / TEXELS);
  outColor = vec4(clamp(wash.rgb + dither(), 0.0, wash.a), wash.a);
}

// Bands and grain are cut at full size, from the enlarged level. In half floats their edges would wobble.
// @pass levels width=128 height=80 format=float when=uSteps,uScatter
#include "scenes/gradient/level.glsl"

void main() {
  outColor = vec4(levelAt(floor(gl_FragCoord.xy) / (TEXELS - 1.0)));
}

// @pass image fuse when=uSteps,uScatter
#include "lib/math/hash.glsl"
#include "scenes/gradient/color.glsl"
uniform sampler2D uLevels; // @read levels
uniform vec2 heroSize, heroResolution;

void main() {
  float level = texture(uLevels, (vUv * (TEXELS - 1.0) + 0.5) / TEXELS).r;
  // A grain is a whole number of pixels, and about one CSS pixel.
  uint bits = hashCell(ivec2(gl_FragCoord.xy / max(floor(heroResolution.y / heroSize.y), 1.0)), 2);
  float noise = uScatter * (float(int(bits & 65535u) - int(bits >> 16)) / 65536.0);
  if (uSteps > 0) {
    float last = max(float(uSteps - 1), 1.0), band = level * last, pixel = fwidth(band) + 1e-4;
    band = clamp(band + 0.5 * noise, 0.0, last);
    level = (floor(band) + clamp((fract(band) - 0.5) / pixel + 0.5, 0.0, 1.0)) / last;
  } else {
    // The ground stays clean.
    level += noise * min(0.02 + 0.6 * level, 0.2);
  }
  outColor = colorAt(level);
}
