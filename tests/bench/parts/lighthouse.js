import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { installPackages } from '../../../scripts/system/install.ts';
import { closeBrowser } from '../../browser/support/launch.js';
import { serve } from '../../browser/support/server.js';
import { median } from '../measure.js';
import { describeRenderer } from '../renderer.js';

const ENTRY = '/hero-shader/hero-shader.js';

/** The demo's front page, and the same page with an empty script in the package's place. */
export async function lighthouse(run) {
  installPackages('tests/bench');
  const { default: audit, desktopConfig } = await import('lighthouse');
  const { buildSite, siteFolder } = await import('../../../scripts/site/site.ts');
  await buildSite();
  if (!existsSync(join(siteFolder, ENTRY))) throw new Error(`The site has no ${ENTRY} to leave out.`);
  const site = (routes) => serve({ '/': { folder: siteFolder }, ...routes }, { compresses: true });
  const servers = {
    'with the element': await site(),
    ...(run.against && {
      'with the other build': await site({ '/hero-shader/': { folder: join(run.against, 'dist') } }),
    }),
    'without the element': await site({ [ENTRY]: '' }),
  };

  async function measure(server, config) {
    const browser = await run.launch();
    await describeRenderer(browser);
    const flags = { port: Number(new URL(browser.wsEndpoint()).port), onlyCategories: ['performance'] };
    const { lhr } = await audit(`${server.origin}/index.html`, flags, config).finally(() => closeBrowser(browser));
    if (lhr.runtimeError) throw new Error(lhr.runtimeError.message);
    return lhr;
  }

  // A server compresses a file when it is first asked for, which must not count.
  for (const server of Object.values(servers)) await measure(server, desktopConfig);
  const rows = [];
  for (const [preset, config] of Object.entries({ mobile: undefined, desktop: desktopConfig })) {
    const reports = Object.fromEntries(Object.keys(servers).map((name) => [name, []]));
    for (let round = 0; round < Math.ceil(run.rounds / 3); round++) {
      for (const [name, server] of Object.entries(servers)) reports[name].push(await measure(server, config));
    }
    for (const [name, results] of Object.entries(reports)) {
      const metric = (id) => median(results.map(({ audits }) => audits[id].numericValue));
      rows.push({
        page: `${preset}, ${name}`,
        score: median(results.map(({ categories }) => Math.round(100 * categories.performance.score))),
        'largest paint, ms': metric('largest-contentful-paint').toFixed(0),
        'speed index, ms': metric('speed-index').toFixed(0),
        'blocking time, ms': metric('total-blocking-time').toFixed(0),
        'layout shift': metric('cumulative-layout-shift').toFixed(3),
      });
    }
  }
  for (const server of Object.values(servers)) server.close();
  return rows;
}
