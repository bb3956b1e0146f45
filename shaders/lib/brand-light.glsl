// One colour as a scale of light, in OKLab: night at 0, the colour itself at BRAND_LEVEL, and white at 1.
// One hue from black to white looks like a filter, so shadows turn toward blue and lights toward gold.
uniform vec3 heroBrandLab;
const float BRAND_LEVEL = 0.56;

// 0 for a grey or a near-grey, and 1 for a full colour.
float brandVividness() {
  return smoothstep(0.045, 0.11, length(heroBrandLab.yz));
}

vec3 brandLight(float level) {
  const float BLUE = -1.62;
  float vivid = brandVividness(), own = clamp(heroBrandLab.x, 0.56, 0.88), chroma = length(heroBrandLab.yz) * mix(1.6, 1.0, vivid);
  // Above 0 the way to blue leads through red, and below it through green. Yellow goes through red, or it would be olive.
  float fromBlue = mod(atan(heroBrandLab.z, heroBrandLab.y + 1e-6) - BLUE + 2.75, 6.2831853) - 2.75;
  float warm = vivid * smoothstep(1.95, 2.25, fromBlue), yellow = vivid * smoothstep(2.5, 3.1, fromBlue), orange = warm - yellow;
  float start = BRAND_LEVEL - 0.06 * orange, risen = min(level / start, 1.0), lit = max(level - start, 0.0) / (1.0 - start);
  // Orange and yellow hurry through the lightness at which they would be brown.
  float bright = mix(risen * (0.8 + 0.2 * risen), risen * risen * (2.2 - 1.2 * risen), 0.7 * warm);
  float lightness = mix(mix(0.115, own, bright), 0.99, lit * mix(1.0, 0.4 + 0.6 * lit, 0.6 * orange));
  // Orange holds its hue for longer, or it would pass for red.
  float hue = fromBlue * mix(1.0, mix(smoothstep(0.0, 0.94 - 0.07 * orange, risen), risen, 0.65 * yellow), vivid);
  float toGold = fromBlue < 0.0 ? -3.0 - fromBlue : 3.1 - fromBlue;
  hue += vivid * lit * clamp(toGold, -0.7, mix(1.1, 0.55 + 0.3 * orange, smoothstep(1.0, 1.8, fromBlue))) * min(8.0 * abs(fromBlue), 1.0);
  // Halfway to blue the colour is muted, or the hues that it passes would outshine it.
  float muted = 1.0 - (0.25 + 0.1 * orange - 0.15 * yellow) * min(abs(fromBlue), 1.0) * smoothstep(0.0, 0.4, risen) * (1.0 - smoothstep(0.45, 1.0, risen));
  chroma = min(chroma * mix(1.0, 0.2 + 0.8 * risen, 0.4 + 0.6 * vivid) * muted, lightness * (0.26 + 0.2 * risen)) * (1.0 - 0.92 * lit * sqrt(lit));
  vec2 tint = chroma * vec2(cos(BLUE + hue), sin(BLUE + hue));
  // A grey has no hue to turn, so its lights are a lamp's warm white.
  return vec3(lightness, mix(tint, vec2(0.022, 0.075) * (1.2 - lit), (1.0 - vivid) * smoothstep(0.05, 0.6, lit)));
}
