// @effect 2
// Prints the picture in the palette: its darker end for the shadows, and its lighter end for the lights.
// `contrast` steepens or flattens the middle tones, and `brightness` moves them; neither moves the ends.
// `depth` carries one colour, or a palette with no dark, on to a real dark. `invert` prints a negative.
uniform float uAmount; // @param 0..1 = 1 "Amount"
uniform float uContrast; // @param -1..1 = 0.45 "Contrast"
uniform float uBrightness; // @param -1..1 = 0 "Brightness"
uniform float uDepth; // @param 0..1 = 1 "Depth of the shadows"
uniform bool uInvert; // @param = false "Negative"
uniform bool heroLight;
#include "lib/draw/screen.glsl"

// @pass inks width=256 height=1
#include "lib/color/inks.glsl"

void main() {
  float level = floor(vUv.x * 256.0) / 255.0;
  // A light scene has hardly any darks, and would print as a faint wash.
  float gain = exp2(2.0 * uBrightness + (heroLight ? -0.55 : 0.25));
  level = level * gain / (level * gain + 1.0 - level);
  level = mix(level, smoothstep(0.0, 1.0, level), uContrast);
  outColor = vec4(ink(uInvert ? 1.0 - level : level, uDepth, 255.0), 1);
}

// @pass image fuse
#include "lib/math/hash.glsl"
uniform sampler2D heroPrevious;
uniform sampler2D uInks; // @read inks
uniform vec2 heroResolution;

void main() {
  vec4 picture = texture(heroPrevious, vUv);
  vec3 color = picture.rgb / max(picture.a, 1e-4);
  // By luma alone a vivid blue or red would print nearly black. On a light ground the risk is a washed-out print.
  float lift = heroLight ? 0.12 : 0.3;
  float level = mix(dot(color, vec3(0.2126, 0.7152, 0.0722)), max(color.r, max(color.g, color.b)), lift);
  // A steep palette spreads one step of the picture over several, which would show as bands.
  float noise = float(int(hashCell(ivec2(vUv * heroResolution), 1))) * (0.7 / 2147483648.0);
  vec3 printed = texture(uInks, vec2((255.0 * level + 0.5 + noise) / 256.0, 0.5)).rgb;
  outColor = vec4(mix(picture.rgb, printed * picture.a, uAmount), picture.a);
}
