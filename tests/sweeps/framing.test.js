// Every scene, as a layer and under `zoom`, `rotate`, `offset` and `flip`.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { scenes } from '../../scripts/native/catalogue.ts';
import { changedShare, maxDifference, psnr } from '../browser/support/pixels.js';
import { renderer } from './support/renderer.js';

const size = [160, 90];
const painting = scenes.filter(({ paints }) => paints);
const STILL = { time: 3, edge: 'none', grain: 0, rain: 0 };

function mirrored({ width, height, data }) {
  const at = (index) => index + 4 * (width - 1 - 2 * ((index >> 2) % width));
  return { width, height, data: data.map((_, index) => data[at(index)]) };
}

test('there are scenes to sweep', () => assert.ok(painting.length >= 16));

for (const { name } of painting) {
  test(`${name} is the same picture as the one layer of a tag`, async () => {
    const own = await renderer.draw({ scene: name, size, attributes: { time: 3, edge: 'none', color: '#16a34a' } });
    const layered = await renderer.draw({ layers: [{ scene: name }], size, attributes: { time: 3, color: '#16a34a' } });
    assert.ok(maxDifference(own, layered) <= 1);
  });

  test(`${name} answers each framing, and leaves no corner empty`, async () => {
    const draw = (attributes) => renderer.draw({ scene: name, size, attributes: { ...STILL, ...attributes } });
    const plain = await draw({});
    assert.ok(psnr(await draw({ flip: 'x' }), mirrored(plain)) > 40);
    for (const framing of [{ zoom: 0.5 }, { zoom: 2 }, { rotate: 30 }, { offset: '0.3 -0.2' }]) {
      const framed = await draw(framing);
      assert.ok(changedShare(plain, framed, 12) > 0.05, JSON.stringify(framing));
      assert.ok(
        framed.data.every((level, index) => index % 4 < 3 || level === 255),
        JSON.stringify(framing),
      );
    }
  });
}

test('a globe or an orb with no ground does not show the box that it lies in', async () => {
  for (const scene of ['globe', 'orb']) {
    const { data, width, height } = await renderer.draw({ scene, size: [160, 160], attributes: { transparent: '' } });
    const alphas = Array.from({ length: height }, (_, row) => data[4 * width * row + 3]);
    assert.ok(Math.max(...alphas) <= 3, `${scene}: ${Math.max(...alphas)}`);
  }
});
