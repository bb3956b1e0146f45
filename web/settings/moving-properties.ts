// Only a registered custom property moves smoothly. But registering holds for the whole document: it gives the property a
// value everywhere, which takes the place of the default in the page's own `var(--hero-color, navy)`, and it makes the
// browser drop what does not fit SYNTAX. So a property is registered only once the page animates it on an element.
import { splitList, type ColorProbe } from '../color/colors.ts';
import { UNSET } from '../dom/attributes.ts';
import { ancestorsOf } from '../dom/tree.ts';
import type { Source } from '../shell/source.ts';
import { maySet } from './keyframes.ts';

/** Registered like the others, to try a value on. */
const TRIAL = '--hero_';
const SYNTAX =
  '<number>|<percentage>|<angle>|<resolution>|<length>|<color>|<number>+|<number>#|<percentage>+|<color>+|<color>#|<custom-ident>+';
const registries = new WeakMap<Document, Set<string>>();

function register(name: string, { defaultView }: Document): void {
  try {
    defaultView!.CSS.registerProperty({ name, syntax: SYNTAX, inherits: true, initialValue: UNSET });
  } catch {
    // A script has registered it already.
  }
}

/** As a registered property would hold it; UNSET if it could not. */
function onTrial(given: string, probe: ColorProbe): string {
  register(TRIAL, probe.element.ownerDocument);
  return probe.computed(TRIAL, given);
}

/** With any calc() worked out. A colour is left as it is, since what it stands for may change. */
export function workedOut(given: string, probe: ColorProbe): string {
  const text = /\(|\d[a-z]/.test(given) && !given.includes('#') ? onTrial(given, probe) : UNSET;
  return text === UNSET || text.includes('(') ? given : text;
}

const animationsOver = (host: Element): Animation[] =>
  [host, ...ancestorsOf(host)].flatMap((element) => element.getAnimations());

/** Whether keyframes are moving a `--hero-` property of `host`, by the clock or else by scrolling. */
export const isAnimated = (host: Element, byClock: boolean): boolean =>
  registries.has(host.ownerDocument) &&
  animationsOver(host).some(
    (animation) =>
      animation.playState === 'running' &&
      (animation.timeline === host.ownerDocument.timeline) === byClock &&
      maySet(animation, /--hero-/),
  );

/** The timing of the transition that `element` has for `name`, which may be `all`. */
function transitionOf(element: Element, name: string): KeyframeAnimationOptions | undefined {
  const style = getComputedStyle(element);
  const index = style.transitionProperty.split(', ').lastIndexOf(name);
  if (index < 0) return undefined;
  const [duration, delay, easing] = [style.transitionDuration, style.transitionDelay, style.transitionTimingFunction]
    .map(splitList)
    .map((list) => list[index % list.length]!);
  const timing = { duration: 1000 * parseFloat(duration!), delay: 1000 * parseFloat(delay!), easing };
  return timing.duration ? { ...timing, fill: 'backwards' } : undefined;
}

/** Registers those custom properties that a transition or keyframes would move. Each comes with its last value. */
export function letMove(properties: [name: string, last: string][], { host, picture, probe }: Source): void {
  const page = host.ownerDocument;
  const waiting = properties.filter(([name]) => !registries.get(page)?.has(name));
  if (!waiting[0]) return;
  const chain = [host, ...ancestorsOf(host)];
  const animations = animationsOver(host);
  // One that the parent has too is likely a rule for `*`, and not meant for the picture.
  const forAll = !transitionOf(chain[1]!, 'all') && transitionOf(host, 'all');
  for (const [name, last] of waiting) {
    const mover = chain.find((element) => transitionOf(element, name));
    const timing = mover ? transitionOf(mover, name) : forAll;
    const given = getComputedStyle(picture).getPropertyValue(name);
    const hasKeyframes = animations.some((animation) => maySet(animation, new RegExp(`${name}[":]`)));
    if (!(timing || hasKeyframes) || onTrial(given, probe) === UNSET) continue;
    registries.set(page, (registries.get(page) ?? new Set<string>()).add(name));
    // An initial value shows that the page has an @property rule of its own, which ours would override.
    const isPagesOwn = probe.computed(name, 'initial');
    probe.element.style.removeProperty(name);
    if (isPagesOwn) continue;
    register(name, page);
    // A transition that has come with the new value was too early for the browser to run.
    if (timing && workedOut(given, probe) !== last) (mover ?? host).animate({ [name]: last, offset: 0 }, timing);
  }
}
