// Where one particle is, and how it shines. A pass that includes this needs `switch=uMode,heroShape,heroAvoid`.
#include "scenes/particles/current.glsl"
uniform sampler2D heroShape;
uniform sampler2D uInks; // @read inks
uniform sampler2D uStirring; // @read stirring
uniform sampler2D uParting; // @read parting
uniform sampler2D uHomes; // @read homes filter=nearest
uniform sampler2D uBounds; // @read bounds

struct Particle {
  vec3 point;
  // `settled` is 1 for one that is part of a shape.
  float shine, hue, size, settled;
};

bool gathers() {
  return uMode == GATHER || uMode == AUTO && heroShape_ON == 1;
}

// The share of the picture that gathered particles fill.
float shapeArea() {
#if heroShape_ON
  if (gathers()) return texelFetch(uBounds, ivec2(1, 0), 0).r;
#endif
  return 1.0;
}

// Particles grow with the picture, though more slowly, so that a large one is as luminous.
float particleScale() {
  return uSize * clamp(pow(heroSize.x * heroSize.y / 800000.0, 0.36), 0.9, 1.8);
}

float cycle(float start, float rate) {
  return fract(start + fract(turns(uClock, floor(rate))));
}

// As `cycle`, for what must go forwards, and then how much of it there is.
vec2 passage(float start, float rate, float own) {
  vec2 way = journey(uClock, floor(rate), own);
  return vec2(fract(start + fract(way.x)), way.y);
}

// `behind` is 0 for a lone particle, and grows to 1 along a trail.
Particle flowing(vec4 dice, vec4 more, float behind) {
  // Threads differ in how many particles they hold.
  int number = int(dice.x * (0.3 + 0.7 * dice.x) * 150.0);
  vec4 thread = random4(number, heroSeed + 3);
  vec2 way = passage(dice.y - 0.038 * behind, 42.0 + 34.0 * thread.y, 97.0 * dice.w);
  float along = 2.0 * way.x - 1.0, ribbon = float(number % 3 - 1);
  // Most run in the core, and a few stray far out as a veil.
  float across = 2.0 * thread.x - 1.0, loose = dice.z * dice.z;
  across *= 0.7 + 1.3 * pow(across * across + 1e-6, 2.5);
  loose *= loose;
  vec3 stray = (more.xyz - 0.5) * uScatter * (0.006 + loose * loose * (0.55 + 0.35 * along) + 0.06 * loose);
  float pulse = 0.7 + 0.3 * sin(9.0 * along + TAU * cycle(thread.z, -190.0));
  float shine = falloff(0.8, 1.0, abs(along)) * (0.65 + 0.7 * exp(-7.0 * along * along)) * (1.2 - 0.35 * abs(across)) * pulse * (0.5 + thread.w);
  float arm = float(number & 1) * 2.0 - 1.0;
  shine *= mix(1.0, 1.2 * smoothstep(-1.1, -0.4, along), surrounding() * ringFits());
  float hue = 0.5 + 0.12 * ribbon + 0.19 * across + 0.2 * along;
  return Particle(onCurrent(along, across, ribbon, arm, stray), shine * way.y, hue, 1.0, 0.0);
}

Particle falling(vec4 dice, vec4 more) {
  // Most are fine and far, and fall in a few sheets that the wind folds. The rest are flakes, at every depth.
  bool isFlake = dice.z > 0.9;
  float near = isFlake ? dice.z * 10.0 - 9.0 : 0.0, offset = 2.0 * more.y - 1.0;
  near *= near * near;
  vec2 way = passage(dice.y, 80.0 + 170.0 * near + 30.0 * more.x, 97.0 * dice.w);
  float fall = way.x;
  float x = isFlake ? dice.x : 0.25 * floor(dice.x * 4.0) + uSpread * (0.012 * more.w + 0.18 * uScatter * offset * offset * offset * fall);
  vec2 place = vec2(fract(x - 0.4 * fall * course(0.0).side), 1.0 - fall) - 0.5;
  vec3 point = vec3(place * (extent() + 0.5), 0.5 * more.w);
  point.xy = curled(point, uTurbulence * (1.9 - 1.4 * near)).xy + 0.014 * near * sin(TAU * cycle(more.y, 400.0 + 400.0 * more.z));
  point.z = 2.4 * near * near;
  float light = lamplight(point.xy), shine = isFlake ? 0.25 + light + 0.9 * near : 0.1 + 1.5 * light;
  shine *= way.y * falloff(0.46, 0.5, max(abs(place.x), abs(place.y)));
  return Particle(point, shine, 0.3 + 0.3 * more.z, isFlake ? 1.1 + 3.4 * near : 0.85, 0.0);
}

// A particle at rest in the shape.
Particle atHome(int index, vec4 dice) {
#if heroShape_ON
  vec4 bounds = texelFetch(uBounds, ivec2(0), 0), home = texelFetch(uHomes, ivec2(index, index >> 8) & 255, 0);
  vec2 halfSize = 0.5 * (bounds.zw - bounds.xy) * extent();
  vec3 point = vec3((0.5 * (bounds.xy + bounds.zw) - 0.5) * extent() + home.xy * halfSize, 0);
  // Each circles its home, but never so widely as to leave the shape.
  float angle = TAU * cycle(dice.x, 200.0 + 300.0 * dice.y), shine = 1.0;
  point.xy += min(0.8 * home.z + 0.3, 6.0) * vec2(cos(angle), sin(angle)) * extent().y / heroSize.y;
#else
  // A globe, wound with threads that the curl has set wandering.
  float thread = floor(44.0 * dice.x), height = (thread + 0.5 + 0.5 * (fract(44.0 * dice.x) - 0.5) * uScatter) / 22.0 - 1.0;
  float angle = TAU * cycle(dice.y, 40.0 + mod(thread * 7.0, 23.0));
  vec3 home = vec3(sqrt(1.0 - height * height) * vec2(cos(angle), sin(angle)), height).xzy;
  home.yz = turn(0.5) * home.yz;
  home.xy = turn(-0.4) * home.xy;
  home = normalize(curled(0.5 * home, 1.3 * uTurbulence) + 1e-5);
  Course own = course(0.0);
  vec3 point = 0.33 * own.scale * home + vec3(own.eddy, -0.2);
  float shine = 0.5 + 0.4 * home.z + 0.35 * (1.0 - abs(home.z));
#endif
  return Particle(point, shine, 0.5 + 0.3 * home.x + 0.12 * home.y, min(0.8 + 3.5 * shapeArea(), heroShape_ON == 1 ? 1.2 : 1.0), 1.0);
}

Particle gathered(int index, vec4 dice, vec4 more, float behind) {
  // Some are blown off. They leave from a few homes, one after another, and so draw wisps.
  bool isBlown = behind > 0.0 || dice.z < 0.45 * uScatter;
  int wisp = int(dice.x * 260.0);
  Particle own = atHome(isBlown ? wisp : index, isBlown ? random4(wisp, heroSeed + 7) : more);
  vec2 way = passage(dice.w - 0.14 * behind, 110.0 + float(wisp % 50), 97.0 * dice.y);
  float life = way.x, away = isBlown ? life * (0.3 + 0.7 * life) : 0.0;
  own.point += away * (uSpread * vec3(0.5 * course(0.0).heading, 0) + (more.xyz - 0.5) * 0.12 * more.w * more.w * more.w);
  own.point = mix(own.point, curled(own.point, 0.6 + uTurbulence), away);
  vec2 point = own.point.xy;
  float sheen = 0.5 + 0.5 * sin(7.0 * point.x + 5.0 * point.y + 1.5 * sin(9.0 * point.y) + TAU * cycle(0.0, -220.0));
  own.shine *= isBlown ? way.y * (behind > 0.0 ? 0.6 : 1.2) * smoothstep(0.0, 0.15, life) * falloff(0.3, 1.0, life) : 0.8 + 1.3 * sheen * sheen;
  own.settled = falloff(0.0, 0.03, away);
  return own;
}

// Adds the stirring and the parting, and returns the place in the picture. `radius` is in CSS pixels.
// Particles differ in `lightness`, so the pointer scatters them and does not only bend the picture.
vec2 placeOf(inout Particle particle, float radius, float lightness) {
  vec2 place = particle.point.xy / extent() + 0.5;
  vec4 marker = textureLod(uStirring, place, 0.0);
  place += marker.xy * (lightness + 0.5 * particle.point.z) / extent();
  particle.shine *= 1.0 + min(3.0 * length(marker.zw), 0.8);
#if heroAvoid_ON
  if (!gathers() && uMode != SNOW) place.y += textureLod(uParting, place, 0.0).r;
  particle.shine *= max(smoothstep(2.0, 8.0, textureLod(heroAvoid, place, 0.0).r - radius), particle.settled);
#else
  vec2 beyond = (abs(place - heroCalm.xy) - heroCalm.zw) * extent();
  particle.shine *= max(smoothstep(-0.02, 0.07, length(max(beyond + 0.04, 0.0)) - 0.04), max(particle.settled, step(heroCalm.z, 0.0)));
#endif
  return place;
}

Particle particleNumber(int index, float behind) {
  vec4 dice = random4(index, heroSeed + 1), more = random4(index, heroSeed + 2);
#if uMode_ON
  if (uMode == SNOW) return falling(dice, more);
  if (uMode == GATHER) return gathered(index, dice, more, behind);
#elif heroShape_ON
  return gathered(index, dice, more, behind);
#endif
  return flowing(dice, more, behind);
}

vec3 inkOf(float hue) {
  return textureLod(uInks, vec2(hue, 0.5 / 3.0), 0.0).rgb;
}

// Premultiplied. Ink covers what is under it, and light adds to it.
vec4 paint(vec3 color) {
  return vec4(color, heroLight || uTransparent ? 1.0 : 0.25);
}
