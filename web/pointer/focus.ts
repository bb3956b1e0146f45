// Reports the keyboard's answer to hovering and pressing: focus in the element, or on the link round it.
import { Focus } from '#boundary';
import { ancestorsOf } from '../dom/tree.ts';
import type { Shell } from '../shell/shell.ts';

/** `report` gets the middle of what has the focus, from 0 to 1 from the picture's top left. */
export function watchFocus(
  { host, picture }: Shell,
  report: (focus: Focus, x: number, y: number) => void,
  signal: AbortSignal,
): void {
  let last: Focus = Focus.None;

  function look(isPressed: boolean): void {
    const control = ancestorsOf(host).find((each) => each.matches('a[href],button,summary'));
    // A click leaves the focus behind too, but not visibly.
    const focused = [control, host, host.querySelector(':focus')].find((each) => each?.matches(':focus-visible'));
    if (!focused && last === Focus.None) return;
    last = !focused ? Focus.None : isPressed ? Focus.Pressed : Focus.Within;
    const whole = picture.getBoundingClientRect();
    const { x, y, width, height } = focused && focused !== control ? focused.getBoundingClientRect() : whole;
    report(last, (x + width / 2 - whole.x) / whole.width || 0, (y + height / 2 - whole.y) / whole.height || 0);
  }

  // Focus that moves within a shadow tree is not heard outside it.
  for (const root of new Set([host.ownerDocument, host.getRootNode()])) {
    for (const type of ['focusin', 'focusout', 'keydown', 'keyup']) {
      const listener = (event: Event): void => {
        if (type !== 'keydown') look(false);
        else if (['Enter', ' '].includes((event as KeyboardEvent).key)) look(true);
      };
      root.addEventListener(type, listener, { signal, passive: true, capture: true });
    }
  }
  look(false);
}
