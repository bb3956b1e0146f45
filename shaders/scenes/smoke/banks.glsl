// The thickness of four banks, from the farthest to the nearest. It is negative outside each.
// @pass banks scale=0.5 format=half
#include "lib/draw/screen.glsl"
#include "scenes/smoke/course.glsl"
uniform sampler2D uDrift; // @read drift
uniform sampler2D uLumps; // @read lumps wrap=repeat
#include "lib/math/loop.glsl"
uniform vec3 uRoll; // @phase rate=0.0011

void main() {
  vec4 drift = texture(uDrift, vUv);
  // Smoke that lies low is seen from the side, and so drawn out.
  vec2 at = (pointAt(vUv) + drift.xy) * vec2(mix(0.55, 1.0, min(2.0 * uRise, 1.0)), 1) / billows() + 0.137 * float(heroSeed % 997);
  vec4 lumps = vec4(
    texture(uLumps, 0.46 * at - drifted(uRoll, vec2(2, 4))).r,
    texture(uLumps, 0.38 * at.yx - drifted(uRoll, vec2(4, 3)) + 0.3).r,
    texture(uLumps, -0.32 * at + drifted(uRoll, vec2(4, 3)) + 0.6).r,
    texture(uLumps, -0.27 * at.yx + drifted(uRoll, vec2(2, 5)) + 0.1).r);
  // Each swells in places of its own, or they would run side by side.
  vec4 swell = sin(at.x * vec4(5.1, 4.3, 5.7, 3.9) + at.y * vec4(3, 5, 2, 4) + vec4(0.5, 3.4, 5.6, 1.9) - 6.2831853 * turns(uRoll, vec4(9, 12, 14, 11)));
  outColor = drift.z + 0.045 * swell + vec4(0.05, -0.05, -0.18, -0.33) + lumps * billows() * vec4(0.2, 0.24, 0.27, 0.3);
}

// Lights the banks and lays them over one another. Red is the level of light or ink, green the hue, and blue what shows through.
// Alpha is how far the smoke is plain ash.
// @pass lit scale=0.5 format=half switch=heroLight
#include "lib/draw/screen.glsl"
#include "scenes/smoke/course.glsl"
#include "scenes/smoke/backlight.glsl"
#include "lib/layout/clearing.glsl"
uniform sampler2D uDrift; // @read drift
uniform sampler2D uBanks; // @read banks

void main() {
  vec4 drift = texture(uDrift, vUv), here = texture(uBanks, vUv);
  // The light comes from the text's side.
  float lean = mix(heroSeed != 0 ? -0.45 * course().flip.x : heroFocus.x < heroCalm.x - 0.1 ? 0.45 : -0.45, 0.6 - 1.2 * vUv.x, heroAround);
  vec2 toLight = vec2(lean, 0.9 * course().flip.y) / extent() * billows();
  // Where a bank thins towards the light, it faces it. Each reach picks out one size of billow.
  vec4 near = here - texture(uBanks, vUv + 0.007 * toLight), far = texture(uBanks, vUv + 0.045 * toLight);
  vec4 facing = (near * 24.0 * (1.0 - 0.8 * uSoftness) + (here - far) * 11.0 * (1.0 - 0.5 * uSoftness)) / billows() - 0.55 + 0.4 * uSoftness;
  facing = 0.5 + 0.5 * facing * inversesqrt(1.0 + facing * facing);
  vec4 through = 1.0 / (1.0 + max(0.5 * (far + here), 0.0) * 13.0);
  vec4 light = facing * (0.28 + 0.85 * through) + 0.24 * through;
  // Each lies in the shade of the next.
  light.xyz *= 1.0 - 0.5 * smoothstep(-0.12, 0.02, here.yzw);
  light *= uLight * (0.52 + 0.66 * drift.w);

  float edge = 0.005 + 0.13 * uSoftness * uSoftness;
  vec4 width = edge + 0.12 * (1.0 - facing) * (1.0 - facing), cover = smoothstep(-0.3 * width, width, here) * vec4(0.72, 0.88, 0.96, 0.96);
#if heroLight_ON
  float sky = max(uSky, backlit());
  vec4 levels = mix(1.3, 0.68, sky) * exp(-mix(1.55, 3.2, sky) * light * (0.5 + light)) * mix(vec4(0.85, 0.9, 0.95, 1), vec4(1), sky) * mix(mix(0.68, 0.5, sky), 1.0, drift.w);
  // Against a white page the farthest keeps some ink, or it would have no outline.
  levels.xy += vec2(0.14, 0.05) * (1.0 - sky);
  // Grey beside yellow would be smog, so that cloud keeps its gold shadows, against a deeper sky.
  float yellow = backlit() * smoothstep(0.7, 0.8, heroBrand.g);
  vec4 ashes = (backlit() - yellow) * vec4(0.1, 0.5, 0.8, 0.85);
  float brandSky = (mix(0.68, 0.92, textPresence()) + 0.2 * yellow) * sqrt(skyBeyondText(vUv)) * smoothstep(-1.1, 0.0, drift.z);
  float behind = mix(uSky * 0.66 * smoothstep(-1.0, 0.1, drift.z), brandSky, backlit());
  // A sky of a dark colour would hide dark text.
  behind *= 1.0 - 0.45 * textPresence() * (heroBrand.w - backlit()) * (1.0 - max(heroBrand.r, max(heroBrand.g, heroBrand.b)));
#else
  vec4 levels = 0.04 + light / (0.8 + 0.35 * light) * vec4(1.0, 1.0, 0.9, 0.75) + 0.15 * uSky;
  // The light reaches only a little way into each bank, and its crests.
  vec4 ashes = backlit() * smoothstep(vec4(0.1, 0.04, 0.0, -0.04), vec4(0.3, 0.2, 0.13, 0.07), here) * (1.0 - 0.7 * smoothstep(0.65, 1.0, facing));
  levels *= 1.0 + 0.12 * backlit() - 0.4 * ashes;
  float behind = (0.12 + 0.3 * uSky) * drift.w * smoothstep(-0.5, 0.1, drift.z);
  // And a yellow one would hide white text.
  behind *= 1.0 - 0.25 * textPresence() * smoothstep(0.7, 0.8, heroBrand.g);
#endif
  // The brand's hue strays a little, and a palette is spread right across.
  float stray = heroBrand.w > 0.0 ? 1.0 - 0.7 * max(uSky, backlit()) : 3.4;
  vec4 sum = vec4(behind, 0.5 + 0.06 * stray, 1, 0);
  vec4 hues = 0.5 + (vec4(0.1, 0.04, -0.01, -0.06) + 0.22 * (light - 0.4) + 0.05 * choices(2).y) * stray * eitherWay(choices(2).z);
  for (int bank = 0; bank < 4; bank++) sum = mix(sum, vec4(levels[bank], hues[bank], 0, ashes[bank]), cover[bank]);
  outColor = sum;
}

// @pass image switch=heroLight
#include "lib/draw/screen.glsl"
#include "lib/draw/dither.glsl"
#include "lib/color/radiance.glsl"
#include "scenes/smoke/backlight.glsl"
uniform sampler2D uLit; // @read lit
uniform sampler2D uVeils; // @read veils

void main() {
  vec4 smoke = texture(uLit, vUv);
  if (uWisps > 0.0) {
    // A veil is densest at its fold, where it is seen edge on.
    vec4 veils = texture(uVeils, vUv);
    vec3 pixel = fwidth(veils.xyz) + 0.0008;
    vec3 from = abs(veils.xyz), soft = 1.5 * pixel + vec3(0, 0.012, 0.003);
    vec3 folds = smoothstep(-soft, soft, veils.xyz) / (1.0 + from * (70.0 + 700.0 * from) + 40.0 * pixel);
    float veiled = dot(folds, vec3(0.95, 0.6, 0.8)) * veils.w * (0.15 + 0.85 * smoke.b);
    smoke.r += ((heroLight_ON > 0 ? 1.0 - backlit() : 1.0) - smoke.r) * veiled / (1.0 + 0.6 * veiled);
  }
  vec4 color = radiance(smoke.r, smoke.g);
  vec3 ash = heroLight_ON > 0 ? 1.0 - smoke.r * vec3(0.56, 0.5, 0.34) : 0.02 + smoke.r * vec3(0.42, 0.5, 0.95) * (0.6 + 0.5 * smoke.r);
  color.rgb = mix(color.rgb, ash * color.a, smoke.a);
  outColor = vec4(clamp(color.rgb + dither(), 0.0, color.a), color.a);
}
