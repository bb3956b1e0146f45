// How many pixels and frames an element takes, on slow devices, large screens and changing layouts.
/* global hero, probe, gpu */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pixel } from './harness.js';
import { assertNear, openHero, realFrames, setAttributes, shader, shaderText, sized } from './support/element.js';

/** No fallback has this colour. It reads the clock, as a picture that does not would rest. */
const GREEN = shader('0, 1, step(1e9, heroTime)');

/** In the page: a GPU that takes `gpu.msPerPixel` of the hand-stepped clock, and says so through queries. */
function simulateGpu() {
  const gl = WebGL2RenderingContext.prototype;
  const doneAt = new Map();
  let current;
  window.gpu = { msPerPixel: 0, freeAt: 0, queued: 0 };
  gl.beginQuery = (_, query) => (current = query);
  gl.endQuery = function () {
    gpu.queued += gpu.freeAt > performance.now();
    gpu.freeAt = Math.max(gpu.freeAt, performance.now()) + gpu.msPerPixel * this.canvas.width * this.canvas.height;
    doneAt.set(current, gpu.freeAt);
  };
  gl.getQueryParameter = (query) => doneAt.get(query) <= performance.now();
}

/** Runs for `seconds` on a display of `hertz`, and tells of the last of them. */
const run = (page, seconds, hertz = 60) =>
  page.evaluate(
    (seconds, hertz) => {
      let before;
      for (let second = 0; second < seconds; second++) {
        before = { frames: hero.stats.frames, time: hero.time };
        for (let frame = 0; frame < hertz; frame++) probe.runFrame(1000 / hertz);
      }
      const { width, frames } = hero.stats;
      return { width, fps: frames - before.frames, pace: hero.time - before.time, queued: gpu.queued };
    },
    seconds,
    hertz,
  );

const openOnGpu = async (t, msPerFullFrame) => {
  const page = await openHero(t, `<hero-shader ${sized(40, 20)}>${GREEN}</hero-shader>`, {
    manualFrames: true,
    ratio: 2,
    init: simulateGpu,
  });
  await page.evaluate((ms) => void (gpu.msPerPixel = ms / (80 * 40)), msPerFullFrame);
  return page;
};

test('a slow GPU gets fewer pixels, at the full frame rate', async (t) => {
  const page = await openOnGpu(t, 60);
  const { width, fps, queued } = await run(page, 4);
  assert.ok(width >= 20 && width < 48 && fps > 45, `${width} pixels wide at ${fps} fps`);
  assert.equal(queued, 0, 'frames queued behind the GPU');

  await t.test('but a still gets them all', async () => {
    await setAttributes(page, { paused: '' });
    assert.equal(await page.evaluate(() => hero.stats.width), 80);
  });

  await t.test('and so does a fixed pixel-ratio', async () => {
    await setAttributes(page, { paused: null, 'pixel-ratio': '2' });
    const { width, queued } = await run(page, 3);
    assert.deepEqual([width, queued], [80, 0]);
  });
});

test('a very slow GPU gets half a CSS pixel, and then fewer frames, at the same pace', async (t) => {
  const { width, fps, pace, queued } = await run(await openOnGpu(t, 1600), 20);
  assert.deepEqual([width, queued], [20, 0]);
  // A frame takes 100 ms, and the page is left a share of the GPU.
  assert.ok(fps >= 4 && fps <= 8, `${fps} fps`);
  assertNear(pace, 1, 0.25);
});

test('a battery saver’s 30 Hz does not cost pixels for long', async (t) => {
  const { width, fps } = await run(await openOnGpu(t, 1), 5, 30);
  assert.deepEqual([width, fps], [80, 30]);
});

test('on software GL, a full-window hero keeps moving on fewer pixels', async (t) => {
  const page = await openHero(t, '<hero-shader style="height: 100vh"><h1>Work</h1></hero-shader><p>More</p>', {
    width: 1280,
    height: 720,
  });
  const start = await page.evaluate(() => hero.stats.frames);
  await page.until((start) => hero.stats.frames > start + 5, start);
  const { width } = await page.evaluate(() => hero.stats);
  assert.ok(width >= 630 && width < 1000, `${width} pixels wide`);
});

test('a 5K screen stays inside the pixel budget', async (t) => {
  // The element is as large as that screen, though the window is not.
  const page = await openHero(t, `<hero-shader paused ${sized(2560, 1440)}>${GREEN}</hero-shader>`, {
    ratio: 2,
    width: 50,
    height: 50,
  });
  const { width, height } = await page.evaluate(() => hero.stats);
  assert.deepEqual([width, height], [2560, 1440]);
});

test('resizing', async (t) => {
  const page = await openHero(t, `<main><hero-shader ${sized(80, 40)}>${GREEN}</hero-shader></main>`, {
    manualFrames: true,
    countGl: true,
    init() {
      // As in Safari.
      delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;
      const { observe } = ResizeObserver.prototype;
      ResizeObserver.prototype.observe = function (target, options) {
        if (options?.box === 'device-pixel-content-box') throw new TypeError('No such box');
        observe.call(this, target, options);
      };
    },
  });
  const backingSize = async () => {
    await realFrames(page);
    assert.equal(await page.ready(), true);
    return page.evaluate(() => [hero.stats.width, hero.stats.height]);
  };
  const assertGreen = async (x, y, label) => assert.deepEqual(pixel(await page.picture(), x, y), [0, 255, 0], label);

  await t.test('on every frame neither blanks, restarts nor recompiles', async () => {
    const links = async () => (await page.counts()).calls.linkProgram;
    const [start, linksBefore] = [await page.evaluate(() => hero.time), await links()];
    for (let frame = 1; frame <= 8; frame++) {
      const width = 80 + 7 * frame;
      await page.evaluate((width) => void (hero.style.width = `${width}px`), width);
      await realFrames(page, 1);
      await assertGreen(width - 1, 20, 'before the next frame');
      await page.stepFrames(1);
      await assertGreen(width - 1, 20, 'after it');
      assertNear(await page.evaluate(() => [hero.stats.width, hero.time]), [width, start + frame / 60], 1e-6);
    }
    assert.equal(await links(), linksBefore);
  });

  await t.test('follows the pixel ratio, up to 2', async () => {
    await setAttributes(page, { paused: '', style: 'width: 80px; height: 40px' });
    for (const [index, ratio] of [1.25, 2, 3, 1].entries()) {
      // Emulation tells media queries only when the window's size changes too.
      await page.setViewport({ width: 401 + index, height: 300, deviceScaleFactor: ratio });
      assert.deepEqual(
        await backingSize(),
        [80, 40].map((side) => side * Math.min(ratio, 2)),
        `at ${ratio}`,
      );
    }
  });

  await t.test('comes to rest in an unsized parent', async () => {
    await page.setViewport({ width: 210, height: 150, deviceScaleFactor: 2 });
    await setAttributes(page, { style: null });
    for (const display of ['flex', 'grid']) {
      await page.evaluate((display) => void (hero.parentNode.style.display = display), display);
      assert.deepEqual(
        [await backingSize(), await backingSize()],
        [
          [420, 180],
          [420, 180],
        ],
        display,
      );
    }
  });

  await t.test('at 0×0 draws nothing, and comes back', async () => {
    await page.evaluate(() => void Object.assign(hero, { paused: false, style: 'width: 0; height: 0' }));
    await realFrames(page);
    const before = await page.counts();
    await page.stepFrames(3);
    assert.deepEqual(await page.counts(), before);
    await page.evaluate(() => void (hero.style = 'width: 20px; height: 10px'));
    assert.deepEqual(await backingSize(), [40, 20]);
    await assertGreen(10, 10);
    assert.deepEqual((await page.log()).console, []);
  });
});

test('elements share programs, and a lone one draws with no copy', async (t) => {
  const card = (index) =>
    `<hero-shader colors="rgb(${6 * index} 0 0)">${shader('heroColors[0].grb + step(1e9, heroTime)')}</hero-shader>`;
  const page = await openHero(t, `<style>hero-shader { float: left; width: 50px; height: 50px }</style>${card(40)}`, {
    manualFrames: true,
    countGl: true,
  });
  const isDirect = () => page.evaluate(() => probe.contexts()[0].canvas === hero.shadowRoot.querySelector('canvas'));
  const add = async (cards) => {
    await page.evaluate((cards) => document.body.insertAdjacentHTML('beforeend', cards), cards.join(''));
    assert.equal(await page.ready(), true);
    return page.counts();
  };
  assert.equal(await isDirect(), true);

  const pair = await add([card(39)]);
  const crowded = await add(Array.from({ length: 38 }, (_, index) => card(38 - index)));
  const screen = await page.picture();
  for (let index = 0; index < 40; index++) {
    assertNear(pixel(screen, 50 * (index % 8) + 25, 50 * Math.floor(index / 8) + 25), [0, 6 * (40 - index), 0], 1);
  }
  assert.deepEqual([crowded.calls.linkProgram, crowded.contexts.created], [pair.calls.linkProgram, 1]);

  await page.evaluate(() => document.body.replaceChildren(document.querySelector('style'), hero));
  await page.stepFrames(2);
  assert.equal(await isDirect(), true);
  assertNear(pixel(await page.picture(), 25, 25), [0, 240, 0], 1);
});

test('a program is not deleted while it compiles in the background', async (t) => {
  const page = await openHero(t, `<hero-shader ${sized(40, 20)}>${GREEN}</hero-shader>`, {
    init() {
      const COMPLETION_STATUS = 0x91b1;
      const gl = WebGL2RenderingContext.prototype;
      const { getExtension, linkProgram, getProgramParameter, deleteProgram } = gl;
      const compiler = (window.compiler = { isSlow: false, busy: new Set(), deleted: new Set() });
      gl.getExtension = function (name) {
        return name === 'KHR_parallel_shader_compile' ? {} : getExtension.call(this, name);
      };
      gl.linkProgram = function (program) {
        linkProgram.call(this, program);
        if (compiler.isSlow) compiler.busy.add((compiler.last = program));
      };
      gl.getProgramParameter = function (program, name) {
        return name === COMPLETION_STATUS ? !compiler.busy.has(program) : getProgramParameter.call(this, program, name);
      };
      gl.deleteProgram = function (program) {
        compiler.deleted.add(program);
        deleteProgram.call(this, program);
      };
    },
  });
  const show = (color) => page.evaluate((source) => void (hero.source = source), shaderText(color));
  const isDeleted = () => page.evaluate(() => window.compiler.deleted.has(window.compiler.last));
  await page.evaluate(() => (window.compiler.isSlow = true));
  await show('0, 0, 1');
  await page.until(() => window.compiler.busy.size > 0);
  await page.evaluate(() => (window.compiler.isSlow = false));
  await show('1, 0, 0');
  await page.ready();
  assert.equal(await isDeleted(), false);
  await page.evaluate(() => window.compiler.busy.clear());
  await show('1, 1, 0');
  await page.ready();
  assert.equal(await isDeleted(), true);
});

test('while a shader compiles, nothing waits for it and the last picture moves on', async (t) => {
  const page = await openHero(t, `<hero-shader ${sized(40, 20)}>${GREEN}</hero-shader>`, {
    manualFrames: true,
    init() {
      const COMPLETION_STATUS = 0x91b1;
      const gl = WebGL2RenderingContext.prototype;
      const { getExtension, linkProgram } = gl;
      const compiler = (window.compiler = { isSlow: false, busy: new Set(), blockingCalls: [] });
      gl.getExtension = function (name) {
        return name === 'KHR_parallel_shader_compile' ? {} : getExtension.call(this, name);
      };
      gl.linkProgram = function (program) {
        linkProgram.call(this, program);
        if (compiler.isSlow) for (const part of [program, ...this.getAttachedShaders(program)]) compiler.busy.add(part);
      };
      for (const name of ['getProgramParameter', 'getShaderParameter', 'getUniformLocation', 'useProgram']) {
        const original = gl[name];
        gl[name] = function (subject, ...rest) {
          if (rest[0] === COMPLETION_STATUS) return !compiler.busy.has(subject);
          if (compiler.busy.has(subject)) compiler.blockingCalls.push(name);
          return original.call(this, subject, ...rest);
        };
      }
    },
  });
  await page.evaluate(
    (source) => void ((window.compiler.isSlow = true), (hero.source = source)),
    shaderText('0, 0, 1'),
  );
  await page.until(async () => (await probe.stepFrames(), window.compiler.busy.size > 0));
  const frames = await page.evaluate(() => hero.stats.frames);
  await page.stepFrames(3);
  assert.equal(await page.evaluate(() => hero.stats.frames), frames + 3);
  assert.deepEqual(pixel(await page.picture(), 5, 5), [0, 255, 0]);
  await page.evaluate(() => window.compiler.busy.clear());
  assert.equal(await page.ready(), true);
  assert.deepEqual(pixel(await page.picture(), 5, 5), [0, 0, 255]);
  assert.deepEqual(await page.evaluate(() => window.compiler.blockingCalls), []);
});
