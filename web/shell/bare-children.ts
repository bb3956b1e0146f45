// Keeps children that the page has not laid out clear of the picture's edge. style.css does the like before the script.
import { NOT_CONTENT } from '../dom/tree.ts';

const LAYOUT_STYLE = /margin|padding|position|display|(^|[\s;]|min-)height/i;

/** A class on one of these is often for its font alone. On a wrapper it may give a height, which a padding would undo. */
const TEXT = 'h1,h2,h3,p,a,span,button';

function isLaidOut(child: Element): boolean {
  if (child.matches(NOT_CONTENT)) return false;
  const isPlacedByClass =
    child.matches('[class]') && (!child.matches(TEXT) || getComputedStyle(child).textAlign === 'center');
  return isPlacedByClass || LAYOUT_STYLE.test(child.getAttribute('style')!);
}

function isPlain(element: Element): boolean {
  const { display, paddingLeft } = getComputedStyle(element);
  return /^(block|inline|flow-root)$/.test(display) && paddingLeft === '0px';
}

/** A style sheet may place it by its tag's name. */
function liesAtEdge(element: Element, host: Element): boolean {
  if (element === host) return isPlain(host);
  const { position, marginLeft } = getComputedStyle(element);
  return isPlain(element) && position === 'static' && marginLeft === '0px' && liesAtEdge(element.parentElement!, host);
}

/** The padding for the slot. It is not the tag's own, which a CSS reset would take off. */
export function paddingOfBareChildren(host: Element): string {
  if ([...host.children].some(isLaidOut) || !liesAtEdge(host.querySelector('h1,h2,h3,p') ?? host, host)) return '';
  // A low banner has no height to spare.
  return `${host.clientWidth > 4 * host.clientHeight ? 0 : '5%'} clamp(7%,40px,10%)`;
}
