// Makes one of the things that tests share. tests/suite.cmake says which test needs which.
import { resolve } from 'node:path';
import { writeManifest } from '../build/manifest.ts';
import { pack } from '../build/pack.ts';
import { ensureBrowser } from '../system/browsers.ts';
import { compile } from '../system/cmake.ts';
import { ensureMesa } from '../system/system.ts';

const STEPS: Record<string, () => unknown> = {
  // Here, as apt cannot run twice at once.
  manifest() {
    ensureMesa();
    writeManifest();
  },
  renderer: () => compile('native', 'hero-render'),
  sanitized: () => compile('sanitized', 'unit-tests'),
  tarball() {
    ensureBrowser('chromium');
    pack();
  },
  site: async () => (await import('../site/site.ts')).buildSite(resolve('build/site')),
};

await STEPS[process.argv[2]!]!();
