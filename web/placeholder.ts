// Fetches what a built-in scene says of its own fallback. That is in the scene's chunk, which so arrives ahead of the
// engine that will want it.
import scenes from '#placeholders';
import type { Placeholder } from './fallback.ts';
import { fetchChunk } from './fetch-chunk.ts';

/** Roughly where `composition="auto"` will put the gesture. */
function sideBesideText(host: Element): string | undefined {
  const heading = host.querySelector('h1,h2,h3');
  if (!heading) return undefined;
  const range = document.createRange();
  range.selectNodeContents(heading);
  const [text, box] = [range.getBoundingClientRect(), host.getBoundingClientRect()];
  if (box.height > box.width) return text.y + text.height / 2 - box.y > 0.6 * box.height ? 'top' : 'bottom';
  const offCentre = (text.x + text.width / 2 - box.x) / box.width - 0.5;
  return Math.abs(offCentre) < 0.06 ? 'bottom' : offCentre < 0 ? 'right' : 'left';
}

export async function loadPlaceholder(host: Element, scene: string, preset = ''): Promise<Placeholder | undefined> {
  if (!Object.hasOwn(scenes, scene)) return undefined;
  const { placeholders } = await fetchChunk(scenes[scene]!);
  const own = Object.hasOwn(placeholders, preset) ? placeholders[preset]! : {};
  const side = sideBesideText(host);
  // A preset's one colour replaces the scene's list of them.
  const placeholder = { composition: side, ...placeholders[''], ...(own.color && { colors: undefined }), ...own };
  // The first picture will wait for the measure of that text, so its code is fetched beside the engine and not after it.
  if (side && placeholder.composition === side) fetchChunk(() => import('./page/text-box.ts')).catch(() => {});
  return placeholder;
}
