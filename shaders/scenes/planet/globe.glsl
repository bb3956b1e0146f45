// @pass image draw=sphere count=uSegments blend=over switch=uShading,uMap,uNightMap,uClouds,heroLight,heroBrand,heroComposed
uniform sampler2D uMap; // @texture map src=earth.webp flip=false
uniform sampler2D uNightMap; // @texture night-map src=night.webp flip=false
uniform sampler2D uGlare; // @read glare wrap=repeat
uniform sampler2D uWeather; // @read weather filter=mipmap wrap=repeat
uniform sampler2D uTones; // @read tones
uniform vec3 heroEye;
uniform vec4 heroBrand;
#if VERTEX
#define VARYING out
#else
#define VARYING in
#endif
VARYING vec3 surfaceNormal;
// The map's coordinates, and the place on the planet's disc.
VARYING vec4 uvAndOffset;
// Toward the sun along the ground, in the map's coordinates.
VARYING vec2 sunward;
VARYING vec3 vertexLight;
VARYING float limb;
flat VARYING vec3 sun;
// A pixel's width, in the planet's radii.
flat VARYING float pixel;
// With one colour: its lamps, its air, how much of its blue the sea keeps, and whether it is orange or yellow.
flat VARYING vec3 lampTone, airTone;
flat VARYING float seaBlue, warm;

// Phong's model: the diffuse and specular terms, and how far into the night this is.
vec3 lightAt(vec3 normal) {
  float height = dot(normal, sun), mirrored = max(dot(reflect(-sun, normal), normalize(heroEye - normal)), 0.0);
  float dusk = clamp(height + 0.08, 0.0, 0.3), diffuse = dusk * dusk / 0.6 + max(height - 0.22, 0.0);
  mirrored *= mirrored * mirrored * mirrored;
  float broad = mirrored * mirrored * mirrored * mirrored, tight = broad * broad * broad;
  return vec3(diffuse, (0.14 * broad + 1.3 * tight * tight) * dusk / 0.3, falloff(-0.06, 0.16, height));
}

#if VERTEX
#include "lib/color/brand-light.glsl"
layout(location = 0) in vec3 meshPosition;
layout(location = 1) in vec3 meshNormal;
layout(location = 2) in vec2 meshUv;
uniform mat4 heroViewProjection;
uniform float uSpun; // @phase by=uSpin wrap=360
uniform mat4 uModel; // @rotate z=uTilt x=uLatitude y=uSpun

void main() {
  // Under a heading only its top shows, so it leans back until that is the latitude asked for, and not the pole.
  float hidden = clamp(0.5 + 0.5 * (-0.5 * extent().y - planetDisc().y) / planetDisc().z, 0.0, 0.8);
  mat2 lean = turn(-0.42 * asin(hidden) * asHorizon());
  mat3 model = mat3(1, 0, 0, 0, lean[0], 0, lean[1]) * mat3(uModel);
  sun = toSun();
  surfaceNormal = model * meshNormal;
  vertexLight = lightAt(surfaceNormal);
  vec4 projected = heroViewProjection * vec4(model * meshPosition, 1);
  // Grown until its flat faces cover the true disc, which the fragment shader then cuts out smoothly.
  float inset = cos(0.5 * TAU / float(uSegments));
  vec2 offset = projected.xy / projected.w * heroSize / min(heroSize.x, heroSize.y) / (inset * inset);
  gl_Position = vec4(2.0 * (planetDisc().xy + offset * planetDisc().z) / extent(), 0, 1);
  uvAndOffset = vec4(meshUv.x + uLongitude / 360.0, meshUv.y, offset);
  limb = limbLight(offset, sun);
  pixel = extent().y / heroResolution.y / planetDisc().z;
#if heroBrand_ON
  lampTone = textureLod(uTones, vec2(0.76, 0.5), 0.0).rgb;
  airTone = textureLod(uTones, vec2(0.55, 0.5), 0.0).rgb;
#endif
  // Blue sets a colour off, but a grey should stay grey, and a green not turn teal.
  seaBlue = heroBrand.w * (0.2 + 0.8 * brandVividness() * smoothstep(-0.16, -0.04, heroBrandLab.y));
  warm = heroBrand.w * brandWarmth();
  vec3 localSun = sun * model, east = vec3(meshNormal.z, 0, -meshNormal.x);
  sunward = vec2(0.5 * dot(localSun, east), dot(localSun, cross(east, meshNormal)));
}
#else
#include "lib/draw/dither.glsl"
out vec4 outColor;
#include "lib/math/loop.glsl"
uniform vec3 uWind; // @phase rate=0.0003 by=uCloudSpeed wrap=1
uniform vec3 heroColors[6];

// A pixel's share of the equator, and how near to a pole it is.
float footprint, polar;

// The hardware's choice of level would blur the poles. Ours is four times as slow in software, so it is kept for them.
vec4 wrapped(sampler2D map, vec2 uv) {
  vec4 texel = texture(map, uv);
  if (polar > 0.0) {
    float level = log2(footprint * float(textureSize(map, 0).x));
    texel = mix(texel, textureLod(map, vec2(uv.x, clamp(uv.y, 0.002, 0.998)), level), polar);
  }
  return texel;
}

vec3 toneAt(float level) {
  return texture(uTones, vec2(level, 0.5)).rgb;
}

void main() {
  vec3 normal = normalize(surfaceNormal);
  vec2 uv = uvAndOffset.xy, offset = uvAndOffset.zw;
  float reach = length(offset), facing = sqrt(max(1.0 - reach * reach, 0.0));
  footprint = pixel / TAU * inversesqrt(facing + 0.05);
  polar = clamp(abs(uv.y - 0.5) * 30.0 - 12.6, 0.0, 1.0);
#if uShading_ON
  vec3 light = vertexLight;
#else
  vec3 light = lightAt(normal);
#endif

  // Until the map arrives, it is an ocean world.
  vec3 ground = vec3(0, 0.01, 0.2);
#if uMap_ON
  ground = wrapped(uMap, uv).rgb;
#endif
  float water = smoothstep(0.02, 0.1, ground.b - max(ground.r, 0.8 * ground.g));
  ground = mix(0.64 * ground + 0.07 + 0.3 * ground.b * ground.b * ground.b * ground.b, vec3(0.03, 0.13, 0.19) + 0.36 * ground, water);
  // Squared, which is near enough to linear light.
  vec3 color = ground * ground;
  float cloud = 0.0, ripple = 1.0, relief = 0.0;
#if uClouds_ON
  vec2 blown = uv - drifted(uWind, vec2(2, 0)) * vec2(1, 0.3);
  vec2 small = wrapped(uWeather, uv - drifted(uWind, vec2(5, 0))).gb - 0.5;
  float system = wrapped(uWeather, blown).r, beyond = system;
  // Relief and shadow are the sun's doing, and fade out before the branch that saves their fetch.
  if (light.x > 0.0) beyond = mix(system, texture(uWeather, blown + 0.004 * sunward).r, min(50.0 * light.x, 1.0) * (1.0 - polar));
  // Little cloud forms over bright, dry land.
  float lift = 0.22 * small.x + 0.45 * uClouds - 0.69 - 0.22 * clamp(ground.r - ground.b, 0.0, 0.3) / 0.3;
  float thick = max(system + lift, 0.0) * 4.6, veil = smoothstep(0.0, 0.55, small.y + 0.4 * small.x + 0.4 * uClouds - 0.2);
  cloud = thick * thick / (0.55 + thick * thick);
  cloud += (1.0 - cloud) * 0.3 * veil * veil * (1.0 - ground.r);
  color *= 1.0 - 0.7 * smoothstep(0.0, 0.16, beyond + lift);
  relief = clamp(1.65 + 5.0 * (system - beyond), 0.7, 2.6);
  color = mix(color, vec3(relief), cloud);
  ripple += small.x;
#endif
  float grazing = 1.0 - facing, rim = grazing * grazing;
  vec3 glint = vec3(0.75, 1.0, 1.1) * uGlint * light.y * water * (1.0 - cloud) * ripple * (0.6 + 1.5 * grazing * grazing);
  float height = dot(normal, sun), bright = dot(ground, vec3(0.4, 0.5, 0.1));
#if heroLight_ON
  // The sky lights all of it, so the night side is a deep shade of the sky's colour.
  // A horizon is nearly all limb, so it gets less haze.
  float day = smoothstep(-0.6, 0.3, height), horizon = asHorizon();
  color = color * (1.5 + 1.6 * day) + water * (1.0 - cloud) * vec3(0, 0.03, 0.24) + glint * (1.0 - 0.7 * horizon);
  color = sqrt(color / (1.0 + 0.66 * color));
  float land = 0.1 + 1.15 * bright - 0.3 * bright * bright + 0.08 * light.x;
  float level = mix(land, 0.5 * bright - 0.04 + 0.1 * light.x, water) + 0.04 * glint.g;
  // Orange and yellow have no deep tone for the sea, so theirs is pale, and the land the deeper of the two.
  level = mix(level, mix(0.22 + 0.3 * bright * bright, 0.36 + 0.45 * bright, water) + 0.06 * light.x, warm);
  float haze = 0.48 * backlighting(), sea = seaBlue * water * (1.0 - warm);
  color = mix(toneAt(0.62 * mix(level, 0.95, cloud) + haze - 0.03), color, 0.12 + 0.88 * day);
  if (uTint > 0.0 || heroBrand_ON == 1) {
    // Tinted, the ground is shaded along the scale, and the cloud stays white until the night.
    float paled = (0.45 - 0.25 * horizon) * uAtmosphere * rim * grazing * (1.0 - sea);
    vec3 tinted = toneAt(max(mix(0.72 * level + haze - 0.03, level, day), 0.28 * warm) + (1.0 - 0.6 * warm) * paled);
    tinted += sea * day * (0.45 + light.x) * vec3(-0.04, 0.1, 0.2);
    tinted = mix(tinted, toneAt(0.4 + day * (0.54 + 0.1 * relief)), cloud * (1.6 - 0.6 * cloud));
    color = heroBrand_ON == 1 ? tinted : mix(color, tinted, uTint);
  }
#else
  // A low sun is red.
  vec3 sunlight = mix(vec3(1.0, 0.5, 0.3), vec3(0.97, 0.98, 1.0), smoothstep(0.0, 0.12, light.x));
  color = sunlight * (color * light.x * 2.9 + glint) + (color.g + 0.06) * vec3(0.002, 0.007, 0.03);
  color = sqrt(color / (1.0 + 0.82 * color));
  float level = dot(color, vec3(0.4, 0.5, 0.1));
#if heroBrand_ON
  // The colour is a light and not a dye: the sea is dark until the air over it glows, and the land catches the sun.
  float day = smoothstep(-0.3, 0.4, height), glow = limb * rim * (0.75 + 0.5 * grazing);
  float land = (0.16 + 0.9 * min(bright, 0.84)) * (0.14 + 0.86 * day) + 0.2 * light.x;
  float surface = mix(land, 0.03 + day * (0.03 + 0.5 * bright) + 0.08 * light.x, water);
  surface += min(glow, 1.0) * (0.72 - 0.8 * surface) + 0.15 * glint.g;
  // Thin cloud climbs the scale, as white laid thinly on the dark would be grey.
  float top = 0.08 + day * (0.66 + 0.4 * light.x) * (0.5 + 0.28 * relief);
  float thickness = cloud * cloud * (1.5 - 0.5 * cloud * cloud), clouded = 0.62 * top * sqrt(max(cloud, 0.0));
  float sunlit = smoothstep(0.0, 0.2, light.x) * (1.0 - 0.9 * rim);
  color = toneAt(mix(mix(max(surface, clouded), top, thickness * (1.0 - 0.8 * sunlit)), level, uTint));
  color += seaBlue * water * day * (1.0 - min(2.0 * glow + cloud, 1.0)) * (1.0 - uTint) * vec3(-0.03, 0.035, 0.11);
  // It is white under a high sun, and takes the colour as that sets.
  color = mix(color, vec3(min(0.4 + 0.9 * top, 1.0)), thickness * sunlit * (1.0 - uTint));
#else
  color = mix(color, toneAt(level), uTint);
#endif
#endif

#if uNightMap_ON
  if (light.z > 0.0) {
    float lamps = texture(uNightMap, uv).r, glare = texture(uGlare, uv).r;
    vec3 cities = vec3(1.7, 1.25, 0.7) * lamps * (1.0 - 0.8 * cloud) + vec3(1.3, 0.62, 0.2) * glare;
#if heroBrand_ON
    cities = 2.2 * cities.g * mix(lampTone * lampTone * lampTone, 0.5 + 0.5 * lampTone, lamps * lamps);
#endif
    color = addLight(color, min(mix(cities, cities.g * heroColors[5], uTint) * uCityLights * light.z * sqrt(facing), 1.0));
  }
#endif

  // Toward the limb the eye looks through ever more air.
#if heroLight_ON
  // A warm haze over the blue would be grey.
  vec3 air = mix(toneAt(0.35 + (0.1 + 0.3 * limb) * rim), vec3(0.72, 0.84, 1), sea * day);
  color = mix(color, air, min(uAtmosphere * rim * (0.15 + (1.05 - 0.45 * horizon) * grazing), 1.0));
#else
  float air = limb * rim * (0.25 + 0.55 * rim) + uAtmosphere * (0.08 + 0.2 * grazing) * sqrt(light.x);
#if heroBrand_ON
  // The foot of the scale may be blue, which would grey the sea.
  color = addLight(color, airTone * min(1.6 * air * air, 1.0));
#else
  color = addLight(color * (1.0 - 0.5 * rim), toneAt(air) * min(5.0 * air, 1.0));
#endif
#endif
  outColor = vec4(color + dither(), 1) * clamp((1.0 - reach) / pixel / 1.5, 0.0, 1.0);
}
#endif
