/* global probe */
import { hero, paper, start } from '../contenders.js';
import { timeFrames } from '../measure.js';
import { rowsOf } from './frames.js';

const FILL = 'position: absolute; inset: 0; height: 100%';

function layered(name, layers, attributes = '') {
  const { body } = hero(name, attributes);
  const children = layers.map((each) => `<hero-layer ${each}></hero-layer>`).join('');
  return { name, body: body.replace('</hero-shader>', `${children}$&`), usesPicture: children.includes('night.jpg') };
}

function stacked(name, ...tags) {
  const tag = (attributes, index) =>
    `<hero-shader ${attributes} ${index ? 'transparent' : ''} pixel-ratio="1" style="${FILL}"></hero-shader>`;
  return { name, body: tags.map(tag).join('') };
}

export async function layers(run) {
  const three = ['mesh', 'dots', 'particles'].map((scene) => `scene="${scene}" scheme="dark"`);
  const results = await timeFrames(run, [
    stacked('mesh, dots and particles, as stacked tags', ...three),
    layered('the same as layers', three),
    layered('dots over a photograph', ['image="/night.jpg"', three[1]]),
    layered('dots over a blurred photograph', ['image="/night.jpg" effects="blur"', three[1]]),
    layered(
      'gradient, grid and dots, with tone and dither',
      ['gradient', 'grid', 'dots'].map((scene) => `scene="${scene}"`),
      'effects="tone dither"',
    ),
    hero('mesh with duotone, dither and prism', 'scene="mesh" effects="duotone dither prism"'),
    paper,
  ]);
  return rowsOf(results, { 'stacked tags': results[0], Paper: results.at(-1) });
}

/** Runs in the page. */
async function changeAtRandom(count) {
  const tag = document.querySelector('hero-shader');
  const pick = (list) => list[(window.dice = (48271 * (window.dice ?? 24)) % 0x7fffffff) % list.length];
  const CHOICES = {
    scene: ['mesh', 'dots', 'waves', 'image', null],
    effects: ['duotone', 'dither', 'pixelate crt', null],
    blend: ['multiply', 'screen', null],
    mask: ['top', 'pointer', '#mask', null],
    zoom: ['2', null],
    hidden: ['', null],
    id: ['mask', null],
  };
  for (let change = 0; change < count; change++) {
    const layer = pick([...tag.children].slice(1).concat(document.createElement('hero-layer')));
    const name = pick(Object.keys(CHOICES));
    const value = pick(CHOICES[name]);
    if (value === null) layer.removeAttribute(name);
    else layer.setAttribute(name, value);
    if (tag.children.length < 8 && pick([true, true, true, false])) tag.append(layer);
    else layer.remove();
    await probe.ready();
  }
  for (const layer of [...tag.children].slice(1)) layer.remove();
  await probe.ready();
}

export async function churn(run) {
  const contender = { ...layered('', 'scene="mesh"'), size: { width: 64, height: 36 }, countGl: true };
  const page = await start(run.browser, contender);
  const session = await page.createCDPSession();
  const rows = [];
  for (let changes = 250; changes <= 1000; changes += 250) {
    for (let batch = 0; batch < 10; batch++) await page.evaluate(changeAtRandom, 25);
    await session.send('HeapProfiler.collectGarbage');
    const { wasmBytes, objects } = await page.counts();
    const { JSHeapUsedSize, Nodes, JSEventListeners } = await page.metrics();
    rows.push({
      changes,
      'wasm kB': (wasmBytes / 1000).toFixed(0),
      'JS heap kB': (JSHeapUsedSize / 1000).toFixed(0),
      nodes: Nodes,
      listeners: JSEventListeners,
      textures: objects.Texture,
      programs: objects.Program,
    });
  }
  await page.dispose();
  return rows;
}
