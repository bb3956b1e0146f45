/* global probe */
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { openPage } from '../browser/support/page.js';
import { installInstruments } from './instruments.js';
import { paintNight } from './night-picture.js';

export const HD = { width: 1280, height: 720 };

export function peer(name, file, body) {
  const entryPoints = [join(import.meta.dirname, 'pages', file)];
  const bundle = () => buildSync({ entryPoints, bundle: true, minify: true, format: 'esm', write: false });
  return { name, body: `${body}<script type="module" src="/peer.js"></script>`, bundle };
}

export const BLOCK = '<div style="height: 100vh"></div>';
export const CANVAS = '<canvas style="display: block"></canvas>';
export const paper = peer('Paper mesh gradient', 'paper.js', BLOCK);
export const raindrop = { ...peer('raindrop-fx', 'raindrop.js', CANVAS), usesPicture: true };
export const flat = peer('flat fill', 'flat.js', CANVAS);

/** Elements that tile the window, at one backing pixel to a CSS pixel. */
export function hero(name, attributes = '', { columns = 1, rows = 1 } = {}) {
  const size = `width: ${100 / columns}vw; height: ${100 / rows}vh; min-height: 0`;
  const tag = (seed) =>
    `<hero-shader ${attributes} ${seed ? `seed="${seed}"` : ''} pixel-ratio="1" style="${size}"></hero-shader>`;
  const tags = Array.from({ length: columns * rows }, (_, index) => tag(index));
  const body = `<div style="display: flex; flex-wrap: wrap">${tags.join('')}</div>`;
  return { name, body, usesPicture: attributes.includes('night.jpg') };
}

/** The first of `ours` as the build in `--against` draws it, in a list that is empty without one. */
export const otherBuild = ({ against }, [first]) =>
  against ? [{ ...first, name: 'the other build', routes: { '/node_modules/hero-shader/': { folder: against } } }] : [];

let night;
export async function nightPicture(browser) {
  if (night) return night;
  const page = await browser.newPage();
  night = Buffer.from(await page.evaluate(paintNight), 'base64');
  await page.close();
  return night;
}

/** Loads a contender in a window of its own, as one in a background tab would stop drawing. */
export async function load(browser, contender, { manualFrames = true, ...options } = {}) {
  const context = await browser.createBrowserContext();
  const page = await openPage(context, contender.body, {
    ...(contender.size ?? HD),
    ...options,
    manualFrames,
    countGl: contender.countGl,
    script: !contender.bundle,
    init: installInstruments,
    // Isolation sharpens performance.now() from 100 µs to 5 µs.
    headers: { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' },
    routes: {
      ...contender.routes,
      '/peer.js': contender.bundle?.().outputFiles[0].text,
      '/night.jpg': contender.usesPicture ? await nightPicture(browser) : undefined,
    },
  });
  page.once('close', () => context.close().catch(() => {}));
  return page;
}

/** Loads a contender and draws until its programs are compiled and its pictures have arrived. */
export async function start(browser, contender) {
  const page = await load(browser, contender);
  if (!contender.bundle) await page.ready();
  if (contender.change) {
    await page.$eval(
      'hero-shader',
      async (hero, change) => {
        await Object.assign(hero, change).step(0);
      },
      contender.change,
    );
  }
  // A scene may draw before its maps arrive, and costs less without them.
  await page.waitForNetworkIdle({ idleTime: 100 });
  await page.evaluate(async () => {
    await window.started;
    window.warmUp?.();
    await probe.realFrame();
    await probe.stepFrames(2);
  });
  const { errors, heroErrors } = await page.log();
  const [problem] = [...errors, ...heroErrors.map(({ message }) => message)];
  if (problem) throw new Error(`${contender.name}: ${problem}`);
  return page;
}
