// Steps the element a frame at a time into the browser's video encoder. The command and the site load it on demand,
// as the muxer is large.
import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  WebMOutputFormat,
} from 'mediabunny';
import type { HeroShaderElement } from '../element/element.ts';

export interface VideoOptions {
  width: number;
  height: number;
  frames: number;
  rate: number;
  background: string;
  /** `video/mp4` or `video/webm`. By default it is MP4 where the browser has H.264. */
  type?: string;
  /** Drawn over every frame. */
  overlay?: CanvasImageSource | undefined;
  signal: AbortSignal;
}

/** Grain and fine dots need more than footage does. */
const BITS_PER_PIXEL = 0.3;
/** Fine detail dips at each key frame, which would show as a pulse in so slow a picture. */
const KEY_FRAME_SECONDS = 15;

type Stepped = Pick<HeroShaderElement, 'paused' | 'snapshot' | 'step'>;

export async function encodeVideo(
  hero: Stepped,
  options: VideoOptions,
  onFrame: (done: number) => unknown,
): Promise<Blob> {
  const { frames, rate, background, type, overlay, signal } = options;
  // Encoders store colour at half the resolution, so they need even sides.
  const size = { width: options.width & ~1, height: options.height & ~1 };
  const codec = await getFirstEncodableVideoCodec(
    type === 'video/webm' ? ['vp9', 'av1', 'vp8'] : ['avc', 'vp9', 'av1', 'vp8'],
    size,
  );
  if (!codec) throw new Error(`This browser cannot encode a ${size.width} × ${size.height} video.`);

  const canvas = new OffscreenCanvas(size.width, size.height);
  const pen = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  const format =
    codec === 'avc' || type === 'video/mp4' ? new Mp4OutputFormat({ fastStart: 'in-memory' }) : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  const quality = new Quality({ bitrate: Math.ceil(BITS_PER_PIXEL * size.width * size.height * rate) });
  const track = new CanvasSource(canvas, { codec, quality, keyFrameInterval: KEY_FRAME_SECONDS });
  output.addVideoTrack(track, { frameRate: rate });

  const wasPaused = hero.paused;
  // Not pause() and play(), which would override a wish for reduced motion.
  hero.paused = true;
  try {
    await output.start();
    for (let frame = 0; frame < frames; frame++) {
      signal.throwIfAborted();
      const picture = await createImageBitmap(await hero.snapshot(size));
      pen.fillStyle = background;
      pen.fillRect(0, 0, size.width, size.height);
      pen.drawImage(picture, 0, 0);
      picture.close();
      if (overlay) pen.drawImage(overlay, 0, 0);
      await track.add(frame / rate, 1 / rate);
      // Stepping, not seeking, so that a shader's feedback buffers and the taps advance too.
      await hero.step(1 / rate);
      await onFrame(frame + 1);
    }
    await output.finalize();
  } catch (error) {
    await output.cancel();
    throw error;
  } finally {
    hero.paused = wasPaused;
  }
  return new Blob([output.target.buffer as ArrayBuffer], { type: format.mimeType });
}
