// Fetches, beside the engine, the chunks that it is sure to ask for before the first picture. It would find them out
// one round trip after another. A failure is left for the engine to report.
import scenes from '#placeholders';
import { PHOTO_SCENE } from '../catalogue/manifest.ts';
import { fetchChunk } from '../loading/fetch-chunk.ts';
import type { Shell } from '../shell/shell.ts';
import type { Source } from '../shell/source.ts';

const FOR_LAYERS = [() => import('../layers/layers.ts'), () => import('#part/layer')];
const FOR_PHOTOGRAPHS = (): Promise<unknown> => import('../media/media.ts');

/** `shown` are the tag and those of its layers that show a scene. */
export function fetchAhead({ layers }: Shell, shown: Source[]): void {
  const names = shown.map(({ sceneName }) => sceneName!);
  const chunks: (() => Promise<unknown>)[] = [
    ...(layers[0] ? FOR_LAYERS : []),
    ...(names.includes(PHOTO_SCENE) ? [FOR_PHOTOGRAPHS] : []),
    ...names.filter((name) => Object.hasOwn(scenes, name)).map((name) => scenes[name]!),
  ];
  for (const load of chunks) fetchChunk(load).catch(() => {});
}
