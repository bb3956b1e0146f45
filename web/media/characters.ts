// Opens a `@texture` that is a set of characters: they are drawn side by side in the element's font, faintest first.
import { onlyIfNew, watchLayout } from '../layout/watch-layout.ts';
import { plainMedia } from './pixels.ts';
import type { Media, MediaRequest } from './types.ts';

const MAX_CHARACTERS = 64;
/** A character's slot, in texels. Shaders tell the count from this shape. */
const [WIDTH, HEIGHT] = [60, 100];
const FONT_SIZE = 92;

/** Each once, as a reader would count them: an accent or a joined emoji is not taken apart. */
function charactersIn(text: string, report: MediaRequest['report']): string[] {
  const found = new Set<string>();
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    if (!segment.trim() || found.has(segment)) continue;
    if (found.size === MAX_CHARACTERS) {
      report(`it takes up to ${MAX_CHARACTERS} different characters. The rest are left out.`, 'invalid-value');
      break;
    }
    found.add(segment);
  }
  return [...found];
}

function drawRow(context: CanvasRenderingContext2D, characters: string[]): void {
  // Capitals sit a little above the middle, which leaves room for descenders.
  const baseline = 0.46 * HEIGHT + context.measureText('H').actualBoundingBoxAscent / 2;
  context.clearRect(0, 0, context.canvas.width, HEIGHT);
  characters.forEach((character, slot) => {
    context.save();
    // An italic would reach into the next slot.
    context.beginPath();
    context.rect(slot * WIDTH, 0, WIDTH, HEIGHT);
    context.clip();
    context.fillText(character, (slot + 0.5) * WIDTH, baseline, WIDTH);
    context.restore();
  });
}

/** By green as well as alpha, since an emoji brings colours of its own. */
function inkIn(context: CanvasRenderingContext2D, slot: number): number {
  const { data } = context.getImageData(slot * WIDTH, 0, WIDTH, HEIGHT);
  let ink = 0;
  for (let at = 0; at < data.length; at += 4) ink += data[at + 1]! * data[at + 3]!;
  return ink;
}

function drawSorted(context: CanvasRenderingContext2D, characters: string[]): void {
  drawRow(context, characters);
  const inks = new Map(characters.map((character, slot) => [character, inkIn(context, slot)]));
  const faintestFirst = [...characters].sort((a, b) => inks.get(a)! - inks.get(b)!);
  drawRow(context, faintestFirst);
}

export function open({ shell, owner, source, options, signal, changed, report }: MediaRequest): Media {
  const characters = charactersIn(`${source}`, report);
  if (characters.length === 0) throw new Error('it needs a character that is not a space.');
  const text = characters.join('');
  const canvas = Object.assign(document.createElement('canvas'), { width: characters.length * WIDTH, height: HEIGHT });
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  Object.assign(context, { fillStyle: '#fff', textAlign: 'center' });
  const media = plainMedia(canvas, canvas.width, HEIGHT, options);

  const draw = onlyIfNew(({ font, hasArrived }: { font: string; hasArrived: boolean; width: number }) => {
    drawSorted(context, characters);
    media.state.version!++;
    changed();
    // No text on the page may use this font, or this part of it. If it fails, the fallback stays.
    if (!hasArrived)
      document.fonts.load(font, text).then(
        () => media.refresh?.(),
        () => {},
      );
  });
  media.refresh = watchLayout(shell, signal, 'unscrolled', () => {
    const { fontStyle, fontWeight, fontFamily } = getComputedStyle(owner.host);
    const font = (context.font = `${fontStyle} ${fontWeight} ${FONT_SIZE}px ${fontFamily || 'monospace'}`);
    // The width tells of a font that a script has added ready loaded.
    draw({ font, hasArrived: document.fonts.check(font, text), width: context.measureText(text).width });
    return { read: new Set() };
  });
  return media;
}
