import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';

const TYPES = {
  '': 'text/html; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.mjs': 'text/javascript; charset=utf-8',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.webp': 'image/webp',
  '.webm': 'video/webm',
  '.mp4': 'video/mp4',
};

function fromFile(path) {
  const found = statSync(path, { throwIfNoEntry: false });
  if (found?.isDirectory()) return fromFile(join(path, 'index.html'));
  return found && { body: readFileSync(path), type: TYPES[extname(path)] ?? 'application/octet-stream' };
}

async function findReply(routes, request, path) {
  const matching = Object.keys(routes).filter((key) => key === path || (key.endsWith('/') && path.startsWith(key)));
  for (const key of matching.sort((a, b) => b.length - a.length)) {
    const route = typeof routes[key] === 'function' ? await routes[key](request) : routes[key];
    if (route === undefined) continue;
    if (typeof route === 'string' || route instanceof Uint8Array) return { body: route };
    if (!route.file && !route.folder) return route;
    const file = fromFile(route.file ?? join(route.folder, path.slice(key.length)));
    if (file) return { ...file, ...route };
  }
  return { status: 404 };
}

/** By their contents, as compressing takes longer than sending. */
const compressed = new Map();

function compress(body) {
  const key = Buffer.from(body).toString('latin1');
  if (!compressed.has(key)) compressed.set(key, brotliCompressSync(body));
  return compressed.get(key);
}

/**
 * Serves `routes` (see harness.js) on loopback. A key that ends in a slash is a prefix, and the longest wins.
 * With `compresses`, it sends brotli, as a static host does.
 */
export async function serve(routes, { compresses = false } = {}) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, 'http://localhost').pathname;
    const { status = 200, type = TYPES[extname(path)], headers, body } = await findReply(routes, request, path);
    if (compresses && body) response.setHeader('content-encoding', 'br');
    response.writeHead(status, { 'content-type': type ?? 'text/plain', 'cache-control': 'no-store', ...headers });
    response.end(compresses && body ? compress(body) : body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
