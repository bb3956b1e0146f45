// @group Flow
uniform float uNoiseScale; // @param 0.5..10 = 2.8 "Noise scale"
uniform int uNoiseOctaves; // @param 1..8 = 4 "Noise octaves"
uniform float uFlowSpeed; // @param 0..4 = 1 "Flow speed"
uniform float uFlowAngle; // @param -360..360deg = 20 "Flow angle"
uniform float uWarpScale; // @param 0.1..4 = 0.7 "Warp scale"
uniform float uWarpStrength; // @param 0..3 = 0.9 "Warp strength"
uniform float uTurbulence; // @param 0..1 = 0.15 "Turbulence"
uniform float uSwirl; // @param 0..2 = 0.3 "Swirl"
uniform vec2 uDrift; // @phase rate=0.07 by=uFlowSpeed toward=uFlowAngle wrap=256
#include "lib/math/loop.glsl"
uniform vec3 uChurn; // @phase rate=0.05 wrap=256
#include "lib/math/fbm.glsl"

// Noise on a domain that swirls, warps, jitters and drifts.
float flowingNoise(vec2 point) {
  float turn = uSwirl * length(point) * sin(6.2831853 * fract(turns(uChurn, 0.5)));
  point = mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * point * uNoiseScale / max(extent().x, extent().y);
  vec2 warpPoint = point * uWarpScale, churn = drifted(uChurn, vec2(1));
  point += uWarpStrength * vec2(fbm(warpPoint + churn, 2, heroSeed + 10), fbm(warpPoint.yx - churn, 2, heroSeed + 20));
  point += 0.3 * uTurbulence * valueNoise(point * 4.0 + 8.0 * churn, heroSeed + 30);
  return fbm(point - uDrift, uNoiseOctaves, heroSeed);
}
