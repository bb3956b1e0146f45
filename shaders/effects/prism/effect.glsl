// @effect 2
// Parts the picture's light into a spectrum, as the rim of a simple lens does.
//   spread   how long the spectrum is at the rim; at 1, about a quarter of the height
//   mode     whether it runs outward from the centre, or one way throughout
//   angle    turns it clockwise; at 90deg a radial spectrum runs round the centre
//   center   the place that stays sharp, as in `object-position`
//   clear    how much of the picture round that place stays sharp
//   rainbow  from the warm and cool fringes of a real lens to a whole rainbow along every edge
//   flare    the rainbows that it throws across the picture
//   detail   how much of the sharp picture shows through the spectrum
//   touch    how long a spectrum follows a quick pointer, and bursts from a tap
uniform float uAmount; // @param 0..1 = 1 "Amount"
uniform float uSpread; // @param 0..1 = 0.3 "Spread"
uniform int uMode; // @param radial|linear = radial "Mode"
uniform float uAngle; // @param -180..180deg = -30 "Angle"
uniform vec2 uCenter; // @param 0..1 = 0.5 0.5 "Centre" as=position
uniform float uClear; // @param 0..1 = 0.3 "Clear area"
uniform float uRainbow; // @param 0..1 = 0 "Rainbow"
uniform float uFlare; // @param 0..1 = 0 "Flare"
uniform float uDetail; // @param 0..1 = 0.35 "Detail"
uniform float uTouch; // @param 0..2 = 1 "Touch"
#include "lib/draw/screen.glsl"
#include "lib/layout/extent.glsl"

#include "effects/prism/split.glsl"
#include "effects/prism/flare.glsl"
#include "effects/prism/spectrum.glsl"

// @pass image fuse
uniform sampler2D heroPrevious;
uniform sampler2D uSpectrum; // @read spectrum
uniform sampler2D uFans; // @read flare

void main() {
  vec4 sharp = texture(heroPrevious, vUv), spectrum = texture(uSpectrum, vUv), flare = texture(uFans, vUv);
  // The detail is brightness alone, so that it does not wash the colours out.
  vec4 lost = uDetail * (sharp - spectrum);
  spectrum += vec4(vec3(dot(lost.rgb, vec3(0.3, 0.55, 0.15))), lost.a);
  outColor = mix(sharp, spectrum, flare.a);
  // The flare lights what is dark, and tints what is too bright to be lit.
  vec3 tinted = outColor.rgb * (1.0 - 0.8 * (max(flare.r, max(flare.g, flare.b)) - flare.rgb));
  outColor.rgb = clamp(tinted + flare.rgb * (outColor.a - tinted), 0.0, outColor.a);
}
