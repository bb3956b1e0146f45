// The engine's chunk. It is fetched once, when the first element nears the viewport.
import type { Shell } from '../shell.ts';
import { isSoftware } from './context.ts';
import { ElementLink } from './element-link.ts';
import { PageEngine } from './page-engine.ts';

let starting: Promise<PageEngine> | undefined;

export interface Started {
  /** `adopt` gives the element a property for a parameter. */
  createLink(shell: Shell, adopt: (name: string) => void): ElementLink;
  /** There is no GPU, so every shader takes long to compile. */
  isSoftware: boolean;
}

/** Rejects with an Error that says what this browser lacks. */
export async function start(): Promise<Started> {
  starting ??= PageEngine.start();
  // A browser that has refused a context may give the next one.
  starting.catch(() => (starting = undefined));
  const page = await starting;
  page.retry();
  return { createLink: (shell, adopt) => new ElementLink(page, shell, adopt), isSoftware: isSoftware(page.gl) };
}
