// @effect 2 loops
// The picture lies under shallow water. A tap drops rings into it, and the pointer draws a wake.
//   swell       how much the water moves by itself; at 0 it is flat until touched
//   size        how broad its waves and rings are
//   refraction  how far the waves bend the picture
//   caustics    the light that they gather on it: a net from the swell, and bands from the rings
//   tint        how blue the swell's water is
//   shine       how much they mirror the sky
//   drops       how many rings fall by themselves, from none to a shower
//   touch       how strongly the pointer and the taps disturb the water
uniform float uAmount; // @param 0..1 = 1 "Amount"
uniform float uSwell; // @param 0..1 = 0.5 "Swell"
uniform float uSize; // @param 0.7..2.5 = 1 "Size"
uniform float uRefraction; // @param 0..1 = 0.5 "Refraction"
uniform float uCaustics; // @param 0..1 = 0 "Caustics"
uniform float uTint; // @param 0..1 = 0 "Tint"
uniform float uShine; // @param 0..1 = 0 "Shine"
uniform float uDrops; // @param 0..1 = 0 "Drops"
uniform float uTouch; // @param 0..2 = 1 "Touch"
#include "lib/layout/extent.glsl"
#include "lib/math/falloff.glsl"

// The picture's size in the water's unit. Waves shrink more slowly than the picture, so a thumbnail's still show.
vec2 pond() {
  return extent() * min(sqrt(sqrt(heroSize.x * heroSize.y)) / 31.0, 1.15) / uSize;
}

#include "effects/ripple/swell.glsl"
#include "effects/ripple/trail.glsl"
#include "effects/ripple/rings.glsl"
#include "effects/ripple/surface.glsl"

// @pass image fuse switch=heroGlow,heroTapLights
#include "lib/draw/screen.glsl"
#include "lib/effect/displaced.glsl"
uniform sampler2D uSurface; // @read surface

void main() {
  vec4 surface = texture(uSurface, vUv), picture = displaced(surface.xy, 1.0);
  vec3 color = picture.rgb;
  if (uTint > 0.0) {
    // Water takes red first, and scatters blue.
    float depth = 1.25 * uAmount * uTint * sqrt(uSwell), white = min(color.r, min(color.g, color.b));
    color += depth * (max(picture.a - 2.0 * color.r, 0.0) * vec3(0, 0.02, 0.05) - white * vec3(0.6, 0.06, 0));
  }
  if (uCaustics > 0.0 || uShine > 0.0) {
    float light = max(surface.z, 0.0), shade = light - surface.z, facing = max(surface.w, 0.0);
    float sky = uShine * (0.3 * facing * facing + 1.1 * smoothstep(0.66, 0.8, facing));
    color *= 1.0 - shade * (vec3(1.5, 1.3, 1.15) * picture.a - color);
    // Caustics light what is there. On black they would look like smoke.
    vec3 lit = (color + color.g) * max(color.r, color.b);
    vec3 glare = (light + 0.6 * sky) * 2.2 * lit + sky * vec3(0.42, 0.56, 0.7);
    color += (picture.a - color) * glare * inversesqrt(1.0 + glare * glare);
  }
  outColor = vec4(max(color, 0.0), picture.a);
}
