// What a page downloads, compressed with brotli at its default quality, 11.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import { brotliCompressSync } from 'node:zlib';
import { modules } from '../../scripts/native/catalogue.ts';
import { ENTRY, open, packageFolder } from './harness.js';
import { chunksOf } from './support/chunks.js';

// Just above today's sizes, so that nothing grows unseen.
const LIMITS = { entry: 7700, meshTag: 118000, bareTag: 126600, scene: 10800, effect: 5600, maps: 250000 };

const dist = join(packageFolder, 'dist');
const sizeOf = (files) =>
  files.reduce((sum, file) => sum + brotliCompressSync(readFileSync(join(dist, file))).length, 0);
const fetched = (page) => [
  ...new Set(page.requests.filter((url) => url.includes('/dist/')).map((url) => basename(url))),
];

async function downloadsOf(t, body) {
  const page = await open(t, body, { width: 64, height: 48 });
  await page.ready();
  await page.waitForNetworkIdle({ idleTime: 100 });
  return fetched(page);
}

function assertWithin(t, what, files, limit) {
  const size = sizeOf(files);
  t.diagnostic(`${what}: ${size} bytes`);
  assert.ok(size > 0 && size <= limit, `${what} is ${size} bytes, and may be ${limit}: ${files}`);
}

test('a page with no tag fetches only the entry', async (t) => {
  const files = await downloadsOf(t, '');
  assert.deepEqual(files, [basename(ENTRY)]);
  assertWithin(t, 'the entry', files, LIMITS.entry);
});

test('a bare tag and a mesh stay within their limits, and fetch no other scene', async (t) => {
  const scenesIn = (files) =>
    modules.filter(({ name }) => files.some((file) => new RegExp(`^${name}-\\w{8}\\.js`).test(file)));
  for (const [tag, limit, expected] of [
    ['', LIMITS.bareTag, ['rain', 'rain']],
    ['scene="mesh"', LIMITS.meshTag, ['mesh']],
  ]) {
    const files = await downloadsOf(t, `<hero-shader ${tag}></hero-shader>`);
    assertWithin(t, tag || 'a bare tag', files, limit);
    assert.deepEqual(
      scenesIn(files).map(({ name }) => name),
      expected,
    );
  }
});

test('no chunk waits for another', () => {
  for (const file of readdirSync(dist).filter((name) => name.endsWith('.js'))) {
    assert.doesNotMatch(readFileSync(join(dist, file), 'utf8'), /(?:from|import)\s*["']\.\//, file);
  }
});

test('each scene and effect is one small chunk', (t) => {
  const chunks = readdirSync(dist);
  for (const module of modules) {
    assertWithin(t, `${module.kind} ${module.name}`, chunksOf(dist, module), LIMITS[module.kind]);
  }
  assertWithin(
    t,
    "the planet's maps",
    chunks.filter((file) => /^(earth|night)-/.test(file)),
    LIMITS.maps,
  );
});
