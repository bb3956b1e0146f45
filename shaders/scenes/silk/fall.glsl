// Where each length of cloth falls.
uniform vec4 heroFocus, heroCalm;
uniform float heroComposed, heroAround;

// In CSS pixels. `away` points across the cloth, away from the text.
struct Fall {
  vec2 waist, along, away;
  float halfLength, halfBreadth;
  // Which way it swings first, and how far its ends curl towards the text.
  float swing, curl;
};

int lengths() {
  return heroAround > 0.5 ? 2 : 1;
}

Fall fallOf(int which) {
  float hasText = heroComposed * smoothstep(0.0, 0.02, heroCalm.z), unit = frameUnit();
  float tall = smoothstep(0.9, 1.5, frameSize().y / frameSize().x);
  vec2 waist = mix(inFrame(vec2(mix(0.58, 0.5, max(heroComposed, tall)), 0.5)), heroFocus.xy, hasText) * heroSize;
  vec2 away = normalize(mix(vec2(0.62, 0.78), vec2(0.88, 0.47), tall));
  float halfBreadth = 0.32 * unit, swing = tall > 0.5 ? -1.0 : 1.35, curl = 0.0;
  if (lengths() == 2) {
    // Each crosses one corner, clear of the text's own corner.
    vec2 corner = which == 0 ? vec2(1, -1) : vec2(-1, 1);
    away = corner * normalize(mix(vec2(0.8, 0.6), vec2(0.36, 0.93), smoothstep(0.3, 0.42, heroCalm.z)));
    vec2 inner = (heroCalm.xy + corner * heroCalm.zw) * heroSize, outer = (0.5 + 0.5 * corner) * heroSize;
    waist = mix(inner, outer, 0.4);
    halfBreadth = clamp(0.5 * dot(outer - inner, away), 0.08 * unit, 0.3 * unit);
    swing = -0.5;
    curl = 0.08;
  } else if (hasText > 0.5) {
    vec2 side = step(0.0, heroFocus.xy - heroCalm.xy) * 2.0 - 1.0;
    bool isBeside = heroFocus.z < 0.49;
    away = isBeside ? vec2(0.933 * side.x, 0.36) : side.y * normalize(vec2(mix(0.1, 0.4, tall), 1));
    vec2 room = heroFocus.zw * heroSize;
    if (isBeside) waist.x += 0.14 * side.x * room.x;
    halfBreadth = min(halfBreadth, isBeside ? 0.92 * room.x : 0.9 * room.y);
  }
  vec2 along = vec2(away.y, -away.x) * (away.x * away.y < 0.0 && lengths() == 1 ? -1.0 : 1.0);
  // Cloth that is broader than its room spreads away from the text.
  waist += away * (0.7 * hasText * halfBreadth * max(uBreadth - 1.0, 0.0));
  // Both ends are out of sight.
  vec2 toEdge = (0.5 * heroSize + abs(waist - 0.5 * heroSize)) / max(abs(along), 0.01);
  float farthest = dot(0.5 * heroSize, abs(along)) + abs(dot(waist - 0.5 * heroSize, along));
  float halfLength = min(farthest, min(toEdge.x, toEdge.y) + 1.5 * uBreadth * halfBreadth) + 0.35 * uBreadth * halfBreadth;
  return Fall(waist, along, away, halfLength, halfBreadth, swing, curl);
}
