// The engine's chunk. It is fetched once, when the first element nears the viewport.
import { nextTask } from '../loading/next-task.ts';
import type { Shell } from '../shell/shell.ts';
import { ElementLink } from './element-link.ts';
import { PageEngine, type TakeContext } from './page-engine.ts';

let loading: Promise<PageEngine> | undefined;

function load(): Promise<PageEngine> {
  loading ??= nextTask().then(PageEngine.load);
  loading.catch(() => (loading = undefined));
  return loading;
}

// This needs nothing of the GPU, so it does not wait for the page to be calm.
void load();

/** Gives the function that links an element. Rejects with an Error that says what this browser lacks. */
export async function start(takeContext: TakeContext): Promise<(shell: Shell) => ElementLink> {
  const page = await load();
  page.connect(takeContext);
  // Many elements may be waiting here, and each gets a task of its own.
  await nextTask();
  return (shell) => new ElementLink(page, shell);
}
