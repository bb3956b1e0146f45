// @effect 2 crisp
// A thick slab of glass with a round bevel, cut to `shape`. With no `shape` it is a disc, which rests in the free area
// and follows the pointer. `size` scales either, and `center` moves it.
// `bevel` is the width of the rim that bends the picture, `refraction` how far it bends it, and `zoom` how much the middle
// magnifies. `dispersion` parts the colours, `frost` scatters them, and `shine` is the light and shade on the glass itself.
uniform float uAmount; // @param 0..1 = 1 "Amount"
uniform float uSize; // @param 0.2..2 = 1 "Size"
uniform vec2 uCenter; // @param 0..1 = 0.5 0.5 "Centre, in place of the usual one" as=position
uniform float uBevel; // @param 4..200px = 56 "Bevel"
uniform float uRefraction; // @param 0..1 = 0.6 "Refraction"
uniform float uZoom; // @param 0..1 = 0.15 "Zoom"
uniform float uDispersion; // @param 0..1 = 0.35 "Dispersion"
uniform float uFrost; // @param 0..1 = 0 "Frost"
uniform float uShine; // @param 0..1 = 0.8 "Shine"
uniform vec2 heroSize;
uniform vec2 heroResolution;

#include "lib/shape/shape-middle-pass.glsl"

// @pass field scale=0.5 format=half when=heroShape
#include "lib/draw/screen.glsl"
#include "lib/shape/placed-shape.glsl"

void main() {
  outColor = shapeAt(vUv);
}

#include "lib/shape/relief-pass.glsl"
#include "lib/shape/letter-dyes-pass.glsl"
#include "effects/glass/lens.glsl"
