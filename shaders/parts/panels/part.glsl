// @part 2 crisp loops
// Glass behind the elements that `panels` matches. Only their own pixels are shaded, and only the rim bends the picture.
// @group Panels
uniform float uFrost; // @param 0..40px = 10 "Frost"
uniform float uBevel; // @param 0..60px = 24 "Bevel"
uniform float uRefraction; // @param 0..1 = 0.6 "Refraction"
uniform float uShine; // @param 0..1 = 0.7 "Shine"
uniform float uShadow; // @param 0..1 = 0.4 "Shadow"
uniform float uHaze; // @param 0..1 = 0.35 "Haze: milk under dark text, smoke under light"
uniform vec4 uTint; // @param color = transparent "Tint"
uniform float uContrast; // @param 1..21 = 4.5 "Contrast of the text"
#include "lib/layout/extent.glsl"
uniform vec2 heroResolution;

#include "parts/panels/frost.glsl"
#include "parts/panels/dye.glsl"

// The glass is smooth, so only the picture round it takes the grain.
// @pass image when=uPanels switch=heroTakesGrain,heroOpaque
#include "lib/draw/screen.glsl"
uniform int heroSeed;
#include "lib/draw/grain.glsl"
uniform sampler2D uPanels; // @texture boxes filter=nearest
uniform bool heroOpaque;
uniform sampler2D heroPrevious;

void main() {
  outColor = texture(heroPrevious, vUv);
#if heroTakesGrain_ON && heroOpaque_ON
  outColor = vec4(withGrain(outColor.rgb, vUv), 1);
#elif heroTakesGrain_ON
  outColor = vec4(withGrain(outColor.rgb / max(outColor.a, 1e-4), vUv), 1) * outColor.a;
#endif
}

// @pass image draw=sprites count=128 blend=over when=uPanels
#include "parts/panels/shadow.glsl"

// @pass image draw=sprites count=32 blend=over when=uPanels switch=heroOpaque
#include "parts/panels/middle.glsl"

// @pass image draw=sprites count=160 blend=over when=uPanels switch=heroOpaque
#include "parts/panels/rim.glsl"
