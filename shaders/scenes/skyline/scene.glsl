// @scene 2 loops
// A city across the water at dusk. The film grain that finishes it is an effect.
// @defaults colors="#070b26 #33307a #b04a86 #ff8a5c #ffd9a0" grain=0.08 grain-size=1.5 grain-rate=24 grain-color=0.15 grain-drift=0
// @preset midnight colors="#030714 #0c2350 #2c6aa8 #bfe6ff" dusk=0.75 moon-phase=1 moon-size=1.25 windows=0.6 neon-color=#ff3020 seed=3
// @preset amber colors="#1a080c #9c2a14 #f57a1f #ffe7a8" dusk=1.25 haze=0.8 moon-size=0 stars=0 windows=0.2 neon-color=#19e6d2 seed=8
// @preset vapor colors="#0a0628 #2c1a7a #1f7fc0 #f070c8 #ffe0f4" moon-phase=1 moon-size=2.6 moon-x=0.76 moon-y=0.42 window-color=#9cf0ff neon-color=#ffe030 towers=1.15 seed=5
// @preset noir colors="#050506 #4a4c52 #f2f2ee" window-color=#fff6e6 neon-color=#ff1414 haze=0.75 clouds=0.9 moon-phase=1 moon-x=0.8 moon-y=0.3 grain=0.13 grain-color=0 seed=12
// @group Sky
uniform float uDusk; // @param 0..1.5 = 1 "Afterglow"
uniform float uClouds; // @param 0..1 = 0.55 "Clouds"
uniform float uStars; // @param 0..2 = 1 "Stars"
uniform float uMoonSize; // @param 0..4 = 1 "Moon size"
uniform float uMoonPhase; // @param 0..1 = 0.28 "Moon phase"
uniform float uMoonX; // @param 0..1 = 0.86 "Moon x"
uniform float uMoonY; // @param 0..1 = 0.2 "Moon y"
uniform float uRidge; // @param 0..2 = 1 "Ridge height"
// @group City
uniform float uCityX; // @param 0..1 = 0.68 "Downtown x"
uniform float uHorizon; // @param 0.5..1 = 0.78 "Waterline y"
uniform float uTowers; // @param 0.3..1.5 = 1 "Tower height"
uniform float uHaze; // @param 0..1 = 0.5 "Haze"
uniform float uWindows; // @param 0..1 = 0.4 "Lit windows"
uniform vec3 uWindowColor; // @param color = #ffc070 "Window colour"
uniform float uNeon; // @param 0..2 = 1 "Neon"
uniform vec3 uNeonColor; // @param color = #ff1f5a "Neon colour"
uniform float uTraffic; // @param 0..1 = 0.6 "Traffic"
uniform float uRipples; // @param 0..2 = 1 "Ripples"
uniform int heroSeed;
#include "scenes/skyline/view.glsl"
#include "scenes/skyline/colors.glsl"

#include "lib/color/tones-pass.glsl"
// Drawn once, into `city`.
#include "scenes/skyline/sky.glsl"
#include "scenes/skyline/buildings.glsl"
#include "scenes/skyline/neon.glsl"
#include "scenes/skyline/bloom.glsl"
#include "scenes/skyline/mirror.glsl"
// Drawn for each frame.
#include "scenes/skyline/clouds.glsl"
#include "scenes/skyline/water.glsl"
#include "scenes/skyline/lamps.glsl"
