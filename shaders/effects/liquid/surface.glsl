// The shifts made smooth, with the drift added, which is a function of time so that the first frame has it too.
// The third channel is the level of the clear liquid on the picture, which is dry where that is below 0.
// @pass drifted scale=0.25 format=half
#include "lib/math/turn.glsl"
uniform sampler2D uShifts; // @read shifts
uniform int heroSeed;
#include "lib/math/loop.glsl"
uniform vec3 uTide; // @phase rate=0.005 wrap=1

// A cubic B-spline, from four linear reads. One alone would show the grid as facets.
vec2 smoothShift() {
  vec2 size = vec2(textureSize(uShifts, 0)), texel = vUv * size - 0.5, past = fract(texel), left = 1.0 - past;
  vec2 first = left * left * left / 6.0, last = past * past * past / 6.0;
  vec2 second = 2.0 / 3.0 - past * past + 3.0 * last, upper = 1.0 - first - second;
  vec4 places = (floor(texel).xyxy + vec4(0.5 - first / (1.0 - upper), 1.5 + last / upper)) / size.xyxy;
  return mix(mix(texture(uShifts, places.xy).xy, texture(uShifts, places.zy).xy, upper.x),
    mix(texture(uShifts, places.xw).xy, texture(uShifts, places.zw).xy, upper.x), upper.y);
}

// Currents that shear the paint one after another fold it, and like the flow they neither gather nor thin it.
vec2 folded(vec2 place, float reach) {
  vec2 point = (place - 0.5) * extent(), heading = vec2(0.8, 0.6);
  float frequency = 9.0;
  for (int current = 0; current < 7; current++) {
    float phase = TAU * turns(uTide, float(current % 2 == 0 ? 9 + current : -8 - current)) + float((heroSeed & 255) + current * current);
    point += reach / frequency * sin(frequency * dot(point, heading) + phase) * vec2(-heading.y, heading.x);
    heading = turn(1.1) * heading;
    frequency *= 1.15;
  }
  return 0.5 + point / extent();
}

// Where each drop rests, and its radius.
const vec3 DROPS[] = vec3[](
  vec3(0.86, 0.3, 0.24), vec3(0.66, 0.1, 0.115), vec3(0.9, 0.66, 0.075), vec3(0.58, 0.9, 0.06),
  vec3(0.07, 0.7, 0.175), vec3(0.15, 0.45, 0.08), vec3(0.22, 0.17, 0.125), vec3(0.43, 0.12, 0.045)
);

// 1 in the middle of a drop, and 0 on its outline. Drops that come near each other join.
float dropsAt(vec2 place) {
  vec4 sway = 0.035 * sin(TAU * turns(uTide, vec4(13, -11, 17, 9)) + float(heroSeed & 255) + vec4(0, 1, 2, 4));
  float nearness = 1e-4, size = uDrops + 1e-3;
  if (uDrops > 0.0) {
    for (int drop = 0; drop < DROPS.length(); drop++) {
      vec2 offset = ((place - DROPS[drop].xy) * extent() + sway.xy) / (size * DROPS[drop].z);
      float share = 1.0 / (dot(offset, offset) + 0.04);
      nearness += share * share;
      sway = vec4(-sway.w, sway.xyz);
    }
  }
  return 1.0 - min(sqrt(inversesqrt(nearness)), 2.65);
}

void main() {
  // A gentle drift only sways the picture. A strong one marbles it.
  float marbling = smoothstep(0.4, 1.0, uDrift), swaying = 0.7 * min(uDrift, 0.4);
  vec2 dragged = vUv + smoothShift(), fold = folded(dragged, max(0.95 * marbling, 0.4)) - dragged;
  vec2 shift = dragged + min(swaying + 1.8 * marbling, 1.0) * fold - vUv;
  // The liquid also wells up wherever the picture has been carried.
  float far = length((shift - swaying * (1.0 - marbling) * fold) * extent());
  float welled = 0.6 * log(1.0 + far * far / (0.001 + 0.002 * marbling));
  float level = mix(dropsAt(vUv + shift + 0.25 * fold), 0.2, marbling) + welled;
  // The shift grows with the amount's square, as even a trace of it shows on a hard edge.
  outColor = vec4(uAmount * uAmount * shift, level, 0);
}

// How fast the level rises, for each unit of extent().
// @pass surface scale=0.25 format=half when=uDrops,uGloss
uniform sampler2D uDrifted; // @read drifted
uniform vec2 heroResolution;

float riseOver(vec2 stride) {
  return texture(uDrifted, vUv + stride).z - texture(uDrifted, vUv - stride).z;
}

void main() {
  vec2 texel = 1.0 / heroResolution, rise = vec2(riseOver(vec2(texel.x, 0)), riseOver(vec2(0, texel.y)));
  // At a border one of the two reads is the texel itself.
  vec2 span = min(vUv + texel, 1.0 - 0.5 * texel) - max(vUv - texel, 0.5 * texel) + 1e-5;
  outColor = vec4(rise / (span * extent()), 0, 0);
}
