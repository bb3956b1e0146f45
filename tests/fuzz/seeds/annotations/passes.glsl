// @scene 2
// @defaults grain=0.05 colors="navy coral"
// @preset calm depth=0.2 speed=0.5
uniform float uDepth; // @param 0..1 = 0.6 "Depth"
in vec2 vUv;
out vec4 outColor;

// @pass waves scale=0.25
uniform float uTurn; // @phase rate=0.1 wrap=1
void main() { outColor = vec4(0.5 + 0.5 * sin(6.2831853 * (vUv.x + uTurn))); }

// @pass image
uniform sampler2D uWaves; // @read waves
uniform vec3 heroColors[6];
void main() { outColor = vec4(mix(heroColors[0], heroColors[1], uDepth * texture(uWaves, vUv).r), 1); }
