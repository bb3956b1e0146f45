// Runs `npx hero-shader` from the packed tarball, in a folder that goes with the test file.
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after } from 'node:test';
import { findBrowser } from '../../../scripts/system/browsers.ts';
import { pack, packageFolder } from '../harness.js';

pack();
const { bin } = JSON.parse(readFileSync(join(packageFolder, 'package.json'), 'utf8'));
export const folder = mkdtempSync(join(tmpdir(), 'hero files '));
after(() => rmSync(folder, { recursive: true }));
export const usualEnv = { ...process.env, CHROME_PATH: findBrowser('chromium') };

/** `run` resolves to the command's message if it fails, and otherwise to ''. */
export function command(name) {
  const start = (parameters, env, done) =>
    execFile(
      process.execPath,
      [join(packageFolder, bin['hero-shader']), name, ...parameters],
      { cwd: folder, env, timeout: 180_000 },
      done,
    );
  const run = (parameters, env = usualEnv) =>
    new Promise((resolve) => start(parameters, env, (error, _, message) => resolve(error ? message : '')));
  return { start, run };
}

export function save(files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}
