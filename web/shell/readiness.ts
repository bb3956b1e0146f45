// The promise behind `ready`.

export class Readiness {
  #promise: Promise<boolean> | undefined;
  #resolve: ((drawn: boolean) => void) | undefined;

  /** Resolves at the next `settle`. */
  pending(): Promise<boolean> {
    return (this.#promise ??= new Promise((resolve) => (this.#resolve = resolve)));
  }

  settle(drawn: boolean): void {
    this.#resolve?.(drawn);
    this.#promise = undefined;
  }
}
