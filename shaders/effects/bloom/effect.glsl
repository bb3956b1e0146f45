// @effect 2
// Bright parts spill light. On a light ground, where more light would not show, vivid parts spill their colour.
// `threshold` is how bright a part must be, `strength` how much it spills, and `radius` how far most of that goes.
// `saturation` makes the spill paler or more vivid than its source, and `tint` colours its light.
uniform float uAmount; // @param 0..1 = 1 "Amount"
uniform float uStrength; // @param 0..3 = 1 "Strength"
uniform float uRadius; // @param 4..120px = 36 "Radius"
uniform float uThreshold; // @param 0..1 = 0.65 "Threshold"
uniform float uSaturation; // @param 0..2 = 1.25 "Saturation"
uniform vec3 uTint; // @param color = #ffffff "Tint"
#include "lib/draw/screen.glsl"
uniform vec2 heroSize;
uniform vec2 heroResolution;
const vec3 LUMA = vec3(0.2126, 0.7152, 0.0722);

float brightest(vec3 color) {
  return max(color.r, max(color.g, color.b));
}

float dimmest(vec3 color) {
  return min(color.r, min(color.g, color.b));
}

// Each level up to the radius keeps some of the light, which gives a bright core with a long skirt.
float coarserShare(float texel) {
  float side = heroSize.x / heroResolution.x, radii = side / uRadius;
  // A dense screen has finer levels. They keep next to nothing, so that it shows the same bloom.
  return (1.0 - 0.22 * smoothstep(2.0, 4.0, side)) / (1.0 + radii * radii);
}

// The light that spills, which goes nearly as a colour's square.
// @pass down-4 scale=0.25 format=half
uniform sampler2D uPicture; // @input previous filter=nearest

vec3 lightOf(vec3 color) {
  float brightness = mix(dot(color, LUMA), brightest(color), 0.7);
  // The threshold is soft, or what moves across it would flicker.
  return color * color * smoothstep(uThreshold - 0.35, uThreshold + 0.35, brightness);
}

void main() {
  // Pixel by pixel: in a mean of several, a small light would pass the threshold in some places and not in others.
  vec3 light = vec3(0);
  for (int pixel = 0; pixel < 16; pixel++) {
    light += lightOf(texture(uPicture, vUv + 0.25 * (vec2(pixel % 4, pixel / 4) - 1.5) / heroResolution).rgb);
  }
  outColor = vec4(light / 16.0, 1);
}

#include "lib/pyramid/passes.glsl"

// As the eye does, the bloom adapts: the more of the picture is bright, the less each part spills.
// Red is that gain, and green is whether the picture has a light ground.
// @pass adaptation width=1 height=1 format=half
uniform sampler2D uCoarsest; // @read down-128

void main() {
  vec3 mean = vec3(0);
  for (int cell = 0; cell < 64; cell++) mean += texture(uCoarsest, (vec2(cell % 8, cell / 8) + 0.5) / 8.0).rgb / 64.0;
  outColor = vec4(1.0 / (1.0 + 10.0 * dot(mean, LUMA)), smoothstep(0.3, 0.65, dimmest(mean)), 0, 1);
}

// The light to add. Alpha is how strongly its colour stains the picture.
// @pass spill scale=0.25 format=half
#include "lib/pyramid/soften.glsl"
uniform sampler2D uLight; // @read up-4
uniform sampler2D uSurround; // @read up-32
uniform sampler2D uAdaptation; // @read adaptation

void main() {
  vec3 light = soften(uLight, vUv, 0.5).rgb;
  vec2 adaptation = texture(uAdaptation, vUv).rg;
  float peak = brightest(light);
  // A film's layers leak into each other, so a strong light of any colour burns towards white.
  light = max(mix(vec3(peak), light, uSaturation * (1.0 - 0.25 * peak * adaptation.r)), 0.0);
  // Faint light is lifted in a dark picture, and held down in a bright one, whose shadows it would veil.
  float gain = 5.2 * adaptation.r * pow(peak + 0.2, max(0.7 - 2.2 * adaptation.r, -0.5));
  float exposure = uAmount * uStrength * gain;
  // Only a wide white is stained: a highlight would be dulled.
  float white = dimmest(texture(uSurround, vUv).rgb);
  outColor = vec4(light * exposure / (1.0 + exposure * peak), 1.8 * adaptation.g * white * white / gain);
}

// @pass image fuse
#include "lib/math/hash.glsl"
uniform sampler2D heroPrevious;
uniform sampler2D uSpill; // @read spill

void main() {
  vec4 picture = texture(heroPrevious, vUv), spill = texture(uSpill, vUv);
  // What is bright already takes less, and so keeps its colour and its detail.
  vec3 light = spill.rgb * uTint * (1.0 - 0.65 * brightest(picture.rgb));
  // Eight bits would show as bands in the skirt.
  light = max(light + float(int(hashCell(ivec2(vUv * heroResolution), 1))) * (0.49 / 255.0 / 2147483648.0), 0.0);
  // White takes on the spill's colour by losing what that lacks.
  picture.rgb *= max(1.0 - spill.a * (brightest(spill.rgb) - spill.rgb), 0.0);
  outColor = picture + vec4(light, brightest(light)) * (1.0 - picture);
}
