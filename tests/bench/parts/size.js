// Where the engine's WebAssembly goes, from a build with a source map.
import { readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { brotliCompressSync } from 'node:zlib';
import { compile } from '../../../scripts/system/cmake.ts';

/** A source file counts for the first that matches. */
const SUBJECTS = {
  'unpacking modules': /src\/format\/packing/,
  layers: /src\/graph\/(graph_builder_layers|layer_list)|src\/engine\/viewport/,
  slides: /src\/.*slide/,
  drivers: /src\/.*(drivers|binding)/,
  'fusing passes': /src\/.*(fusion|fused_source|glsl_tokens)/,
  'reading settings and values': /src\/(format|core\/(text|number)|graph\/.*(settings|reader|facts|effect_list))/,
  'building and planning the graph': /src\/graph/,
  'colour, composition, clocks and input': /src\/core/,
  drawing: /src\/(gl|engine\/(renderer|painter|compiler|uniform_values|shared_objects))/,
  'views, stacks and transitions': /src\/(engine|api)/,
};
const REST = 'data, the standard library and glm';

export function size() {
  compile('mapped', 'engine');
  const file = readFileSync('build/mapped/engine.wasm');
  // Only this build ends with its functions' names.
  const [names] = WebAssembly.Module.customSections(new WebAssembly.Module(file), 'name');
  const wasm = file.subarray(0, file.indexOf(Buffer.from(names)));
  const map = new SourceMap(JSON.parse(readFileSync('build/mapped/engine.wasm.map', 'utf8')));
  const sources = Array.from(wasm, (_, offset) => map.findEntry(0, offset).originalSource ?? '');
  // A library's code is mostly inlined, and then counts for the code before it.
  let subject = REST;
  let sinceOwn = 0;
  const subjects = sources.map((source) => {
    const own = !source.includes('emscripten') && Object.keys(SUBJECTS).find((name) => SUBJECTS[name].test(source));
    sinceOwn = own ? 0 : sinceOwn + 1;
    subject = own || (sinceOwn < 400 ? subject : REST);
    return subject;
  });
  const whole = brotliCompressSync(wasm).length;
  return [...Object.keys(SUBJECTS), REST].map((name) => {
    const without = wasm.filter((_, offset) => subjects[offset] !== name);
    return {
      code: name,
      kB: ((wasm.length - without.length) / 1000).toFixed(1),
      'kB that brotli saves without it': ((whole - brotliCompressSync(without).length) / 1000).toFixed(1),
    };
  });
}
