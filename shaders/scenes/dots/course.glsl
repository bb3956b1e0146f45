// Where the swell runs. Its own axes are x along it and y away from the text, in the unit of swellUnit().
#include "lib/math/box.glsl"
uniform vec4 heroFocus, heroCalm;
uniform float heroComposed, heroAround;

// How many spans either way crests.glsl draws the crests for.
const float REACH = 2.0;

float swellUnit() {
  // It follows the area, and is more on a phone, where the swell would have too few rows.
  return sqrt(frameSize().y * max(frameSize().x * 0.5625, 0.45 * frameSize().y));
}

struct Course {
  vec2 origin, away, along;
  // How far it curls round the text, and half the length of its lit part.
  float bend, span;
};

float textPresence() {
  return heroComposed * smoothstep(0.0, 0.02, heroCalm.z);
}

// It climbs past a heading at one side, passes under or over one that fills the width, and cradles a centred one.
Course course() {
  float wide = frameSize().x / swellUnit(), hasText = textPresence();
  float beside = hasText * (1.0 - heroAround) * (1.0 - smoothstep(0.48, 0.5, heroFocus.z));
  float side = beside > 0.0 && heroFocus.x < heroCalm.x ? -1.0 : 1.0;
  float up = hasText - beside > 0.5 && heroCalm.y < 0.4 ? 1.0 : -1.0;

  vec2 past = vec2(0.5, mix(heroCalm.y + up * heroCalm.w, 0.5 + 0.5 * up, 0.38));
  vec2 place = mix(inFrame(vec2(mix(0.6, 0.5, heroComposed), 0.47)), past, hasText);
  place = mix(place, vec2(heroFocus.x - 0.16 * side * heroFocus.z, 0.42), beside);
  float slope = mix(0.4, mix(0.28, 0.07, smoothstep(0.9, 1.5, wide)), hasText);
  slope = mix(slope, 1.2 / max(wide, 1.5), beside);
  float bend = mix(0.08, 1.2 / max(wide * wide, 3.0), max(heroAround, 0.6 * beside));
  vec2 away = vec2(side * sin(slope), up * cos(slope)), along = vec2(side * cos(slope), -up * sin(slope));
  return Course(place * heroSize, away, along, bend, mix(0.42, 0.56, heroAround) * max(wide, 1.25));
}

vec2 onCourse(Course swell, vec2 point) {
  return (point - swell.origin) * mat2(swell.along, swell.away) / swellUnit();
}

// 0 behind the text, and 1 well clear of it.
float clearOfText(vec2 point) {
  float outside = roundedBoxDistance(point - heroCalm.xy * heroSize, heroCalm.zw * heroSize, 0.14 * swellUnit()) / swellUnit();
  return mix(1.0, smoothstep(0.0, 0.09, outside), textPresence());
}
