// Tries again what the network or the browser has refused: a few times unasked, and then whenever there is reason to.

/** A failure that may pass by itself. */
export class Unreachable extends Error {
  get mayPass(): boolean {
    return true;
  }
}

/** Each chunk has its own copy of the class, so `instanceof` cannot tell. */
export const isUnreachable = (fault: unknown): fault is Unreachable => !!(fault as Unreachable | undefined)?.mayPass;

const WAITS_MS = [2000, 8000, 30_000];

export class Retries {
  #failed: (() => unknown)[] = [];
  #rounds = 0;
  #lastAt = 0;
  #timer = 0;

  /** `retry` is called once. If it fails again, it is for it to come back. */
  add(retry: () => unknown): void {
    const wait = WAITS_MS[this.#rounds];
    if (this.#failed.push(retry) === 1 && wait) this.#timer = window.setTimeout(this.#run, wait);
    addEventListener('online', this.#run);
  }

  /** The page has changed the element. */
  nudge(): void {
    // It may do so on every frame, so the gaps grow.
    if (this.#failed[0] && Date.now() - this.#lastAt > 500 * this.#rounds ** 2) this.#run();
  }

  /** Returns those that it has dropped. */
  clear(): (() => unknown)[] {
    clearTimeout(this.#timer);
    removeEventListener('online', this.#run);
    return this.#failed.splice(0);
  }

  readonly #run = (): void => {
    this.#rounds++;
    this.#lastAt = Date.now();
    for (const retry of this.clear()) retry();
  };
}
