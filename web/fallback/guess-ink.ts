// A first guess at the text's colour, for the paint that comes before the code that measures the text has been fetched.
import type { Attributes } from '../dom/attributes.ts';
import type { ColorProbe } from '../color/colors.ts';
import { isDarkInk } from '../color/ink.ts';
import { NOT_CONTENT } from '../dom/tree.ts';

const HEADINGS = 'h1,h2,h3';

export function guessInk(host: Element, attributes: Attributes, probe: ColorProbe): 'dark' | 'light' | 'none' {
  const isBackground = /absolute|fixed/.test(getComputedStyle(host).position);
  const text =
    host.querySelector(HEADINGS) ??
    host.querySelector(`:not(${NOT_CONTENT})`) ??
    (isBackground ? host.parentElement?.querySelector(HEADINGS) : null);
  const ink = text && attributes.text('text') !== 'none' && probe.resolve(getComputedStyle(text).color);
  return !ink ? 'none' : isDarkInk(ink) ? 'dark' : 'light';
}
