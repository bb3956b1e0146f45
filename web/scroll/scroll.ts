// Reports how far an element has scrolled through, from 0 to 1 over as much of that as the page allows.
import type { Shell } from '../shell/shell.ts';
import { isFixed, scrollOf, type Scroll } from './scrollers.ts';
import { ancestorsOf } from '../dom/tree.ts';

/** `chain` is the element and its ancestors. */
function progressOf(chain: Element[], { inside, scrolled, range, top, height }: Scroll, isStill: boolean): number {
  let [start, end] = [0, range];
  if (!isStill) {
    // A sticky element stands still while its parent scrolls through.
    const moving = chain[inside.findLastIndex((each) => getComputedStyle(each).position === 'sticky') + 1]!;
    const box = moving.getBoundingClientRect();
    const offset = box.top + scrolled - top;
    start = Math.max(start, offset - height);
    end = Math.min(end, offset + box.height);
  }
  return end > start ? Math.min(Math.max((scrolled - start) / (end - start), 0), 1) : 0;
}

const chainOf = (element: Element): Element[] => [element, ...ancestorsOf(element)];

const isInTransition = (element: Element): boolean =>
  element.getAnimations().some((each) => 'transitionProperty' in each && each.playState === 'running');

/** `report` also gets how far the page has scrolled, in heights of its screen. */
export function watchScroll(
  { host }: Shell,
  signal: AbortSignal,
  report: (progress: number, screens: number) => void,
): void {
  const page = host.ownerDocument;
  const options = { signal, passive: true, capture: true };
  // A library that scrolls by a transform raises no event: it writes a style, or starts a transition.
  const styles = new MutationObserver(measure);
  let last = '';
  let frameRequest = 0;

  function measure(): void {
    if (signal.aborted) return;
    const own = chainOf(host);
    let chain = own;
    let scroll = scrollOf(chain);
    const isStill = scroll.inside.some(isFixed);
    // A fixed background may lie beside what scrolls, and not in it.
    const content =
      isStill && !scroll.range && page.elementFromPoint(page.documentElement.clientWidth / 2, scroll.height / 2);
    if (content) scroll = scrollOf((chain = chainOf(content)), true);
    const progress = progressOf(own, scroll, isStill);

    styles.disconnect();
    for (const element of chain) {
      styles.observe(element, { attributeFilter: ['style', 'class'] });
      element.getRootNode().addEventListener('scroll', measure, options);
    }
    if (chain.some(isInTransition)) frameRequest ||= requestAnimationFrame(() => ((frameRequest = 0), measure()));
    const screens = scroll.scrolled / scroll.height || 0;
    const present = `${progress} ${screens}`;
    if (present !== last) report(progress, screens);
    last = present;
  }

  page.defaultView?.addEventListener('resize', measure, options);
  signal.addEventListener('abort', () => styles.disconnect());
  measure();
}
