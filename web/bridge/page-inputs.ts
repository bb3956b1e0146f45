// Starts and stops the watchers of the pointer, the focus, the scroll and the text, as C++ says that it needs them.
import { PointerScope, type Focus, type PointerAction, type Status, type TextBox } from '#boundary';
import { fetchChunk } from '../loading/fetch-chunk.ts';
import type { Shell } from '../shell/shell.ts';
import { watchPointer } from '../pointer/pointer.ts';

export interface InputSink {
  point(action: PointerAction, x: number, y: number): void;
  focus(focus: Focus, x: number, y: number): void;
  scroll(progress: number, screens: number): void;
  text(box: TextBox): void;
  /** A watcher that had to be fetched has started, or failed to. */
  started(): void;
}

/** A watcher whose code has to be fetched. */
interface Watcher<Chunk> {
  attribute?: string;
  load(): Promise<Chunk>;
  start(chunk: Chunk): void;
  failed?(): void;
}

const scrollChunk = (): Promise<typeof import('../scroll/scroll.ts')> => import('../scroll/scroll.ts');
const focusChunk = (): Promise<typeof import('../pointer/focus.ts')> => import('../pointer/focus.ts');
const textChunk = (): Promise<typeof import('../text/text-box.ts')> => import('../text/text-box.ts');
const NO_TEXT: TextBox = { left: 0, top: 0, right: 0, bottom: 0, isDark: 0 };

export class PageInputs {
  readonly #shell: Shell;
  readonly #sink: InputSink;
  readonly #running = new Map<string, { mode: unknown; stop: AbortController }>();
  #fetching = 0;
  #measureText: (() => void) | undefined;

  constructor(shell: Shell, sink: InputSink) {
    this.#shell = shell;
    this.#sink = sink;
  }

  get loading(): boolean {
    return this.#fetching > 0;
  }

  update({ pointerScope, needsScroll, needsText, isDriven }: Status): void {
    const shell = this.#shell;
    const { point, focus, scroll, text } = this.#sink;
    // With no children, whatever the visitor points at lies over the element and outside it.
    const onPage = pointerScope === PointerScope.Page || (pointerScope === PointerScope.Auto && !shell.hasContent);
    this.#run('pointer', `${pointerScope} ${onPage}`, (signal) => {
      if (pointerScope !== PointerScope.None) watchPointer(shell, onPage, point, signal);
    });
    this.#run('focus', isDriven, (signal) => {
      if (!isDriven) return;
      void this.#fetch({ load: focusChunk, start: ({ watchFocus }) => watchFocus(shell, focus, signal) }, signal);
    });
    this.#run('scroll', needsScroll, (signal) => {
      if (!needsScroll) return;
      void this.#fetch(
        { attribute: 'scroll-time', load: scrollChunk, start: ({ watchScroll }) => watchScroll(shell, signal, scroll) },
        signal,
      );
    });
    const selector = shell.textSelector;
    this.#run('text', `${needsText} ${selector}`, (signal) => {
      this.#measureText = undefined;
      // A selector is tried even where no scheme needs it, so that a bad one is reported.
      if (selector === 'none' || !(needsText || selector)) return needsText && text(NO_TEXT);
      const start = ({ watchTextBox }: Awaited<ReturnType<typeof textChunk>>): void => {
        this.#measureText = watchTextBox(shell, signal, (box) => text(box ?? NO_TEXT));
      };
      void this.#fetch({ attribute: 'composition', load: textChunk, start, failed: () => text(NO_TEXT) }, signal);
    });
  }

  /** Looks at the page again, for a change that raised no event. */
  refresh(): void {
    this.#measureText?.();
  }

  stop(): void {
    for (const { stop } of this.#running.values()) stop.abort();
    this.#running.clear();
  }

  /** Calls `start` if the mode is another than before, and stops what the last call started. */
  #run(name: string, mode: unknown, start: (signal: AbortSignal) => unknown): void {
    const old = this.#running.get(name);
    if (old && old.mode === mode) return;
    old?.stop.abort();
    const stop = new AbortController();
    this.#running.set(name, { mode, stop });
    start(stop.signal);
  }

  async #fetch<Chunk>(watcher: Watcher<Chunk>, signal: AbortSignal, isRetry = false): Promise<void> {
    this.#fetching++;
    const chunk = await fetchChunk(watcher.load).catch(({ message }: Error) => {
      if (signal.aborted) return;
      if (!isRetry)
        this.#shell.report({ code: 'fetch', message, ...(watcher.attribute && { attribute: watcher.attribute }) });
      this.#shell.retries.add(() => signal.aborted || this.#fetch(watcher, signal, true));
      watcher.failed?.();
    });
    if (chunk && !signal.aborted) watcher.start(chunk);
    this.#fetching--;
    this.#sink.started();
  }
}
