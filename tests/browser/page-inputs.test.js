// What the page tells the picture, read back through shaders that show each input as a colour.
/* global hero, probe */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { crop, encodePng, maxDifference, meanColor, pixel } from './harness.js';
import {
  assertNear,
  openHero,
  realFrames,
  setAttributes,
  shader,
  sized,
  snapshot,
  takeErrors,
} from './support/element.js';

const FONT = 'node_modules/@fontsource/instrument-serif/files/instrument-serif-latin-400-normal.woff2';
const FULL = 'style="height: 100vh"';
const shares = async (page) => pixel(await snapshot(page), 1, 1).map((level) => level / 255);
const settled = async (page) => (await realFrames(page), await page.ready(), shares(page));

async function assertOneError(page, attributes, cause) {
  assert.equal(await setAttributes(page, attributes), true);
  await setAttributes(page, { seed: `${cause}`.length });
  const [error, ...more] = await takeErrors(page);
  assert.deepEqual([error?.attribute, more], [Object.keys(attributes)[0], []], JSON.stringify(attributes));
  assert.match(error.message, cause);
}

test('scheme and composition', async (t) => {
  const source = shader(
    'heroFocus.xy, heroAround * 0.5 + (heroLight ? 0.25 : 0.0)',
    'uniform vec4 heroFocus; uniform float heroAround; uniform bool heroLight;',
  );
  const page = await openHero(t, `<hero-shader paused ${FULL}>${source}<nav>Menu</nav><h1>Work</h1></hero-shader>`, {
    width: 1280,
    height: 400,
    head: '<style>h1 { margin: 150px 5% 0; font: 60px serif } .dark h1 { color: white } nav { text-align: right }</style>',
  });
  const align = (textAlign) =>
    page.$eval('h1', (heading, textAlign) => void Object.assign(heading.style, { textAlign }), textAlign);

  await t.test('keep clear of a left, right or centred heading, and of no menu', async () => {
    const [x, , flags] = await settled(page);
    assert.ok(x > 0.55 && flags < 0.3, `${x}`);
    await align('right');
    assert.ok((await settled(page))[0] < 0.45);
    await align('center');
    assertNear((await settled(page))[2], 0.75, 0.01);
  });

  await t.test('follow a theme switch by themselves, and give way to what is written', async () => {
    await page.evaluate(() => document.body.classList.add('dark'));
    await realFrames(page, 6);
    assertNear(pixel(await page.picture(), 1, 390)[2], 128, 2);
    await setAttributes(page, { scheme: 'Light', composition: 'top' });
    const [x, y, flags] = await shares(page);
    assert.ok(Math.abs(x - 0.5) < 0.01 && y > 0.7 && Math.abs(flags - 0.25) < 0.01);
  });

  await t.test('are the scene’s own with no text, and notice text that comes later', async () => {
    await page.evaluate(() => hero.querySelectorAll('nav, h1').forEach((child) => child.remove()));
    await setAttributes(page, { scheme: null, composition: null });
    assertNear(await shares(page), [0.5, 0.5, 0], 0.01);
    await page.evaluate(() => hero.insertAdjacentHTML('beforeend', '<h2>Later</h2>'));
    assertNear((await settled(page))[2], 0.25, 0.01);
    assert.deepEqual(await takeErrors(page), []);
  });
});

test('avoid', async (t) => {
  const source = shader('vec3(texture(heroAvoid, vUv).r < 0.0 ? 1 : 0)', 'uniform sampler2D heroAvoid;');
  const font = Promise.withResolvers();
  t.after(font.resolve);
  const page = await openHero(
    t,
    `<hero-shader paused avoid ${FULL}>${source}<h1>Selected work</h1><a>Go</a></hero-shader><p class="aside"></p>`,
    {
      routes: { '/late.woff2': async () => (await font.promise, { file: FONT }) },
      head: `<style>@font-face { font-family: Late; src: url(/late.woff2); font-display: swap }
        h1 { margin: 20px; font: 40px monospace } a { display: block; margin: 60px 20px; width: 120px; height: 60px; border-radius: 30px; background: red }
        .aside { position: fixed; right: 20px; bottom: 20px; margin: 0; width: 40px; height: 40px }</style>`,
    },
  );
  const insideAt = async (...places) => {
    await realFrames(page);
    // Not through `ready` or a snapshot, which would measure the page again.
    await page.evaluate(
      () => (
        (document.body.style.visibility = ''),
        hero.querySelectorAll('h1, a').forEach((each) => (each.style.filter = 'opacity(0)'))
      ),
    );
    await realFrames(page, 6);
    const picture = await page.picture();
    return places.map(([x, y]) => pixel(picture, x, y)[0] > 128);
  };

  await t.test('is the lines of the children’s text, and their rounded boxes', async () => {
    assert.deepEqual(await insideAt([300, 45], [370, 45], [80, 155], [22, 128]), [true, false, true, false]);
  });

  await t.test('follows a late web font, and reflow', async () => {
    await page.$eval('h1', (heading) => void (heading.style.fontFamily = 'Late, monospace'));
    assert.deepEqual(await insideAt([300, 45]), [true]);
    font.resolve();
    await page.evaluate(() => document.fonts.ready.then(() => {}));
    assert.deepEqual(await insideAt([150, 45], [300, 45]), [true, false]);
    await page.$eval('h1', (heading) => void (heading.style.width = '130px'));
    assert.deepEqual(await insideAt([50, 100], [190, 45]), [true, false]);
  });

  await t.test('takes a selector for anything on the page', async () => {
    await setAttributes(page, { avoid: '.aside' });
    assert.deepEqual(await insideAt([360, 260], [50, 45]), [true, false]);
  });

  await t.test('names a selector that is none or matches nothing, and more than 64 boxes', async () => {
    await assertOneError(page, { avoid: 'h1 >>' }, /"h1 >>" is not a CSS selector/);
    await assertOneError(page, { avoid: '.nowhere' }, /".nowhere" matches nothing/);
    await page.evaluate(() => hero.insertAdjacentHTML('afterbegin', '<i style="background: red">i</i> '.repeat(65)));
    await assertOneError(page, { avoid: 'i' }, /up to 64 boxes, and 65/);
  });
});

test('shape', async (t) => {
  const svg = (body) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">${body}</svg>`;
  const source = shader('vec3(texture(heroShape, vUv).r < 0.0 ? 0 : 1)', 'uniform sampler2D heroShape;');
  const page = await openHero(
    t,
    `<hero-shader paused composition="center" ${FULL}>${source}<h1>Wavy office hours</h1></hero-shader>`,
    {
      head: '<style>h1 { margin: 20px; font: bold 90px serif; letter-spacing: 3px }</style>',
      routes: {
        '/ring.svg': svg('<circle cx="5" cy="5" r="4" fill="none" stroke="#fff" stroke-width="2"/>'),
        '/empty.svg': svg(''),
        '/opaque.png': encodePng({ width: 1, height: 1, data: Buffer.from([9, 9, 9, 255]) }),
      },
    },
  );

  await t.test('is an SVG’s alpha', async () => {
    await setAttributes(page, { shape: '/ring.svg' });
    const picture = await snapshot(page);
    assert.deepEqual(
      [0, 86, 120].map((x) => pixel(picture, 200 + x, 150)[0]),
      [255, 0, 255],
    );
  });

  await t.test('is the heading’s glyphs where they stand, and hides them only while it shows them', async () => {
    const opacity = () => page.$eval('h1', (heading) => getComputedStyle(heading).filter);
    await setAttributes(page, { shape: 'text' });
    const glyphs = await page.picture();
    assert.equal(await opacity(), 'opacity(0)');
    await setAttributes(page, { shape: null });
    assert.equal(await opacity(), 'none');
    await page.addStyleTag({ content: 'hero-shader::part(picture) { opacity: 0 }' });
    const real = await page.picture();
    const count = (test) =>
      real.data.filter((level, index) => index % 4 === 0 && test(level < 128, glyphs.data[index] < 128)).length;
    const overlap = count((a, b) => a && b) / count((a, b) => a || b);
    assert.ok(overlap > 0.85, `${overlap}`);
  });

  await t.test('names a file that is missing, empty or opaque', async () => {
    await assertOneError(page, { shape: '/missing.svg' }, /missing\.svg" is missing/);
    await assertOneError(page, { shape: '/empty.svg' }, /empty\.svg" is empty/);
    await assertOneError(page, { shape: '/opaque.png' }, /no transparent part/);
  });
});

test('pointer', async (t) => {
  const source = shader('heroHover, heroPresence', 'uniform vec2 heroHover; uniform float heroPresence;');
  const page = await openHero(
    t,
    `<hero-shader speed="0" pointer="element" style="position: fixed; inset: 0 50% 0 0; z-index: -1">${source}</hero-shader><main style="height: 100vh"></main>`,
    { manualFrames: true },
  );
  const after = async (x, y) => (await page.mouse.move(x, y), await page.stepFrames(12, 250), shares(page));
  const taps = async (x) => {
    await page.evaluate(
      () => ((window.taps = 0), (window.counts ??= addEventListener('hero-tap', () => window.taps++) ?? 1)),
    );
    await page.mouse.click(x, 100);
    return page.evaluate(() => window.taps);
  };

  assert.equal((await after(50, 75))[2], 0, 'the content hides it from the element');
  await setAttributes(page, { pointer: 'page' });
  assertNear(await after(150, 225), [0.75, 0.25, 1], 0.01);
  const { frameCallbacks } = await page.counts();
  await page.stepFrames(3);
  assert.equal((await page.counts()).frameCallbacks, frameCallbacks, 'it rests once the pointer has');
  assert.equal((await after(300, 225))[2], 0, 'beside the box');
  assert.deepEqual([await taps(100), await taps(300)], [1, 0]);
  await setAttributes(page, { pointer: 'none', style: 'position: fixed; inset: 0' });
  assert.deepEqual([(await after(50, 75))[2], await taps(100)], [0, 0]);
});

test('scroll-time', async (t) => {
  const source = shader('heroTime / 10.0, heroScroll.x, abs(heroScroll.y)', 'uniform vec2 heroScroll;');
  const page = await openHero(t, `<hero-shader speed="0" scroll-time="8s" ${sized(40, 200)}>${source}</hero-shader>`, {
    manualFrames: true,
    head: '<style>body { height: 1300px }</style>',
  });
  const at = async (y) => {
    await page.evaluate((y) => scrollTo(0, y), y);
    await realFrames(page);
    await page.stepFrames(2, 100);
    return shares(page);
  };
  assertNear(await shares(page), [0, 0, 0], 0);
  const [time, progress, velocity] = await at(100);
  assertNear([time, progress], [0.4, 0.5], 0.01);
  assert.ok(velocity > 0.1);
  await setAttributes(page, { style: 'position: fixed; inset: 0' });
  assertNear(await at(750), [0.6, 0.75], 0.01, 'a fixed element follows the page');
  await assertOneError(page, { 'scroll-time': '12px' }, /scroll-time="12px".*a time/);
});

test('audio', async (t) => {
  const source = shader(
    'heroAudio.xz, texture(heroSpectrum, vec2(5000.0 / 11025.0, 0.25)).r',
    'uniform vec3 heroAudio; uniform sampler2D heroSpectrum;',
  );
  const samples = Int16Array.from(
    { length: 44100 },
    (_, index) => 20000 * Math.sin((2 * Math.PI * 100 * index) / 44100),
  );
  const header = Buffer.from(
    '52494646ac58010057415645666d7420100000000100010044ac000088580100020010006461746188580100',
    'hex',
  );
  const page = await openHero(
    t,
    `<hero-shader audio="#music" ${sized(40, 20)}>${source}</hero-shader><audio id="music" src="/low.wav" loop></audio>`,
    {
      routes: { '/low.wav': { type: 'audio/wav', body: Buffer.concat([header, Buffer.from(samples.buffer)]) } },
      init: () => (navigator.mediaDevices.getUserMedia = () => reportError(new Error('It asked for a microphone.'))),
    },
  );
  const heard = async (isLoud) => {
    for (let look = 0; look < 600; look++) if (isLoud(await shares(page))) return true;
    return false;
  };
  await page.mouse.click(5, 5);
  await page.$eval('audio', (audio) => audio.play());
  assert.ok(await heard(([bass, treble]) => bass > 0.4 && treble < 0.1), 'an element’s bass');
  assert.deepEqual(await page.$eval('audio', ({ paused, muted }) => [paused, muted]), [false, false]);

  for (const kind of ['AnalyserNode', 'MediaStream']) {
    await setAttributes(page, { audio: null });
    await page.evaluate((kind) => {
      const context = new AudioContext();
      const tone = new OscillatorNode(context, { frequency: 5000 });
      const end = tone.connect(
        kind === 'MediaStream' ? context.createMediaStreamDestination() : context.createAnalyser(),
      );
      tone.start();
      hero.audio = end.stream ?? end;
    }, kind);
    assert.ok(await heard(([bass, , peak]) => bass < 0.2 && peak > 0.5), kind);
  }
  assert.deepEqual(await takeErrors(page), []);
  await assertOneError(page, { audio: 'hero-shader' }, /matches no <audio> or <video>/);
});

test('transition', async (t) => {
  const page = await openHero(
    t,
    `<hero-shader paused transition="1s" ${sized(40, 20)}>${shader('vec3(uLevel)', 'uniform float uLevel; // @param 0..1 = 0')}</hero-shader>`,
    { manualFrames: true, countGl: true },
  );
  await page.evaluate(() => ((window.ends = 0), addEventListener('hero-transitionend', () => window.ends++)));
  const shown = async () => meanColor(crop(await page.picture(), 0, 0, 40, 20));
  const ends = () => page.evaluate(() => window.ends);

  await t.test('eases a number while paused, and ready and the event wait for its end', async () => {
    await page.evaluate(() => void ((hero.level = 1), hero.ready.then(() => (window.isReady = true))));
    await page.stepFrames(3, 250);
    assertNear((await shown())[0], 128, 2);
    assert.deepEqual([await page.evaluate(() => window.isReady), await ends()], [undefined, 0]);
    await page.stepFrames(3, 250);
    assert.deepEqual(
      [await shown(), await page.evaluate(() => window.isReady), await ends()],
      [[255, 255, 255], true, 1],
    );
  });

  await t.test('cross-fades to another scene with no jump, and frees the old one', async () => {
    const { objects } = await page.counts();
    const source = await page.$eval('script:not([src])', (script) => script.text);
    await page.evaluate((source) => void (hero.source = source.replace('vec3(uLevel)', 'uLevel, 0, 0')), source);
    const greens = [];
    while ((await ends()) < 2 && greens.length < 200) greens.push((await page.stepFrames(1, 100), await shown())[1]);
    assert.ok(
      greens.every((green, index) => (greens[index - 1] ?? 255) - green < 45),
      `${greens}`,
    );
    assert.deepEqual(await shown(), [255, 0, 0]);
    await page.ready();
    const { Sampler, ...after } = (await page.counts()).objects;
    assert.ok(Sampler <= 6);
    assert.deepEqual(after, objects);
  });

  await t.test('is at once under reduced motion', async () => {
    await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    await realFrames(page);
    await page.evaluate(() => void (hero.level = 0));
    await page.stepFrames(1);
    assert.deepEqual([await shown(), await ends()], [[0, 0, 0], 3]);
  });

  await t.test('names a time that is none', async () => {
    for (const transition of ['slow', '800', '-1s', '50%'])
      await assertOneError(page, { transition }, /It takes a time/);
  });
});

test('a steady frame reads no layout, and a page that uses no input fetches none', async (t) => {
  const page = await openHero(t, `<hero-shader scene="dots" ${sized(80, 40)}></hero-shader>`, { manualFrames: true });
  assert.deepEqual(
    page.requests.filter((url) => /\/(avoid|shape|audio|scroll|contrast)-/.test(url)),
    [],
  );
  const plain = await snapshot(page, { time: 1 });
  await page.evaluate(() => void (hero.innerHTML = '<b>Work</b>'));
  await setAttributes(page, { avoid: '', contrast: '', 'scroll-time': '2', pointer: 'page' });
  assert.ok(maxDifference(await snapshot(page, { time: 1 }), plain) > 100, 'dark text gets a light ground');
  await page.stepFrames(10);
  const [reads, frames] = await page.evaluate(async () => {
    let reads = 0;
    for (const [owner, name] of [
      [window, 'getComputedStyle'],
      [Element.prototype, 'getBoundingClientRect'],
      [Range.prototype, 'getClientRects'],
    ]) {
      owner[name] = new Proxy(owner[name], { apply: (...call) => (reads++, Reflect.apply(...call)) });
    }
    const before = hero.stats.frames;
    await probe.stepFrames(10);
    return [reads, hero.stats.frames - before];
  });
  assert.deepEqual([reads, frames], [0, 10]);
});
