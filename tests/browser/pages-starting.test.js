// The first frame is reached in small steps, so that the page never waits long for the GPU.
/* global probe */
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ENTRY, maxDifference, open, packageFolder } from './harness.js';
import { chunksOf } from './support/chunks.js';

const HERO = '<hero-shader style="height: 100vh"></hero-shader>';

/** Keeps the page's long timers from firing by themselves. */
function holdLongTimers() {
  const { setTimeout } = window;
  window.longTimers = [];
  window.setTimeout = (callback, delay) =>
    delay >= 500 ? void window.longTimers.push({ callback, delay }) : setTimeout(callback, delay);
}

async function fireTimer(page, ms) {
  await page.until((ms) => window.longTimers.some(({ delay }) => delay === ms), ms);
  await page.evaluate((ms) => window.longTimers.find(({ delay }) => delay === ms).callback(), ms);
}

async function openOnLateFrames(t) {
  const page = await open(t, HERO, { manualFrames: true, countGl: true, init: holdLongTimers });
  await page.until(() => window.longTimers.some(({ delay }) => delay === 1000));
  await page.waitForNetworkIdle({ idleTime: 100 });
  await page.stepFrames(20, 100);
  assert.ok(page.requests.some((url) => url.includes('/engine-')));
  assert.equal((await page.counts()).contexts.created, 0);
  return page;
}

test('the context is made once the page’s frames are on time, at 30 Hz too', async (t) => {
  const page = await openOnLateFrames(t);
  await page.stepFrames(6, 1000 / 30);
  await page.until(() => probe.counts().contexts.created === 1);
});

test('a page whose frames stay late gets its picture all the same', async (t) => {
  const page = await openOnLateFrames(t);
  await fireTimer(page, 1000);
  await page.until(() => probe.counts().contexts.created === 1);
});

const dist = join(packageFolder, 'dist');
const chunkNames = (page) => page.requests.flatMap((url) => /\/dist\/([a-z-]+)-\w{8}\.js/.exec(url)?.[1] ?? []);

/** The engine arrives when `release` is called. */
async function openAheadOfEngine(t, body) {
  const engine = readdirSync(dist).find((file) => file.startsWith('engine-'));
  const { promise: released, resolve: release } = Promise.withResolvers();
  const routes = { [ENTRY.replace('hero-shader.js', engine)]: () => released };
  return { page: await open(t, body, { routes, countGl: true }), release };
}

const untilFetched = (page, name) =>
  page.until((name) => performance.getEntriesByType('resource').some((each) => each.name.includes(name)), `/${name}-`);

test('the context is made, and the placeholder has its gradients, while the engine is on its way', async (t) => {
  const { page, release } = await openAheadOfEngine(t, '<hero-shader scene="mesh" scheme="dark"></hero-shader>');
  await page.until(() => {
    const fallback = document.querySelector('hero-shader').shadowRoot.querySelector('#fallback');
    return getComputedStyle(fallback).backgroundImage.includes('gradient');
  });
  await page.until(() => probe.counts().contexts.created === 1);
  release();
  assert.equal(await page.ready(), true);
  assert.equal((await page.counts()).contexts.created, 1);
});

test('a tag in the viewport asks for the engine without waiting for an observer', async (t) => {
  const init = () => (IntersectionObserver.prototype.observe = () => {});
  await untilFetched(await open(t, HERO, { init }), 'engine');
});

test('a tag in a hidden tab asks for no engine by itself', async (t) => {
  const init = () => {
    IntersectionObserver.prototype.observe = () => {};
    Object.defineProperty(document, 'hidden', { value: true });
  };
  const page = await open(t, HERO, { init });
  await page.waitForNetworkIdle({ idleTime: 100 });
  assert.ok(page.requests.some((url) => url.endsWith(ENTRY)));
  assert.ok(!chunkNames(page).includes('engine'));
});

test('once it is ready, no change of a number or a colour compiles a program', async (t) => {
  const layers = ['gradient', 'grid', 'dots'].map((scene) => `<hero-layer scene="${scene}"></hero-layer>`).join('');
  const tag = `<hero-shader paused effects="tone dither" style="height: 100vh">${layers}</hero-shader>`;
  const page = await open(t, tag, { width: 96, height: 64, countGl: true });
  await page.ready();
  const links = async () => (await page.counts()).calls.linkProgram;
  const before = await links();
  for (const [selector, name, value] of [
    ['hero-shader', 'grain', '0.2'],
    ['hero-shader', 'dither-amount', '0'],
    ['hero-shader', 'color', 'crimson'],
    ['[scene=gradient]', 'steps', '4'],
    ['[scene=grid]', 'tilt', '50'],
    ['[scene=gradient]', 'opacity', '0.5'],
    ['[scene=gradient]', 'opacity', '0'],
  ]) {
    const picture = await page.picture('hero-shader');
    await page.$eval(selector, (element, name, value) => element.setAttribute(name, value), name, value);
    await page.ready();
    assert.ok(maxDifference(await page.picture('hero-shader'), picture) > 0, name);
    assert.equal(await links(), before, name);
  }
});

test('a canvas that throws is reported, and not thrown into the page', async (t) => {
  const page = await open(t, HERO, {
    init() {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, options) {
        if (kind === 'webgl2') throw new Error('Blocked.');
        return getContext.call(this, kind, options);
      };
    },
  });
  assert.equal(await page.ready(), false);
  const { errors, heroErrors } = await page.log();
  assert.deepEqual([errors, heroErrors.map(({ code }) => code)], [[], ['unavailable']]);
});

for (const [what, body, chunks] of [
  ['a scene round a heading', '<hero-shader scene="mesh"><h1>Work</h1></hero-shader>', ['mesh', 'text-box']],
  [
    'a tag of layers',
    `<hero-shader><hero-layer scene="gradient"></hero-layer><hero-layer scene="grid"></hero-layer>
      <hero-layer scene="dots" hidden></hero-layer></hero-shader>`,
    ['gradient', 'grid', 'layer', 'layers', 'text-box'],
  ],
]) {
  test(`${what} has fetched all that it needs before the engine arrives`, async (t) => {
    const { page, release } = await openAheadOfEngine(t, body);
    for (const chunk of chunks) await untilFetched(page, chunk);
    release();
    assert.equal(await page.ready(), true);
    assert.deepEqual(chunkNames(page).sort(), ['engine', 'placeholder', ...chunks].sort());
  });
}

test('the scene of a bare tag shows while its effect is on its way, and `ready` waits for both', async (t) => {
  const [effect] = chunksOf(dist, { kind: 'effect', name: 'rain' });
  const { promise: released, resolve: release } = Promise.withResolvers();
  const page = await open(t, HERO, { routes: { [ENTRY.replace('hero-shader.js', effect)]: () => released } });
  await page.$eval('hero-shader', (hero) => {
    window.heard = [];
    hero.addEventListener('hero-ready', () => window.heard.push('event'));
    hero.ready.then(() => window.heard.push('ready'));
  });
  await page.until(() => {
    const { stats, shadowRoot } = document.querySelector('hero-shader');
    return stats.frames > 1 && shadowRoot.querySelector('#fallback').hidden;
  });
  assert.deepEqual(await page.evaluate(() => window.heard), []);
  release();
  assert.equal(await page.ready(), true);
  assert.deepEqual(await page.evaluate(() => window.heard.sort()), ['event', 'ready']);
});

test('step() does not wait for the page’s frames', async (t) => {
  const page = await openOnLateFrames(t);
  await page.$eval('hero-shader', (hero) => hero.step());
  assert.ok((await page.counts()).draws > 0);
});

test('on software GL with no parallel compiler', async (t) => {
  const page = await open(t, HERO, {
    width: 800,
    height: 600,
    manualFrames: true,
    countGl: true,
    init() {
      const { getExtension, getProgramParameter } = WebGL2RenderingContext.prototype;
      window.waits = 0;
      WebGL2RenderingContext.prototype.getProgramParameter = function (program, name) {
        window.waits += name === this.LINK_STATUS;
        return getProgramParameter.call(this, program, name);
      };
      WebGL2RenderingContext.prototype.getExtension = function (name) {
        return name === 'KHR_parallel_shader_compile' ? null : getExtension.call(this, name);
      };
    },
  });
  const frames = await page.$eval('hero-shader', async (hero) => {
    const frames = [];
    while (!frames.at(-1)?.shown) {
      await probe.stepFrames();
      const { draws } = probe.counts();
      const shown = !!hero.shadowRoot.querySelector('canvas');
      frames.push({ waits: window.waits, draws, shown, ...hero.stats });
    }
    return frames;
  });

  await t.test('a frame waits for three programs at most', () => {
    const waits = frames.map(({ waits }, index) => waits - (frames[index - 1]?.waits ?? 0));
    assert.ok(frames.at(-1).waits > 3);
    assert.ok(Math.max(...waits) <= 3, `${waits}`);
  });

  await t.test('the programs have drawn before the canvas is shown', () => {
    assert.ok(frames.at(-2).draws > 0);
    assert.equal(frames.at(-1).frames, 1);
  });

  await t.test('the first frame keeps to the pixel budget', () => {
    const { width, height } = frames.at(-1);
    assert.ok(Math.abs(width * height - 240_000) < 1000, `${width}×${height}`);
  });
});
