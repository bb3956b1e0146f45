// Fetches what a built-in scene says of its own fallback, and the code that measures the text. The first picture waits
// for both, which so arrive ahead of the engine that will want them.
import type { TextBox } from '#boundary';
import scenes from '#placeholders';
import { CLEAR_SCENES } from '../catalogue/manifest.ts';
import type { Placeholder } from '../fallback/fallback.ts';
import { fetchChunk } from '../loading/fetch-chunk.ts';
import type { Shell } from '../shell/shell.ts';

export { fetchAhead } from './fetch-ahead.ts';

/** Roughly where `composition="auto"` will put the gesture. */
function sideBeside({ left, top, right, bottom }: TextBox, { clientWidth, clientHeight }: Element): string {
  if (clientHeight > clientWidth) return top + bottom > 1.2 ? 'top' : 'bottom';
  const offCentre = (left + right - 1) / 2;
  return Math.abs(offCentre) < 0.06 ? 'bottom' : offCentre < 0 ? 'right' : 'left';
}

async function describeText(shell: Shell): Promise<Placeholder> {
  const { measureTextBox } = await fetchChunk(() => import('../text/text-box.ts'));
  const box = measureTextBox(shell);
  return box ? { composition: sideBeside(box, shell.picture), ink: box.isDark ? 'dark' : 'light' } : { ink: 'none' };
}

export async function loadPlaceholder(shell: Shell, scene: string, preset = ''): Promise<Placeholder | undefined> {
  if (!Object.hasOwn(scenes, scene)) return undefined;
  // A photograph is its own placeholder.
  const ignoresText = CLEAR_SCENES.includes(scene) || shell.textSelector === 'none';
  const [{ placeholders }, text] = await Promise.all([
    fetchChunk(scenes[scene]!),
    ignoresText ? { ink: 'none' } : describeText(shell).catch(() => ({})),
  ]);
  const own = Object.hasOwn(placeholders, preset) ? placeholders[preset]! : {};
  // A preset's one colour replaces the scene's list of them.
  return { ...text, ...placeholders[''], ...(own.color && { colors: undefined }), ...own };
}
