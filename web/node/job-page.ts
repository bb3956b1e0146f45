// The pages in which a job is done.
import { OWN_PATH, windowSize, type Job } from '../recorder/job.ts';

/** Runs in the browser, from its text, before anything of the page's. It posts the file, or what is wrong. */
async function start(ownPath: string, job: Job): Promise<void> {
  // Not by a path alone, which a <base> would lead elsewhere.
  const own = location.origin + ownPath;
  const problems: string[] = [];

  function noteStylesheet({ target }: Event): void {
    const isLink =
      target instanceof HTMLLinkElement && (target.relList.contains('stylesheet') || target.as === 'style');
    if (!isLink && !(target instanceof HTMLStyleElement)) return;
    const name = isLink ? `The stylesheet "${target.getAttribute('href')}", or one that it imports,` : 'An @import';
    problems.push(`${name} did not load, so the picture would not be the page's.`);
  }

  const failure = new AbortController();
  addEventListener('error', noteStylesheet, { capture: true });
  addEventListener('hero-error', (event) => failure.abort(problems.push(event.detail.message)));
  // The page's own copy of the package would start the clock.
  addEventListener('DOMContentLoaded', () => document.querySelector('hero-shader')?.setAttribute('paused', ''));
  try {
    await new Promise((resolve) => addEventListener('load', resolve));
    if (problems[0]) failure.abort();
    const { doJob }: typeof import('../recorder/recorder.ts') = await import(`${own}node/recorder.js`);
    const file = await doJob(job, own, failure.signal);
    if (!problems[0]) return void (await fetch(`${own}file`, { method: 'POST', body: file }));
  } catch (error) {
    if (!problems[0]) problems.push((error as Error).message);
  }
  await fetch(`${own}problem`, { method: 'POST', body: problems.join('\n') });
}

/** A window cannot be given an exact or a small size, but a frame can. The page's `vw` and media queries follow it. */
export function framePage(job: Job, pagePath: string): string {
  const [width, height] = windowSize(job);
  const style = `position: absolute; inset: 0; border: 0; width: ${width}px; height: ${height}px`;
  return `<!doctype html><iframe src="${pagePath}" style="${style}"></iframe>`;
}

export function jobPage(job: Job): string {
  const parameters = JSON.stringify([OWN_PATH, { ...job, markup: '' }]).replaceAll('<', '\\u003c');
  // First, so that it hears of every stylesheet, and a tag which was left open cannot swallow it.
  return `<!doctype html><script>(${start})(...${parameters})</script>${job.markup}`;
}
