// One native renderer for each test file. `npm test -- sweeps` builds it and the manifest first.
import { after } from 'node:test';
import { requestFor, scenes } from '../../../scripts/native/catalogue.ts';
import { NativeRenderer } from '../../../scripts/native/native.ts';

export const renderer = new NativeRenderer();
after(() => renderer.close());

export const sceneNamed = (wanted) => scenes.find(({ name }) => name === wanted);

/** Gives `draw(attributes, more)`: the module's picture with those attributes and no others. */
export function painter(module, size) {
  return (attributes = {}, more = {}) => renderer.draw(requestFor(module, size, { ...more, attributes }));
}

/** A scene whose every pixel is the GLSL `color`. */
export const plainScene = (color, declarations = '') => ({
  text: `// @scene 2
uniform vec3 heroColors[6];
uniform float heroTime;
in vec2 vUv;
out vec4 outColor;
${declarations}
// @pass image
void main() { outColor = vec4(${color}, 1); }`,
});
