// Makes what shows before the picture look like the start of an entrance, so that its end does not flash first.
import type { Source } from './source.ts';

const ENTRANCE = /\son\s+enter\b/i;

export const hasEntrance = ({ attributes }: Source): boolean => attributes.texts.some((text) => ENTRANCE.test(text));

/** Where a number starts, if it has an entrance. */
function startOf({ attributes }: Source, name: string): number | undefined {
  const text = attributes.text(name) ?? '';
  return ENTRANCE.test(text) ? parseFloat(text) / (/^\S+%/.test(text) ? 100 : 1) : undefined;
}

/** CSS cannot draw an effect, so a blur stands in for any of them. styles.css applies these. */
export function showEntrance(source: Source, isComing: boolean): void {
  const enters = isComing && hasEntrance(source);
  const blur = source.attributes.text('effects') ? (startOf(source, 'blur-radius') ?? 24) / 2 : 0;
  const style = {
    filter: enters ? `blur(${blur}px) opacity(${startOf(source, 'opacity') ?? 1})` : '',
    scale: enters ? `${Math.max(startOf(source, 'zoom') ?? 1, blur ? 1.05 : 1)}` : '',
  };
  for (const element of [source.slotted.element, source.picture]) {
    for (const [name, value] of Object.entries(style)) element.style.setProperty(`--hero_${name}`, value);
  }
}
