// The camera that the backdrop and the lights share. Lengths are in metres, with the road at height 0.
// @group Street
uniform float uLights; // @param 0..2 = 1 "Lights"
uniform float uLightsSpeed; // @param 0..4 = 1 "Traffic speed"
uniform float uFog; // @param 0..1 = 0.45 "Fog"
uniform float uCameraShake; // @param 0..1 = 0.25 "Camera shake"
#include "lib/math/loop.glsl"
uniform vec3 uTravel; // @phase rate=0.001 by=uLightsSpeed wrap=1
uniform vec3 uBumps; // @phase rate=1.3 wrap=256
const float EYE_HEIGHT = 2.2;
uniform vec4 heroFocus;
uniform vec4 heroCalm;
uniform float heroComposed;
#include "lib/layout/beneath.glsl"
#include "lib/layout/tallness.glsl"

// 1 where the street makes way for a phone's heading. A preset at night keeps its one layout.
float lowered() {
  return tallness() * (heroLight ? 1.0 : max(heroBrand.w, heroComposed));
}

// 1 if the page has asked for the left or the right of a picture that has no room there.
float crowded() {
  return lowered() * smoothstep(0.05, 0.15, abs(subjectArea().x - 0.5));
}

// The centre and half the size of the page's text, or of where a heading usually goes.
vec4 textArea() {
  return mix(mix(vec4(0.23, 0.53, 0.17, 0.17), vec4(0.5, 0.7, 0.42, 0.18), tallness()), heroCalm, heroComposed);
}

// From the centre, as a share of the picture. Its own place leaves the left calm for a heading, or a phone's top.
vec2 streetEnd() {
  vec2 own = mix(vec2(0.19, -0.05), vec2(0.1, -0.26), lowered());
  vec2 end = mix(own, subjectArea().xy - vec2(0.5, 0.55 - 0.05 * heroAround + 0.27 * crowded()), heroComposed);
  // By day the text needs the sky, so the street lies under it. Text at the picture's foot lies on the road.
  vec4 text = textArea();
  float foot = text.y - text.w, under = mix(0.42, clamp(foot - 0.16, 0.19, 0.34), smoothstep(0.16, 0.24, foot)) - 0.5;
  // Beside the text it has room of its own.
  float beside = smoothstep(0.3, 0.4, abs(text.x - 0.5 - end.x)) * (1.0 - tallness()) * falloff(0.4, 0.55, foot);
  if (heroLight) end = mix(vec2(0.78 * end.x, mix(under, end.y, smoothstep(0.5, 0.56, subjectArea().y))), vec2(end.x, -0.12), beside);
  return end;
}

// The same from the street's end, in the unit of extent().
vec4 textFromStreet() {
  return (textArea() - vec4(0.5 + streetEnd(), 0, 0)) * extent().xyxy;
}

// -1 if the text is well to the left of the street's end, 1 if it is to the right, and 0 if it is above or below.
float towardText() {
  return clamp(5.0 * (textArea().x - 0.5 - streetEnd().x), -1.0, 1.0) * (1.0 - tallness()) * sign(textArea().z);
}

// How far above the street's end a phone's text begins, as a share of the height.
float headroom() {
  return mix(0.45, mix(heroCalm.y - heroCalm.w, 0.36, crowded()), heroComposed) - 0.5 - streetEnd().y;
}

// 1 if the text lies over the street, in its sky.
float textOverhead() {
  return lowered() * smoothstep(0.0, 0.08, headroom()) * mix(1.0, min(20.0 * heroCalm.z, 1.0), heroComposed);
}

// 0 at the street's end, and 1 where text that lies overhead begins.
float climbAt(vec2 place) {
  return (place.y - 0.5 - streetEnd().y) / clamp(headroom(), 0.08, 0.36);
}

// Rises from 0 at the street's end to 1 at the page's text, and stays so beyond it: a patch behind the text would show.
float calmAt(vec2 place) {
  // Round a heading, the light climbs at both sides.
  place.y -= heroAround * max(extent().x - 1.0, 0.0) * pow(abs(place.x - 0.5), 2.5) * 3.0;
  vec2 way = heroCalm.xy - subjectArea().xy;
  float calm = smoothstep(0.1, 0.85, dot(place - subjectArea().xy, way) / (dot(way, way) + 0.001));
  return mix(calm * min(20.0 * heroCalm.z, heroComposed), smoothstep(0.35, 1.1, climbAt(place)), textOverhead());
}

// By day, whatever of the street would lie behind the text is lost in mist, which runs on to the picture's edge.
float mistAt(vec2 place) {
  vec4 text = textFromStreet();
  vec2 offset = (place - 0.5 - streetEnd()) * extent() - text.xy;
  // Only the sides that face the street's end have a margin.
  vec2 outward = clamp(text.xy / (text.zw + 0.01), -1.0, 1.0);
  vec2 beyond = max(abs(offset) - text.zw, 0.0) * (1.0 - max(outward * sign(offset), 0.0));
  // On the road it lies right across, as any side that it had would show.
  float inSky = smoothstep(-0.05, 0.1, text.y - text.w);
  beyond.x *= max(inSky, abs(towardText()));
  // Beside the street it thins out sooner, and slowly below the text, so that the city leans out of it.
  float beside = abs(towardText()) * (1.0 - inSky);
  float away = length(beyond * mix(vec2(mix(0.8, 0.45, inSky), 1), vec2(1.6, 0.3), beside));
  return falloff(mix(-0.1 + 0.05 * beside, 0.0, inSky), mix(0.42, 0.1, inSky), away) * min(20.0 * text.z, 1.0);
}

vec2 vanishingPoint() {
  vec4 jolts = sin(6.2831853 * turns(uBumps, vec4(37, 181, 23, 67) / 256.0));
  vec2 bump = jolts.xy * jolts.zw;
  return streetEnd() * extent() + 0.014 * uCameraShake * bump;
}
