// The export dialog.
import { download, find, type Hero } from '../shared/dom.ts';

/** `pageColor` is what shows through a video's edge, as a video has no transparency. */
export function wireExport(hero: Hero, pageColor: () => string): void {
  const dialog = find<HTMLDialogElement>('#export');
  const form = find<HTMLFormElement>('form', dialog);
  const status = find('output', form);
  const progress = find<HTMLProgressElement>('progress', form);
  const close = find('#export-close');
  const field = (name: string): HTMLInputElement => form.elements.namedItem(name) as HTMLInputElement;
  const isVideo = (): boolean => field('kind').value === 'video';
  let job: AbortController | undefined;

  async function render(signal: AbortSignal): Promise<Blob> {
    const number = (name: string): number => field(name).valueAsNumber;
    const size = { width: number('width'), height: number('height') };
    if (!isVideo()) return hero.snapshot({ ...size, type: 'image/png' });
    const frames = Math.max(1, Math.round(number('seconds') * number('rate')));
    Object.assign(progress, { max: frames, value: 0, hidden: false });
    const { encodeVideo } = await import('../../web/video/encode.ts');
    return encodeVideo(hero, { ...size, frames, rate: number('rate'), background: pageColor(), signal }, (done) => {
      progress.value = done;
      status.textContent = `Frame ${done} of ${frames}`;
    });
  }

  function setJob(next?: AbortController): void {
    job = next;
    for (const id of ['#export-settings', '#export-save']) find<HTMLButtonElement>(id).disabled = Boolean(job);
    close.textContent = job ? 'Cancel' : 'Close';
    close.focus();
    progress.hidden = true;
  }

  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    const controller = new AbortController();
    setJob(controller);
    status.textContent = 'Rendering…';
    try {
      const blob = await render(controller.signal);
      controller.signal.throwIfAborted();
      const name = `hero.${/\/(\w+)/.exec(blob.type)?.[1]}`;
      download(blob, name);
      status.textContent = `Saved ${name}`;
    } catch (error) {
      status.textContent = controller.signal.aborted ? 'Cancelled' : (error as Error).message;
    }
    setJob();
  });

  form.addEventListener('input', ({ target }) => {
    const [width, height] = field('size').value.split('x');
    if (target === field('size') && width && height) [field('width').value, field('height').value] = [width, height];
    if (target === field('width') || target === field('height')) field('size').value = '';
    // A hidden field must not hold the form back.
    field('seconds').disabled = field('rate').disabled = !isVideo();
  });
  close.addEventListener('click', () => (job ? job.abort() : dialog.close()));
  dialog.addEventListener('close', () => job?.abort());
  find('#open-export').addEventListener('click', () => {
    status.textContent = '';
    dialog.showModal();
  });
}
