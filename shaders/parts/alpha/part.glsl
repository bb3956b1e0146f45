// @part 2
// Makes a scene's image what effects expect: premultiplied, or else opaque. Most scenes need no pass for that.
// @pass image fuse when=heroNeedsCopy
#include "lib/draw/screen.glsl"
uniform bool heroNeedsCopy;
uniform bool heroOpaque;
uniform sampler2D heroPrevious;

void main() {
  vec4 color = clamp(texture(heroPrevious, vUv), 0.0, 1.0);
  outColor = vec4(color.rgb, 1) * (heroOpaque ? 1.0 : color.a);
}
