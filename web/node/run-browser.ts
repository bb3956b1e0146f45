// Runs a headless browser in a profile of its own, and leaves neither behind.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { screenshotter } from './screenshot.ts';

const CLOSING_SECONDS = 5;

const FLAGS = [
  '--headless',
  '--hide-scrollbars',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  // For a build machine with no GPU.
  '--enable-unsafe-swiftshader',
  // Otherwise it waits at a dialog of macOS's keychain, or of a Linux desktop's.
  '--use-mock-keychain',
  '--password-store=basic',
  // Otherwise, in an administrator's shell on Windows, it starts a second browser and exits.
  '--do-not-de-elevate',
  // Screenshots go through this pipe. The browser quits when it closes, as it does even if this process is killed.
  '--remote-debugging-pipe',
  // Chrome does not start as root with its sandbox on, and containers run as root.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

export interface RunningBrowser {
  /** Resolves once all its processes have gone, or if it could not be started. */
  stopped: Promise<unknown>;
  screenshot: ReturnType<typeof screenshotter>;
  close(): Promise<void>;
}

export async function runBrowser(path: string, parameters: string[]): Promise<RunningBrowser> {
  const profile = await mkdtemp(join(tmpdir(), 'hero-shader-'));
  // Its own children inherit stderr, so that closes with the last of them.
  const browser = spawn(path, [...FLAGS, `--user-data-dir=${profile}`, ...parameters], {
    stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'],
  });
  const [, , log, commands, replies] = browser.stdio;
  log!.resume();
  // A browser that has gone is reported as that.
  for (const pipe of [commands, replies]) pipe!.on('error', () => {});
  const stopped = once(browser, 'close').catch(() => {});
  const force = (): void => {
    browser.kill('SIGKILL');
    for (const pipe of browser.stdio) pipe?.destroy();
  };
  return {
    stopped,
    screenshot: screenshotter(commands as Writable, replies as Readable),
    async close() {
      commands!.destroy();
      const impatience = setTimeout(force, CLOSING_SECONDS * 1000);
      await stopped;
      clearTimeout(impatience);
      await rm(profile, { recursive: true, force: true, maxRetries: 10 });
    },
  };
}
