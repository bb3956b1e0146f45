/* global instruments, probe */
import { brotliCompressSync } from 'node:zlib';
import { closeBrowser } from '../../browser/support/launch.js';
import { flat, hero, load, otherBuild, paper, raindrop } from '../contenders.js';
import { median, pairedRatio, sum } from '../measure.js';
import { describeRenderer } from '../renderer.js';

async function scriptBytes(page) {
  const urls = page.requests.filter((url) => url.endsWith('.js'));
  return sum(await Promise.all(urls.map(async (url) => brotliCompressSync(await (await fetch(url)).bytes()).length)));
}

/** Each sample has a new browser, so that no compiled shader or script is reused. */
export async function startup(run, network = {}) {
  const ours = run.tags.map((attributes) => hero(attributes || 'default', attributes));
  const contenders = [...ours, ...otherBuild(run, ours), paper, raindrop, flat];
  const times = contenders.map(() => []);
  const wholeTimes = contenders.map(() => []);
  const bytes = [];
  // The server compresses a file when it is first asked for, which must not count.
  for (const contender of network.compresses ? contenders : []) {
    const page = await load(run.browser, contender, { compresses: true, manualFrames: false });
    if (!contender.bundle) await page.ready();
    await page.dispose();
  }
  for (let round = 0; round < Math.ceil(run.rounds / 3); round++) {
    for (const [index, contender] of contenders.entries()) {
      const browser = await run.launch();
      // A visitor's browser has its GPU process up already.
      await describeRenderer(browser);
      const page = await load(browser, contender, { ...network, manualFrames: false });
      times[index].push(await page.evaluate(() => instruments.firstFrame));
      if (!contender.bundle) wholeTimes[index].push(await page.evaluate(() => probe.ready().then(probe.realNow)));
      bytes[index] ??= await scriptBytes(page);
      await page.dispose();
      await closeBrowser(browser);
    }
  }
  return contenders.map(({ name }, index) => ({
    contender: name,
    'ms to first frame': median(times[index]).toFixed(0),
    '× Paper': pairedRatio(times[index], times[contenders.indexOf(paper)]).toFixed(2),
    'ms to ready': median(wholeTimes[index])?.toFixed(0) ?? '',
    'script, kB brotli': (bytes[index] / 1000).toFixed(1),
  }));
}

/** Lighthouse's slow 4G: a round trip of 150 ms, and 1.6 Mbit/s. */
const SLOW_4G = { latency: 150, download: 200_000, upload: 90_000 };

export const throttled = (run) =>
  startup(run, { compresses: true, before: (page) => page.emulateNetworkConditions(SLOW_4G) });
