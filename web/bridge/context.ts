// Hands the page's one WebGL2 context to the engine, and tells it what that can do.
import { CapabilitiesFields } from '#boundary';
import type { Wasm } from './wasm.ts';

interface ProvokingVertex {
  FIRST_VERTEX_CONVENTION_WEBGL: number;
  provokingVertexWEBGL(convention: number): void;
}

function isSoftware(gl: WebGL2RenderingContext): boolean {
  // Firefox names the renderer openly, and warns when the extension is asked for.
  let renderer = `${gl.getParameter(gl.RENDERER)}`;
  if (/webkit/i.test(renderer)) {
    renderer = gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  }
  return /swiftshader|llvmpipe|software|basic render/i.test(renderer);
}

export function attachContext(wasm: Wasm, gl: WebGL2RenderingContext): void {
  const has = (extension: string): boolean => !!gl.getExtension(extension);
  const floatTargets = has('EXT_color_buffer_float');
  // Metal and Direct3D take `flat` values from the first vertex. Imitating GL's last costs them a copy of each mesh.
  const provoking: ProvokingVertex | null = gl.getExtension('WEBGL_provoking_vertex');
  provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL);
  wasm.useContext(gl);
  wasm.send(CapabilitiesFields, {
    maxSide: Math.min(gl.getParameter(gl.MAX_TEXTURE_SIZE), 8192),
    halfTargets: floatTargets || has('EXT_color_buffer_half_float'),
    floatTargets,
    floatFilter: has('OES_texture_float_linear'),
    floatBlend: has('EXT_float_blend'),
    firstVertexProvokes: !!provoking,
    parallelCompile: has('KHR_parallel_shader_compile'),
    software: isSoftware(gl),
    // An iPad's user agent is a Mac's, but its pointer is a finger.
    handheld: /Mobi|Android/.test(navigator.userAgent) || matchMedia('(pointer:coarse)').matches,
  });
  wasm._hero_attach();
}
