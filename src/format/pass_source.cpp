#include "format/pass_source.h"

namespace hero {

std::string sourceHeading(Text passName) {
  constexpr Text kPrecisions =
      "\nprecision highp float;precision highp int;precision highp sampler2D;"
      "precision highp samplerCube;precision highp sampler3D;\n";
  return join({"#version 300 es\n// pass ", passName, kPrecisions});
}

std::string passDefines(const Pass& pass, unsigned switches, bool isVertex, bool isHandheld) {
  std::string defines = isHandheld ? "#define HERO_HANDHELD 1\n" : "#define HERO_HANDHELD 0\n";
  defines += (switches & kLoopSwitch) != 0 ? "#define HERO_LOOPS 1\n" : "#define HERO_LOOPS 0\n";
  switches &= ~kLoopSwitch;
  if (pass.shape != Shape::Screen) defines += isVertex ? "#define VERTEX 1\n" : "#define VERTEX 0\n";
  for (const Uniform& uniform : pass.uniforms) {
    if (!uniform.inSwitch) continue;
    defines += join({"#define ", uniform.name, (switches & 1) != 0 ? "_ON 1\n" : "_ON 0\n"});
    switches >>= 1;
  }
  return defines;
}

std::string passSource(const Pass& pass, unsigned switches, bool isVertex, bool isHandheld) {
  if (isVertex && pass.shape == Shape::Screen) {
    // One triangle that covers the viewport.
    return "#version 300 es\nout vec2 vUv;"
           "void main(){vUv=vec2(gl_VertexID&1,gl_VertexID>>1)*2.;gl_Position=vec4(vUv*2.-1.,0,1);}";
  }
  return join({sourceHeading(pass.name), passDefines(pass, switches, isVertex, isHandheld), "#line 1 1\n", pass.common,
               "\n#line ", std::to_string(pass.firstLine), " 0\n", pass.body, "\n"});
}

}  // namespace hero
