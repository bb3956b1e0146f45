// The command's side in the browser: lays the tag out, and makes a poster or a video of it.
import { pageColor } from '../color/paints.ts';
import { ColorProbe } from '../color/colors.ts';
import type { HeroShaderElement } from '../element/element.ts';
import { encodeVideo } from '../video/encode.ts';
import { windowSize, type Job } from './job.ts';
import { liftText } from './lift-text.ts';

const USUAL_SECONDS = 8;

type Hero = HeroShaderElement & { speed?: number; loop?: number };

/** A tag that shares its page stays where it is, as the text that lies over it may be any element's. */
function layOut(hero: HTMLElement, job: Job): void {
  const shown = [...document.body.children].filter((child) => child.getClientRects()[0]);
  const keepsPlace = shown.some((child) => child !== hero) && hero.offsetWidth * hero.offsetHeight > 0;
  if (keepsPlace) return hero.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  const [width, height] = windowSize(job);
  const box = { width: `${width}px`, height: `${height}px`, position: 'fixed', inset: '0', margin: '0' };
  const unbounded = { 'min-height': '0', 'max-height': 'none', 'max-width': 'none' };
  for (const [name, value] of Object.entries({ ...box, ...unbounded })) {
    hero.style.setProperty(name, value, 'important');
  }
}

/** A heading that slides in is measured where it comes to rest. */
function finishAnimations(): void {
  for (const animation of document.getAnimations()) {
    const { endTime } = animation.effect!.getComputedTiming();
    if (Number.isFinite(endTime) && animation.playbackRate) animation.finish();
  }
}

/** For a file that has no transparency. */
function colorBehind(hero: HTMLElement, { background }: Job): string {
  const probe = new ColorProbe();
  hero.shadowRoot!.append(probe.element);
  const color = background ? probe.resolve(probe.list(background)[0] ?? '') : pageColor(hero, probe);
  probe.element.remove();
  if (!color) throw new Error(`--background takes a CSS colour, not "${background}".`);
  return color[3] ? `color(srgb ${color.slice(0, 3).join(' ')})` : '#fff';
}

async function makePoster(hero: Hero, job: Job, own: string): Promise<Blob> {
  const { width, height, type, quality, time, background } = job;
  const options = { width, height, time, background };
  if (!job.withText) return hero.snapshot({ ...options, type, quality });
  if (type === 'image/jpeg') options.background = colorBehind(hero, job);
  const canvas = new OffscreenCanvas(width, height);
  const pen = canvas.getContext('2d')!;
  pen.drawImage(await createImageBitmap(await hero.snapshot(options)), 0, 0);
  pen.drawImage(await liftText(hero, job, own), 0, 0);
  return canvas.convertToBlob({ type, quality });
}

async function makeVideo(hero: Hero, job: Job, own: string, signal: AbortSignal): Promise<Blob> {
  const { width, height, rate, type } = job;
  if (job.time !== undefined) hero.time = job.time;
  await hero.step(0);
  const speed = Math.abs(hero.speed!) || 1;
  const frames = Math.round(rate * (job.seconds ?? (hero.loop! / speed || USUAL_SECONDS)));
  const loop = (speed * frames) / rate;
  if (loop < 2 || loop > 600) {
    throw new Error(`At speed="${speed}", a video that loops is from ${2 / speed} to ${600 / speed} seconds long.`);
  }
  hero.loop = loop;
  const report = (text: string): Promise<unknown> => fetch(`${own}progress`, { method: 'POST', body: text });
  // A simulation's first lap has none before it to fade from.
  for (let frame = 1; frame <= frames; frame++) {
    signal.throwIfAborted();
    await hero.step(1 / rate);
    await report(`Warming up: ${Math.floor((100 * frame) / frames)}%`);
  }
  const overlay = job.withText ? await liftText(hero, job, own) : undefined;
  const options = { width, height, frames, rate, type, signal, overlay, background: colorBehind(hero, job) };
  return encodeVideo(hero, options, (done) => report(`Frame ${done} of ${frames}`));
}

/** `own` is the URL of the command's server. */
export async function doJob(job: Job, own: string, signal: AbortSignal): Promise<Blob> {
  const hero = document.querySelector('hero-shader');
  if (!hero) throw new Error('There is no <hero-shader> tag in what was given.');
  hero.setAttribute('paused', '');
  hero.setAttribute('pixel-ratio', `${devicePixelRatio}`);
  await import(`${own}hero-shader.js`);
  layOut(hero, job);
  await document.fonts.ready;
  finishAnimations();
  return job.type.startsWith('video/') ? makeVideo(hero, job, own, signal) : makePoster(hero, job, own);
}
