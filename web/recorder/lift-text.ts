// Lifts whatever the page paints over a tag's picture. The page is shot with black in the picture's place and then with
// white, and the difference between the two is how much shows through.
import type { HeroShaderElement } from '../element/element.ts';
import type { Clip, Job } from './job.ts';

/** On a canvas of the job's size, where a snapshot of that size has it. */
export async function liftText(hero: HeroShaderElement, { width, height }: Job, own: string): Promise<OffscreenCanvas> {
  await hero.step(0);
  const picture = hero.shadowRoot!.querySelector<HTMLElement>('#picture')!;
  const box = picture.getBoundingClientRect();
  const scale = Math.min(width / box.width, height / box.height);
  const [x, y] = [Math.max(box.left, 0), Math.max(box.top, 0)];
  const seen = { x, y, width: Math.min(box.right, innerWidth) - x, height: Math.min(box.bottom, innerHeight) - y };
  const clip: Clip = { ...seen, scale: scale / devicePixelRatio };
  const left = Math.round(width / 2 + scale * (x - box.left - box.width / 2));
  const top = Math.round(height / 2 + scale * (y - box.top - box.height / 2));

  const ground = picture.appendChild(document.createElement('div'));
  const square = picture.animate({ borderRadius: 0 }, { fill: 'forwards' });
  // A pause button is no part of a picture.
  hero.controls = false;
  async function shootOn(color: string): Promise<ImageData> {
    ground.style.background = color;
    const response = await fetch(`${own}screenshot`, { method: 'POST', body: JSON.stringify(clip) });
    const shot = await createImageBitmap(await response.blob());
    const pen = new OffscreenCanvas(shot.width, shot.height).getContext('2d')!;
    pen.drawImage(shot, 0, 0);
    return pen.getImageData(0, 0, shot.width, shot.height);
  }
  const [lifted, onWhite] = [await shootOn('#000'), await shootOn('#fff')];
  ground.remove();
  square.cancel();

  const { data } = lifted;
  for (let at = 0; at < data.length; at += 4) {
    const alpha = 255 - (onWhite.data[at + 1]! - data[at + 1]!);
    for (let channel = 0; channel < 3; channel++) data[at + channel] = (255 * data[at + channel]!) / (alpha || 1);
    data[at + 3] = alpha;
  }
  const canvas = new OffscreenCanvas(width, height);
  // The outermost pixels may be partly the page's.
  canvas.getContext('2d')!.putImageData(lifted, left, top, 1, 1, lifted.width - 2, lifted.height - 2);
  return canvas;
}
