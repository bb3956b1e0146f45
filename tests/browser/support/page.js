/* global probe */
import { setTimeout as sleep } from 'node:timers/promises';
import { pack, packageFolder } from '../../../scripts/build/pack.ts';
import { crop, decodePng } from './pixels.js';
import { installProbe } from './probe.js';
import { serve } from './server.js';

const PACKAGE_PATH = '/node_modules/hero-shader/';
export const ENTRY = `${PACKAGE_PATH}dist/hero-shader.js`;

// Long enough for software GL on a busy machine: it only turns a hang into a failure.
const PATIENCE_MS = 60_000;

function helpers(page) {
  return {
    ready: (selector = 'hero-shader') => page.evaluate((selector) => probe.ready(selector), selector),
    stepFrames: (count = 1, ms = 1000 / 60) => page.evaluate((count, ms) => probe.stepFrames(count, ms), count, ms),
    log: () => page.evaluate(() => probe.log),
    counts: () => page.evaluate(() => probe.counts()),

    async until(condition, ...parameters) {
      for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(20)) {
        const result = await page.evaluate(condition, ...parameters);
        if (result) return result;
      }
      throw new Error(`Never true: ${condition}, given ${JSON.stringify(parameters)}`);
    },

    async picture(selector) {
      const whole = decodePng(await page.screenshot({ captureBeyondViewport: false }));
      if (!selector) return whole;
      const box = await page.evaluate((selector) => {
        const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
        return [x, y, width, height].map((length) => length * devicePixelRatio);
      }, selector);
      return crop(whole, ...box);
    },
  };
}

/** The page that harness.js describes, for use outside a test too. `dispose()` closes it and its servers. */
export async function openPage(browser, body, options = {}) {
  const { width = 400, height = 300, ratio = 1, head = '', script = true, path = '/test.html' } = options;
  const { manualFrames, countGl, init = () => {}, headers, compresses } = options;
  if (!process.env.HERO_PACKAGE) pack();
  const folder = process.env.HERO_PACKAGE ?? packageFolder;

  // The text of a method is no expression.
  const initText = `${init}`.replace(/^init\(/, 'function (');
  const preamble = `(${installProbe})(${JSON.stringify({ manualFrames, countGl })});\n(${initText})();`;
  const routes = {
    [PACKAGE_PATH]: { folder, headers: { 'access-control-allow-origin': '*' } },
    '/favicon.ico': { status: 204 },
    '/preamble.js': preamble,
    // A file, as a content security policy would refuse an inline style.
    '/reset.css': 'body { margin: 0 }',
    '/test.html': () => ({ body: markup.replaceAll('{{other}}', other.origin), headers }),
    ...options.routes,
  };
  const [own, other] = [await serve(routes, { compresses }), await serve(routes)];
  const page = await browser.newPage();
  const markup = `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Test</title>
<meta name="viewport" content="width=device-width"><link rel="stylesheet" href="/reset.css">
${page.evaluateOnNewDocument ? '' : '<script src="/preamble.js"></script>'}
${script ? `<script type="module" src="${ENTRY}"></script>` : ''}${head}</head><body>${body}</body></html>`;

  Object.assign(page, helpers(page), {
    origin: own.origin,
    otherOrigin: other.origin,
    requests: [],
    async dispose() {
      own.close();
      other.close();
      if (!page.isClosed()) await page.close();
    },
  });
  try {
    page.on?.('request', (request) => page.requests.push(request.url()));
    await page.evaluateOnNewDocument?.(preamble);
    await page.setViewport({ width, height, deviceScaleFactor: ratio });
    await options.before?.(page);
    await page.goto(new URL(path, own.origin).href, { timeout: PATIENCE_MS });
  } catch (error) {
    await page.dispose();
    throw error;
  }
  return page;
}
