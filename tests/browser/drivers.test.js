// Values that follow something, in a page. tests/unit/drivers_test.cpp has the engine's side.
/* global hero */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { changedShare, crop, encodePng, maxDifference, open, pixel } from './harness.js';
import { assertNear, FLAT, openHero, realFrames, shader, sized } from './support/element.js';

const LEVELS = shader('vec3(uA, uB, uC)', 'uniform float uA, uB, uC;');
const reads = (page, wanted) =>
  page.until((wanted) => Object.entries(wanted).every(([name, value]) => hero[name] === value), wanted);

const SIDE = 96;
const check = (index) => (((index % SIDE) >> 3) + (Math.floor(index / SIDE) >> 3)) % 2;
const texels = Array.from({ length: SIDE * SIDE }, (_, index) => [255 * check(index), index % SIDE, 40, 255]);
const PHOTOGRAPH = { width: SIDE, height: SIDE, data: Buffer.from(texels.flat()) };
const routes = { '/a.png': { body: encodePng(PHOTOGRAPH), type: 'image/png' } };

test('the pointer, the keyboard and a finger each hover and press, from an attribute, a property or CSS', async (t) => {
  const tag = `<hero-shader a="0 to 1 on hover 50ms" taps="false" style="height: 100px; --hero-b: 0 to 1 on press 50ms">${LEVELS}</hero-shader>`;
  const page = await openHero(t, `<a href="#" style="display: block" draggable="false">${tag}</a>`);
  await page.evaluate(() => (hero.c = '0 to 1 on pointer-x 50ms'));
  await reads(page, { a: 0, b: 0, c: 0.5 });
  await page.mouse.move(100, 50);
  await page.mouse.down();
  await reads(page, { a: 1, b: 1, c: 0.25 });
  await page.mouse.up();
  await page.mouse.move(100, 250);
  await reads(page, { a: 0, b: 0, c: 0.5 });

  await page.evaluate(() => (document.activeElement.blur(), document.body.prepend(document.createElement('button'))));
  await page.focus('button');
  await page.keyboard.press('Tab');
  await reads(page, { a: 1, b: 0 });
  await page.keyboard.down('Enter');
  await reads(page, { a: 1, b: 1 });
  await page.keyboard.up('Enter');
  await page.focus('button');
  await reads(page, { a: 0, b: 0 });

  await page.touchscreen.touchStart(300, 80);
  await reads(page, { a: 1, b: 1, c: 0.75 });
  await page.touchscreen.touchEnd();
  await reads(page, { a: 0, b: 0, c: 0.5 });
});

test('a colour follows the scroll, and a frame that only springs reads no layout', async (t) => {
  const body = `<hero-shader colors="red to var(--end) on scroll 2s" style="position: fixed; height: 50px; --end: blue">${FLAT}</hero-shader>
    <div style="height: 700px"></div>`;
  const page = await openHero(t, body, { manualFrames: true });
  assert.deepEqual(pixel(await page.picture(), 9, 9), [255, 0, 0]);
  await page.evaluate(() => scrollTo(0, 200));
  await realFrames(page);
  await page.stepFrames(2);
  await page.evaluate(() => {
    window.layoutReads = 0;
    for (const [owner, name] of [
      [window, 'getComputedStyle'],
      [Element.prototype, 'getBoundingClientRect'],
    ]) {
      owner[name] = new Proxy(owner[name], { apply: (...call) => (window.layoutReads++, Reflect.apply(...call)) });
    }
  });
  await page.stepFrames(200, 16);
  assert.equal(await page.evaluate(() => window.layoutReads), 0);
  assertNear(pixel(await page.picture(), 9, 9), [140, 83, 162], 1);
});

test('before an entrance the photograph is as soft as its start, and it is sharp where none can come', async (t) => {
  const body = `<hero-shader effects="blur" blur-radius="40 to 0 on enter" ${sized(SIDE, SIDE)}><img slot="image" src="/a.png" alt=""></hero-shader>`;
  const isSharp = async (page) => maxDifference(await page.picture('hero-shader'), PHOTOGRAPH) <= 1;
  const isSoft = async (page) => changedShare(await page.picture('hero-shader'), PHOTOGRAPH, 60) > 0.9;
  const head = '<link rel="stylesheet" href="/node_modules/hero-shader/dist/style.css">';
  assert.ok(await isSoft(await open(t, body, { routes, head, script: false })), 'before the script');
  const neverLoads = {
    ...routes,
    '/node_modules/hero-shader/dist/': ({ url }) => (url.includes('engine-') ? new Promise(() => {}) : undefined),
  };
  assert.ok(await isSoft(await open(t, body, { routes: neverLoads })), 'before the engine');

  const page = await openHero(t, body, { routes, manualFrames: true });
  await page.stepFrames(30, 100);
  assert.ok(await isSharp(page), 'at the end');
  const noWebGl = await open(t, body, { routes, init: () => (HTMLCanvasElement.prototype.getContext = () => null) });
  assert.equal(await noWebGl.ready(), false);
  assert.ok(await isSharp(noWebGl), 'with no WebGL');
});

test('24 linked thumbnails are their photographs at rest, bulge on hover and bow with the scroll', async (t) => {
  // A fixed pixel ratio keeps the governor from taking these long steps for a slow device.
  const thumbnail = `<a href="#"><hero-shader effects="bend" pixel-ratio="1" ${sized(SIDE, SIDE)}><img slot="image" src="/a.png" alt=""></hero-shader></a>`;
  const style =
    'display: flex; flex-wrap: wrap; margin-bottom: 900px; --hero-bend-bulge: 0 to 0.6 on hover; --hero-bend-bow: 0 to 0.5 on scroll-speed';
  const page = await openHero(t, `<div style="${style}">${thumbnail.repeat(24)}</div>`, {
    routes,
    width: 6 * SIDE + 20,
    height: 4 * SIDE,
    manualFrames: true,
    countGl: true,
  });
  async function bent() {
    const [picture, top] = [await page.picture(), await page.evaluate(() => scrollY)];
    const at = (index) => crop(picture, SIDE * (index % 6), SIDE * Math.floor(index / 6) - top, SIDE, SIDE);
    return [...Array(24).keys()].filter((index) => index >= (top ? 6 : 0) && maxDifference(at(index), PHOTOGRAPH) > 0);
  }
  async function assertAtRest() {
    await page.stepFrames(20, 200);
    const { draws, frameCallbacks } = await page.counts();
    await page.stepFrames(5);
    assert.deepEqual(await bent(), []);
    const after = await page.counts();
    assert.deepEqual([after.draws, after.frameCallbacks], [draws, frameCallbacks]);
  }
  await assertAtRest();
  await page.mouse.move(1.5 * SIDE, 1.5 * SIDE);
  await page.stepFrames(4, 100);
  assert.deepEqual(await bent(), [7]);
  await page.mouse.move(6 * SIDE + 2, 9);
  await assertAtRest();
  for (const top of [20, 50, 80]) {
    await page.evaluate((top) => scrollTo(0, top), top);
    await realFrames(page, 2);
    await page.stepFrames(1, 50);
  }
  assert.equal((await bent()).length, 18);
  await assertAtRest();
});
