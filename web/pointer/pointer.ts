// Reports pointers on an element and its children. Every listener is passive: the page scrolls and clicks as ever.
import { PointerAction } from '#boundary';
import { ancestorsOf } from '../dom/tree.ts';
import type { Shell } from '../shell/shell.ts';

/** A dialog or a popover has the visitor's attention, unless the element is in it. */
function isCovering(target: EventTarget | null, host: Element): boolean {
  const cover = (target as Element | null)?.closest?.('dialog,[popover],[role=dialog]');
  return !!cover && !ancestorsOf(host).includes(cover);
}

/** `report` gets positions from 0 to 1 from the top left. `onPage` hears also what lies over the element. */
export function watchPointer(
  shell: Shell,
  onPage: boolean,
  report: (action: PointerAction, x: number, y: number) => void,
  signal: AbortSignal,
): void {
  const options = { signal, passive: true, capture: true };
  const page = shell.host.ownerDocument;
  const view = page.defaultView!;
  const target = onPage ? view : shell.host;
  let held = false;
  let mayTap = false;
  let isOver = false;
  /** Returns whether the pointer is on the element. */
  const send = (action: PointerAction, { clientX, clientY, target }: PointerEvent | Touch): boolean => {
    const box = shell.picture.getBoundingClientRect();
    const x = (clientX - box.x) / box.width;
    const y = (clientY - box.y) / box.height;
    // A child, such as a menu, may hang outside the picture.
    const isInside = x >= 0 && x <= 1 && y >= 0 && y <= 1 && !(onPage && isCovering(target, shell.host));
    const counts = isInside || (!onPage && action !== PointerAction.Click);
    isOver ||= counts;
    if (counts) report(action, x, y);
    else if (action === PointerAction.Move) leave();
    return counts;
  };
  const leave = (): void => {
    if (isOver) report(PointerAction.Leave, 0, 0);
    isOver = false;
  };
  const release = (): void => {
    if (held) report(PointerAction.Release, 0, 0);
    held = false;
  };
  const on = <Type extends keyof HTMLElementEventMap>(
    target: EventTarget,
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => unknown,
  ): void => target.addEventListener(type, listener as EventListener, options);
  const isOnButton = (event: Event): boolean =>
    event.composedPath().some((node) => (node as Node).parentNode === shell.root && node instanceof HTMLButtonElement);

  on(target, 'pointerdown', (event) => {
    if (!event.isPrimary) return;
    held = mayTap = !event.button && !isOnButton(event) && send(PointerAction.Press, event);
  });
  // The page may scroll under a pointer that does not move.
  for (const type of ['pointermove', 'pointerover'] as const) {
    on(target, type, (event) => event.isPrimary && send(PointerAction.Move, event));
  }
  // A finger that scrolls the page stops sending pointer events, but it still wipes.
  on(target, 'touchmove', (event) => send(PointerAction.Move, event.touches[0]!));
  for (const type of ['pointerup', 'touchend', 'touchcancel', 'dragend'] as const) on(view, type, release);
  const outermost = onPage ? page.documentElement : shell.host;
  on(outermost, 'pointerleave', (event) => event.target === outermost && leave());
  on(target, 'touchend', leave);
  // Not `click`, which iOS does not send to a window for a tap on plain content. A finger that scrolls sends no `pointerup`.
  on(view, 'pointerup', (event) => {
    if (!event.isPrimary) return;
    if (mayTap) send(PointerAction.Click, event);
    mayTap = false;
  });
}
