// @scene 2 loops
// A flight through endless spheres, toward a light.
// @defaults colors="#07061a #32177a #c72f86 #ff8f55 #fff4dc"
// @preset classic look=flat skim=0 twist=0 focus-x=0.5 focus-y=0.5 colors=#9933e6
// @preset abyss colors="#010c18 #043a5e #0fa8b0 #e4fff2" twist=0 skim=0 sphere-size=0.11 glass=1 fog=0.05 roll=-0.1 fill-color=#30e0c0
// @preset pearl colors="#141040 #4a40d0 #b88cf0 #ffdcd4 #ffffff" haze=1 sphere-size=0.17 twist=30 skim=0.8 fog=0.16 flight=0.7 roll=0.1 fill-color=#9cffff
// @preset gold colors="#060204 #3c0a14 #d8601a #ffc45a #fffbe8" glow=1.15 glass=0.25 sphere-size=0.22 twist=24 skim=0.4 flight=0.8 roll=0.12 fill-color=#ff9a50
// @preset fireflies colors="#01080c #06303c #17a07a #f4dc50 #fffdea" sphere-size=0.06 twist=34 skim=0 fog=0.03 lanterns=0.6 glow=0.95 defocus=1 fill-color=#20a090
// @preset ink colors="#050506 #46484e #ffffff" twist=-22 sphere-size=0.16 skim=1 glow=1.1 fill-color=#404040 grain=0.06
// @group Lattice
uniform int uLook; // @param lit|flat = lit "Look"
uniform float uSphereSize; // @param 0.03..0.35 = 0.125 "Sphere radius"
uniform int uSteps; // @param 4..96 = 32 "Steps"
uniform float uTwist; // @param -45..45deg = 27 "Twist per layer"
uniform float uFog; // @param 0.01..1 = 0.1 "Fog"
// @group Camera
uniform float uFlight; // @param 0..6 = 1.5 "Cells a second"
uniform float uRoll; // @param -2..2 = 0.25 "Roll, radians a second"
uniform float uFocusX; // @param 0..1 = 0.7 "Vanishing point x"
uniform float uFocusY; // @param 0..1 = 0.56 "Vanishing point y"
uniform float uSkim; // @param 0..1 = 0.75 "Nearness to one row"
uniform float uDefocus; // @param 0..1 = 0.5 "Depth of field"
// @group Light
uniform float uGlow; // @param 0..2 = 1 "Glow"
uniform float uHaze; // @param 0..1 = 0 "Haze"
uniform float uLanterns; // @param 0..1 = 0 "Share of spheres that shine"
uniform float uGlass; // @param 0..1 = 0 "Glass"
uniform vec3 uFillColor; // @param color = #3f7bff "Fill light"
uniform int heroSeed;

#include "scenes/lattice/tones.glsl"
#include "scenes/lattice/lit.glsl"
#include "scenes/lattice/flat.glsl"
