// @scene 2 loops
// The Earth from orbit. CREDITS.md names the maps' source.
// @defaults colors="#040b24 #1a55c4 #74c2ff #f2fbff"
// @preset sunrise planet-x=0.6 planet-y=1.22 planet-size=2.1 sun-angle=170 sun-direction=77 latitude=-8 longitude=25 tilt=-8 spin=0.5 clouds=0.4 city-lights=1.4
// @preset marble planet-x=0.72 planet-y=0.54 planet-size=0.76 sun-angle=38 latitude=12 longitude=22 nebula=0.1
// @preset night planet-x=0.68 planet-y=0.86 planet-size=1.45 sun-angle=136 sun-direction=40 latitude=24 longitude=-88 clouds=0.3 city-lights=1.6 colors="#060620 #4a36c9 #b79cff #fff0fa"
// @preset ember colors="#12040a #8a2226 #ff8a40 #fff0cf" tint=1 sun-angle=78 sun-direction=20 planet-x=0.76 planet-y=0.6 planet-size=0.95 longitude=85 nebula=0.7 clouds=0.4
// @preset silver colors="#08090b #6b7078 #ffffff" tint=1 clouds=0.25 nebula=0 sun-angle=65 longitude=-70 latitude=5 planet-size=1.3 planet-x=0.8 planet-y=0.62 grain=0.05
// @group Planet
uniform float uPlanetX; // @param -1..2 = 0.74 "Centre x"
uniform float uPlanetY; // @param -1..2 = 0.68 "Centre y"
uniform float uPlanetSize; // @param 0.1..4 = 1.06 "Diameter"
uniform float uTilt; // @param -180..180deg = -14 "Axial tilt"
uniform float uSpin; // @param -30..30 = 1.2 "Spin, degrees a second"
uniform float uLatitude; // @param -90..90deg = 20 "Latitude in view"
uniform float uLongitude; // @param -180..180deg = 2 "Longitude in view at the start"
uniform int uSegments; // @param 8..256 = 48 "Segments"
uniform int uShading; // @param phong|gouraud = phong "Shading"
uniform float uTint; // @param 0..1 = 0 "Surface in the palette's colours"
// @group Light
uniform float uSunAngle; // @param -180..180deg = 86 "Sun angle, from behind the viewer"
uniform float uSunDirection; // @param -360..360deg = 158 "Side that the sun is on"
uniform float uAtmosphere; // @param 0..2 = 1 "Atmosphere"
uniform float uGlint; // @param 0..2 = 1 "Glint on water"
uniform float uCityLights; // @param 0..2 = 1 "City lights"
// @group Sky
uniform float uClouds; // @param 0..1 = 0.5 "Clouds"
uniform float uCloudSpeed; // @param 0..10 = 1 "Cloud speed"
uniform float uStars; // @param 0..2 = 1 "Stars"
uniform float uNebula; // @param 0..1 = 0.4 "Nebula"
uniform int heroSeed;
#include "scenes/planet/view.glsl"

#include "lib/color/tones-pass.glsl"
#include "scenes/planet/weather.glsl"
#include "scenes/planet/glare.glsl"
#include "scenes/planet/space.glsl"
#include "scenes/planet/stars.glsl"
#include "scenes/planet/globe.glsl"
#include "scenes/planet/sun.glsl"
