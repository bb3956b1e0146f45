// Still images. All elements that show one share its request and its pixels, which go with the last of them.
import { fetchChunk } from '../loading/fetch-chunk.ts';
import { fromBitmap, fromImage, type Still } from './decode.ts';
import { loadImage, sample } from './load.ts';
import type { MediaRequest } from './types.ts';

interface Shared {
  still: Promise<Still | undefined>;
  users: number;
  stop: AbortController;
}

const shared = new Map<string, Shared>();

export function share(
  key: string,
  { options, signal }: MediaRequest,
  load: (signal: AbortSignal) => Promise<Still | undefined>,
): Promise<Still | undefined> {
  signal.throwIfAborted();
  key += JSON.stringify(options);
  const stop = new AbortController();
  const entry = shared.get(key) ?? { still: load(stop.signal), users: 0, stop };
  const forget = (): unknown => shared.get(key) === entry && shared.delete(key);
  shared.set(key, entry);
  entry.users++;
  signal.addEventListener('abort', () => {
    if (--entry.users > 0) return;
    entry.stop.abort();
    forget();
  });
  // One that has failed is tried again by the next element that asks.
  entry.still.then((still) => still ?? forget(), forget);
  return entry.still;
}

export function openStill(url: string, request: MediaRequest): Promise<Still | undefined> {
  const { child } = request.owner.slotted;
  const slotted = child instanceof HTMLImageElement && child.currentSrc === url ? child : undefined;
  return share(new URL(url, document.baseURI).href, request, async (signal) => {
    // Asked for just as the child asked, it comes from the browser's memory, even if its URL has been revoked.
    const same = slotted && (await loadImage(url, slotted.crossOrigin, signal));
    const image = same && sample(same) ? same : await loadImage(url, 'anonymous', signal);
    return image && fromImage(image, request.options, signal);
  });
}

const bundledNumbers = new Map<unknown, number>();

export function openBundled(load: NonNullable<MediaRequest['bundled']>, request: MediaRequest): Promise<Still> {
  const { options } = request;
  if (!bundledNumbers.has(load)) bundledNumbers.set(load, bundledNumbers.size);
  return share(`${bundledNumbers.get(load)}`, request, async (signal) => {
    // Decoded from bytes, as a content security policy may forbid data: and blob: URLs.
    const file = new Blob([(await fetchChunk(load)).default]);
    const bitmap = await createImageBitmap(file, options.flips ? { imageOrientation: 'flipY' } : {});
    return fromBitmap(bitmap, options, signal);
  }) as Promise<Still>;
}
