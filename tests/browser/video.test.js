// `npx hero-shader video`, from the packed tarball. It needs FFmpeg, so only `npm test -- all` runs it unasked.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { installDebianPackages } from '../../scripts/system/system.ts';
import { mean, meanDifference, pixel } from './harness.js';
import { command, folder, save, usualEnv } from './support/command.js';
import { assertNear, CLOCK } from './support/element.js';

if (spawnSync('ffprobe', ['-version']).error) installDebianPackages('ffmpeg');
const { start, run } = command('video');
const tool = (name, ...parameters) =>
  execFileSync(name, ['-v', 'error', ...parameters], { cwd: folder, maxBuffer: Infinity });

function probe(file) {
  const { streams, format } = JSON.parse(
    tool('ffprobe', '-count_frames', '-show_streams', '-show_format', '-of', 'json', file),
  );
  const [{ width, height, nb_read_frames: frames, r_frame_rate: rate }] = streams;
  return {
    width,
    height,
    frames: +frames,
    rate,
    seconds: +(+format.duration).toFixed(1),
    container: format.format_name.match(/mp4|webm/)[0],
  };
}

function framesOf(file) {
  const { width, height, frames } = probe(file);
  const bytes = tool('ffmpeg', '-i', file, '-fps_mode', 'passthrough', '-f', 'rawvideo', '-pix_fmt', 'rgba', '-');
  const size = 4 * width * height;
  return Array.from({ length: frames }, (_, index) => ({
    width,
    height,
    data: bytes.subarray(index * size, (index + 1) * size),
  }));
}

function assertNoSeam(file) {
  const frames = framesOf(file);
  const [seam, ...steps] = frames.map((frame, index) => meanDifference(frame, frames.at(index - 1)));
  assert.ok(mean(steps) > 0.2, 'it moves');
  assert.ok(seam <= 1.25 * Math.max(...steps), `${seam} beside ${steps}`);
}

test('a page becomes an MP4 of the size, length and rate asked for, with its heading and no seam', async () => {
  save({
    'index.html': `<hero-shader scene="waves" speed="1.5" spacing="40" color="teal to coral on scroll" curl="0 to 1 on enter">
      <h1 style="margin: 0; width: 300px; color: #fff; background: #f00">Work</h1></hero-shader>`,
  });
  assert.equal(
    await run(['index.html', '--size', '321x180', '--seconds', '3s', '--fps', '8', '--with-text', '--ratio', '0.5']),
    '',
  );
  assert.deepEqual(probe('hero.mp4'), {
    width: 320,
    height: 180,
    frames: 24,
    rate: '8/1',
    seconds: 3,
    container: 'mp4',
  });
  assertNoSeam('hero.mp4');
  assertNear(pixel(framesOf('hero.mp4')[9], 100, 8), [255, 0, 0], 25);
});

test("a simulation becomes a WebM of its tag's loop, with no seam", async () => {
  assert.equal(
    await run([
      '<hero-shader scene="fluid" loop="2s">',
      '-o',
      'ink.webm',
      '-s',
      '160x90',
      '--ratio',
      '1',
      '--fps',
      '10',
    ]),
    '',
  );
  assert.deepEqual(probe('ink.webm'), {
    width: 160,
    height: 90,
    frames: 20,
    rate: '10/1',
    seconds: 2,
    container: 'webm',
  });
  assertNoSeam('ink.webm');
});

test('it shows its progress, and Ctrl-C leaves the file that was there', async () => {
  save({ 'kept/a.mp4': 'earlier' });
  const running = start(
    [`<hero-shader>${CLOCK}</hero-shader>`, '-o', 'kept/a.mp4', '-s', '64x64', '--seconds', '600'],
    usualEnv,
  );
  assert.match(`${await once(running.stdout, 'data')}`, /Warming up: 0%/);
  running.kill('SIGINT');
  assert.deepEqual(await once(running, 'exit'), [null, 'SIGINT']);
  assert.deepEqual(
    [readdirSync(join(folder, 'kept')), readFileSync(join(folder, 'kept/a.mp4'), 'utf8')],
    [['a.mp4'], 'earlier'],
  );
});

test('it names what is wrong', async () => {
  for (const [parameters, cause] of [
    [['<hero-shader>', '--seconds', '1'], /from 2 to 600/],
    [['<hero-shader>', '--out', 'a.gif'], /\.mp4 or \.webm/],
    [['<hero-shader>', '--quality', '50'], /takes no --quality/],
    [[`<hero-shader speed="0.1">${CLOCK}</hero-shader>`, '-s', '64x64'], /from 20 to 6000 seconds/],
  ]) {
    assert.match(await run(parameters), cause);
  }
});
