// Paints an element's fallback at once, and again as the chunks that know more arrive.
// A chunk that cannot be fetched is left for the engine to report.
import { pageIsCalm } from '../loading/calm.ts';
import { fetchChunk } from '../loading/fetch-chunk.ts';
import type { Shell } from '../shell/shell.ts';
import type { Source } from '../shell/source.ts';
import { PHOTO_SCENE } from '../catalogue/manifest.ts';
import { showEntrance } from '../shell/entrance.ts';
import styles from '../shell/styles.css';
import { isSimulated } from '../loading/support.ts';

const lastTurns = new WeakMap<Shell, object>();

function paint(shell: Shell, scene: string): void {
  shell.fallback.paint(scene);
  const contrast = shell.fallback.setting('contrast');
  if (!shell.hasBeenNear || (contrast === undefined && !shell.fallback.element.querySelector('canvas'))) return;
  Promise.all([fetchChunk(() => import('../contrast/fallback.ts')), pageIsCalm()])
    .then(([{ guardFallback }]) => guardFallback(shell))
    .catch(() => {});
}

const showsScene = ({ sceneName, host }: Source, index: number): boolean =>
  sceneName !== undefined && (!index || getComputedStyle(host).display !== 'none');

export function dressFallback(shell: Shell): void {
  const { fallback, box } = shell;
  if (!box) {
    if (!isSimulated())
      import('./old-browser.ts').then(({ dressPlainly }) => dressPlainly(shell, styles)).catch(() => {});
    return;
  }
  const shown = [shell, ...shell.layers].filter(showsScene);
  const [bottom] = shown;
  // With nothing to stand in for, the fallback is as clear as a photograph's.
  const sceneName = bottom?.sceneName ?? PHOTO_SCENE;
  fallback.layer = bottom === shell ? undefined : bottom?.attributes;
  fallback.awaitsEntrance = !shell.hasGivenUp && !shell.attributes.isOn('paused');
  for (const source of [shell, ...shell.layers]) showEntrance(source, fallback.awaitsEntrance);
  const turn = {};
  lastTurns.set(shell, turn);
  if (!sceneName) fallback.placeholder = undefined;
  paint(shell, sceneName);
  if (!sceneName || !shell.hasBeenNear) return;
  fetchChunk(() => import('./placeholder.ts'))
    .then(({ fetchAhead, loadPlaceholder }) => {
      fetchAhead(shell, shown);
      return loadPlaceholder(shell, sceneName, fallback.setting('preset')?.toLowerCase());
    })
    .then((placeholder) => {
      if (lastTurns.get(shell) !== turn) return;
      fallback.placeholder = placeholder;
      paint(shell, sceneName);
    })
    .catch(() => {});
}
