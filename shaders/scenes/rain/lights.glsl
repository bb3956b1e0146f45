// The sprites of the lamps.
#include "lib/draw/sprite.glsl"
VARYING vec2 offset;
// Alpha is the softness of a disc's edge, or 0 for a streak.
flat VARYING vec4 tint;
// By day, how much of the wall behind it a lamp hides.
flat VARYING float hiding;
// In radii.
const float HALO = 1.6;

#if VERTEX
#include "lib/color/brand-light.glsl"
#include "lib/color/wash.glsl"
uniform vec3 heroColors[6];
uniform vec2 heroResolution;
uniform sampler2D uShadows; // @read shadows
uniform sampler2D uRamp; // @read ramp
const float NEAREST = 4.0;
const float FARTHEST = 70.0;

struct Light {
  vec2 place;
  // From 0, passing the camera, to 1, lost in the distance; and how much of it there is.
  vec2 away;
  vec3 color;
  float size;
};

// `pace` is whole, so that the wrap of uTravel does not show.
vec2 awayAt(float start, int pace) {
  vec2 way = journey(uTravel, float(pace), 7.31 * start);
  return vec2(fract(start + way.x), way.y);
}

// Colours are of the light itself: above 1 it burns toward white, and as it dims it deepens.
Light lightAt(int index) {
  // Both lamps of a car throw the same dice.
  vec4 dice = random4(index < 48 ? index / 2 : index, heroSeed + 50);
  float side = float(index % 2) * 2.0 - 1.0, order = float(index / 2);
  if (index < 14) {
    return Light(vec2(side * 6.0 - 0.5, 6.2), awayAt((order + 0.25 * side) / 7.0, -12), vec3(4.4, 1.3, 0.25), 1.1);
  }
  if (index < 30) {
    vec3 beam = dice.y > 0.25 ? vec3(5.5, 2.7, 1.2) : vec3(1.7, 2.8, 4.0);
    vec2 place = vec2(-2.0 - 3.6 * fract(order * 0.38) + 0.85 * side, 0.7 + 0.5 * dice.x);
    return Light(place, awayAt((order + 0.6 * dice.z) / 8.0, -26), beam, 1.0);
  }
  if (index < 48) {
    vec2 place = vec2(0.4 + 4.4 * fract(order * 0.38) + 0.8 * side, 0.7 + 0.9 * dice.y);
    return Light(place, awayAt((order + 0.6 * dice.z) / 9.0, 7 + index / 2 % 3), vec3(3.2, 0.2, 0.1), 0.95);
  }
  vec3 shop = dice.w < 0.14 ? vec3(0.05, 1.7, 1.5) : dice.w < 0.5 ? 3.0 * pow(heroColors[index % 2], vec3(2)) : vec3(4.0, 0.9 + dice.x, 0.5 * dice.x);
  vec2 place = vec2(side * (6.0 + 9.0 * dice.x), 1.0 + (heroLight ? 12.0 : 7.0) * dice.y * dice.y);
  return Light(place, awayAt(dice.z, -12), shop * (0.2 + 0.7 * fract(dice.w * 31.0)), 0.35 + 0.7 * fract(dice.x * 31.0));
}

void main() {
  Light light = lightAt(spriteIndex() / 2);
  // With one `color`, the tail-lights take it, and the other lamps are as much nearer to a warm white as they were.
  float white = light.color.g, peak = max(heroBrand.r, max(heroBrand.g, heroBrand.b));
  vec3 own = heroBrand.rgb + 1.0 - peak;
  vec3 unbranded = light.color;
  light.color = mix(light.color, 3.0 * own * mix(own * own, vec3(1, 0.7, 0.2), warmth()) + white * vec3(1.1, 0.7, 0.4), heroBrand.w);
  float depth = NEAREST * pow(FARTHEST / NEAREST, light.away.x);
  float radius = light.size * (0.014 + 0.42 / depth);
  // A disc spreads the same light over more glass as it nears, and both ends of the journey are dark.
  float strength = smoothstep(0.05, 0.6, light.away.x) * falloff(0.8 - 0.5 * uFog, 1.0, light.away.x) * light.away.y * uLights;
  vec2 center = (light.place - vec2(0, EYE_HEIGHT)) / depth, radii = vec2(radius);
  // They die away where a heading goes: on the left, unless the page says.
  strength *= mix(smoothstep(-0.64, -0.12, center.x / max(extent().x, 1.6)), 1.0, heroComposed);
  offset = spriteCorner() * HALO;
  tint.a = 0.04 + max(0.0056, 1.4 * extent().y / heroResolution.y) / radius;
  if (spriteIndex() % 2 == 1) {
    radii *= vec2(1.05, 2.8 + 1.6 * fract(light.size * 7.0 + light.place.x));
    center.y = -(0.3 * light.place.y + EYE_HEIGHT) / depth - 0.6 * radii.y;
    offset /= HALO;
    strength *= 0.45;
    tint.a = 0.0;
  }
  vec2 place = (vanishingPoint() + center) / extent() + 0.5;
  vec4 behind = textureLod(uShadows, place, 0.0);
  strength *= 1.0 - (0.85 + 0.12 * lowered()) * behind.b;
  // By day a lamp shows only against a dark wall or the road.
  if (heroLight) strength *= falloff(0.45, 0.85, behind.r);
  // A dim yellow lamp would be brown, so those are put out and the rest burn brighter and more amber.
  float yellow = heroLight ? 0.0 : heroBrand.w * brandYellowness();
  strength = mix(strength, max(strength, 1.1) * smoothstep(0.36, 0.46, strength), yellow);
  light.color.gb *= 1.0 - yellow * vec2(0.42, 0.7);
  // A faint white would look like dust, so the fainter it is the purer.
  vec3 hue = light.color / (max(light.color.r, max(light.color.g * heroBrand.w, light.color.b)) + 0.1);
  tint.rgb = 0.98 - 0.98 * exp(-light.color * strength * mix(hue, vec3(1), min(strength, 1.0)));
  hiding = 0.0;
  if (heroLight) {
    // A faint warm lamp on a cool wall would be grey, so by day it has the wall's colour until it is bright.
    float bright = 1.0 - exp(-1.1 * max(unbranded.r, unbranded.g) * strength * (0.25 + strength));
    vec3 faint = textureLod(uRamp, vec2(0.52 + 0.12 * bright, 0.375), 0.0).rgb * bright;
    vec3 lamp = 1.0 - exp(-unbranded * vec3(3.2, 0.8, 0.75) * (0.55 + 0.45 * strength));
    // A green lamp is left out, and with one `color` the tail-lights keep it.
    float burning = smoothstep(0.62, 0.78, bright) * step(1.0, unbranded.r) * (1.0 - heroBrand.w * step(white, 0.21));
    tint.rgb = mix(faint, lamp, burning);
    hiding = 0.62 * burning * (1.0 - warmth());
  }
  placeCorner(vanishingPoint() + center + offset * radii);
}
#else
#include "lib/draw/bokeh.glsl"

void main() {
  // The road's ripples break a streak up.
  float ripple = sin(offset.y * 19.0 + tint.g * 9.0 + offset.x) * sin(offset.y * 8.0 + tint.r * 9.0);
  float streak = max(1.0 - dot(offset, offset * vec2(1.3 + 0.3 * ripple, 1)), 0.0), halo = clamp(1.0 - length(offset) / HALO, 0.0, 0.4);
  // The halo is tinted twice, so only a bright light blooms.
  vec3 disc = mix(tint.rgb * halo * halo * 2.4, vec3(1), bokeh(offset, max(tint.a, 0.04)));
  outColor = vec4(tint.rgb * (tint.a > 0.0 ? disc : vec3(streak * streak * (0.85 - 0.15 * ripple))), 0);
#ifdef heroLight_ON
  outColor = vec4(1.0 - hiding * (tint.a > 0.0 ? bokeh(offset, 0.3) : 0.7 * streak * streak));
#endif
}
#endif
