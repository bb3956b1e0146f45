// The promise behind `ready`.
import { releaseGradients } from '../fallback/gradient-hold.ts';

export class Readiness {
  #promise: Promise<boolean> | undefined;
  #resolve: ((drawn: boolean) => void) | undefined;

  /** Resolves at the next `settle`. */
  pending(): Promise<boolean> {
    return (this.#promise ??= new Promise((resolve) => (this.#resolve = resolve)));
  }

  settle(drawn: boolean): void {
    releaseGradients();
    this.#resolve?.(drawn);
    this.#promise = undefined;
  }
}
