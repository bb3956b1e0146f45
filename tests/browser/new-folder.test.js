// A scene or an effect is one new folder and nothing else.
/* global hero */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { pixel } from './harness.js';
import { assertNear, openHero, sized, snapshot } from './support/element.js';

const NEW_FILES = {
  'scenes/throw-away/scene.glsl': `// @scene 2
// @preset pale level=0.8
uniform float uLevel; // @param 0..1 = 0.2 "Level"
// @pass image
#include "lib/draw/screen.glsl"
void main() { outColor = vec4(uLevel, 0, 0, 1); }`,
  'effects/swap-over/effect.glsl': `// @effect 2
uniform float uBlue; // @param 0..1 = 0 "Blue"
// @pass image
#include "lib/draw/screen.glsl"
uniform sampler2D heroPrevious;
void main() { outColor = vec4(texture(heroPrevious, vUv).gr, uBlue, 1); }`,
};

/** The build's steps after the C++, which has nothing to compile. */
const BUILD = `
import { bundle } from './scripts/build/bundle.ts';
import { parseModules } from './scripts/build/manifest.ts';
await bundle(parseModules());`;

test('a new scene and a new effect, with hyphens in their names, draw and add no byte to the entry', async (t) => {
  const copy = mkdtempSync(join(tmpdir(), 'hero-shader-'));
  t.after(() => rmSync(copy, { recursive: true }));
  for (const path of ['scripts', 'shaders', 'web', 'package.json', 'tsconfig.json', 'build/boundary']) {
    cpSync(path, join(copy, path), { recursive: true });
  }
  for (const path of ['node_modules', 'build/native', 'build/wasm']) symlinkSync(resolve(path), join(copy, path));
  for (const [path, text] of Object.entries(NEW_FILES)) {
    mkdirSync(join(copy, 'shaders', path, '..'));
    writeFileSync(join(copy, 'shaders', path), text);
  }
  execFileSync(process.execPath, ['--input-type=module', '--eval', BUILD], { cwd: copy });

  const tag = `<hero-shader scene="throw-away" preset="pale" effects="swap-over" swap-over-blue="0.4" ${sized(20, 20)}></hero-shader>`;
  const page = await openHero(t, tag, { routes: { '/node_modules/hero-shader/': { folder: copy } } });
  assertNear(pixel(await snapshot(page), 5, 5), [0, 204, 102], 1);
  assert.deepEqual(await page.evaluate(() => [hero.level, hero.swapOverAmount]), [0.8, 1]);
  const [before, after] = ['.', copy].map((folder) => readFileSync(join(folder, 'dist/hero-shader.js')).length);
  assert.equal(after, before);
});
