// Many themes keep only a colour's three channels in a variable, which is no colour until a function is put round it.
import { splitList } from '../color/colors.ts';
import type { Source } from '../shell/source.ts';

/** With or without an alpha. */
const CHANNELS = /^([\d.]+\w*%?)[\s,]+([\d.]+%?)[\s,]+([\d.]+\w*%?)(\s*[,/]\s*[\d.]+%?)?$/;

/** The start of the function that most likely fits. */
function functionFor(held: string): string | undefined {
  const [, first, second, third] = CHANNELS.exec(held.trim()) ?? [];
  if (!first) return undefined;
  if (second!.endsWith('%') && !first.endsWith('%')) return 'hsl(';
  if (+first > 1 || second!.endsWith('%') || !held.includes('.')) return 'rgb(';
  return +third! > 0 && +third! <= 1 ? 'color(srgb ' : 'oklch(';
}

/** A sentence to follow `message`, which refuses the attribute or custom property `name`. It may be empty. */
export function colorAdvice(message: string, name: string, { attributes, probe }: Source): string {
  if (!message.includes('CSS colour')) return '';
  const heldBy = (value: string): string => probe.computed('--list', value);
  const given = message.startsWith('--') ? heldBy(`var(--hero-${name})`) : (attributes.text(name) ?? '');
  for (const item of [...splitList(given.slice(0, 1024)), given]) {
    const start = functionFor(heldBy(item));
    if (start) return ` Three numbers are only a colour's channels: write ${start}${item}).`;
  }
  return '';
}
