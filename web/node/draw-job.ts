// Draws a tag in a headless browser. A server on loopback gives that the page, the package and the site's files.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, resolve } from 'node:path';
import { buffer, json, text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import type { Site } from './find-site.ts';
import { OWN_PATH, windowSize, type Job } from '../recorder/job.ts';
import { framePage, jobPage } from './job-page.ts';
import { runBrowser } from './run-browser.ts';

const PATIENCE_SECONDS = 180;
const DIST = fileURLToPath(new URL('..', import.meta.url));
/** A browser finds out for itself what any other file is. */
const TYPES: Record<string, string> = {
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};
/** What a browser says that it wants a file for, if the page's look may depend on it. */
const STYLING = ['style', 'font', 'script'];
/** A development server compiles these. As they are, a browser would apply a part of one, or none. */
const NEEDS_BUILD = /\.(s[ac]ss|less|styl|[jt]sx|ts)$/i;

const HTML = { 'content-type': 'text/html; charset=utf-8' };

function fileFor(url: string, root: string): string {
  // Joining to "/" first drops every ".." that would lead out of the folder.
  const path = join('/', decodeURIComponent(url.split('?')[0]!));
  return url.startsWith(OWN_PATH) ? join(DIST, path.slice(OWN_PATH.length)) : join(root, path);
}

/** It emits `progress` and `screenshot`, and then `file` or `error`. Only the browser that has opened `/?KEY` is answered. */
function jobServer(job: Job, { root, pagePath }: Site, key: string): Server {
  const server = createServer(async ({ url = '/', headers }, response) => {
    if (url === `/?${key}`) {
      response.writeHead(200, { ...HTML, 'set-cookie': `poster=${key}` });
      return response.end(framePage(job, pagePath));
    }
    const isForStyling = STYLING.includes(`${headers['sec-fetch-dest']}`);
    try {
      if (!headers.cookie?.includes(key)) return response.writeHead(403).end();
      if (url === pagePath) return response.writeHead(200, HTML).end(jobPage(job));
      if (url === `${OWN_PATH}file`) return server.emit('file', await buffer(response.req));
      if (url === `${OWN_PATH}screenshot`) return server.emit('screenshot', await json(response.req), response);
      if (url === `${OWN_PATH}progress`) {
        server.emit('progress', await text(response.req));
        return response.end();
      }
      if (url === `${OWN_PATH}problem`) return server.emit('error', new Error(await text(response.req)));
      const file = fileFor(url, root);
      if (isForStyling && NEEDS_BUILD.test(file)) {
        return server.emit('error', new Error(`The page loads ${url}, which needs a build. Give the built page.`));
      }
      const body = await readFile(file);
      const type = TYPES[extname(file).toLowerCase()];
      return response.writeHead(200, type ? { 'content-type': type } : {}).end(body);
    } catch {
      if (isForStyling) {
        console.error(`${url} is not in ${resolve(root)}. If that is not the site's top folder, give --root.`);
      }
      return response.writeHead(404).end();
    }
  });
  return server;
}

function windowFlags(job: Job): string[] {
  // A picture that is smaller than the page is still laid out as on an ordinary screen.
  const screenRatio = Math.min(Math.max(job.ratio, 1), 4);
  return [`--window-size=${windowSize(job).map(Math.ceil)}`, `--force-device-scale-factor=${screenRatio}`];
}

/** Rejects with an Error that names the cause, and only once the browser and its profile have gone. */
export async function drawJob(
  job: Job,
  site: Site,
  browserPath: string,
  stop: AbortSignal,
  progress: (text: string) => void,
): Promise<Buffer> {
  const key = randomUUID();
  const server = jobServer(job, site, key);
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const browser = await runBrowser(browserPath, [...windowFlags(job), `${origin}?${key}`]);
  const fail = (error: unknown): boolean => server.listenerCount('error') > 0 && server.emit('error', error);
  const silence = new Error(`The browser at ${browserPath} drew nothing in ${PATIENCE_SECONDS} seconds.`);
  const patience = setTimeout(fail, PATIENCE_SECONDS * 1000, silence);
  server.on('progress', progress).on('progress', () => patience.refresh());
  server.on('screenshot', (clip, response) => browser.screenshot(origin, clip).then((png) => response.end(png), fail));
  try {
    const [file] = await Promise.race([
      once(server, 'file', { signal: stop }),
      browser.stopped.then(() => {
        throw new Error(`The browser at ${browserPath} stopped before it had finished.`);
      }),
    ]);
    return file;
  } finally {
    clearTimeout(patience);
    server.close();
    server.closeAllConnections();
    await browser.close();
  }
}
