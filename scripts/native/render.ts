// npm run render -- --scene rain --size 1280x720 --out rain.png 'preset=night time=4'
import { existsSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { DEFAULT_SCENE } from '../../web/catalogue/manifest.ts';
import { compile } from '../system/cmake.ts';
import { type Cell, contactSheet } from './contact-sheet.ts';
import { sceneNames } from '../build/glsl.ts';
import type { Scene } from './native-texts.ts';
import { type Action, type LayerRequest, NativeRenderer, type Reply, type Size } from './native.ts';
import { flatten, toSharp } from './pictures.ts';

const USAGE = `Draws a scene with the native renderer (EGL and GLES3). Colours must be hex.
npm run render -- [options] 'attribute=value …'
  --scene NAME|FILE   a built-in scene or a file in the scene format (rain); so is the attribute scene
  --layer ATTRIBUTES  adds a layer, which may have scene, hidden, radius, and box="LEFT TOP RIGHT BOTTOM"; may be repeated
  --size WxH          in CSS pixels (1280x720, or 480x270 on a sheet)
  --ratio N           the device's pixel ratio (1)
  --out FILE          PNG, JPEG or WebP, by its ending (hero.png)
  --page HEX          lays the picture on this colour; without it, the edge is transparent
  --image NAME=FILE   a PNG, JPEG or WebP for the texture attribute NAME, or 2/NAME of layer 2; may be repeated
  --tap X,Y           taps here, from 0 to 1 from the top left; may be repeated
  --play SECONDS      then runs for this long, at 60 frames a second
  --time FRAMES       also times each pass over this many frames
  --sheet             makes a labelled contact sheet: each argument at each --size, which may be repeated
  --with ATTRIBUTES   attributes that every picture of a sheet has
  --columns N         pictures in a row of a sheet
npm run render -- --sheet --size 480x270 --size 130x270 --with time=4 '' preset=night 'preset=neon rain=0'`;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    scene: { type: 'string' },
    layer: { type: 'string', multiple: true, default: [] },
    size: { type: 'string', multiple: true },
    ratio: { type: 'string', default: '1' },
    out: { type: 'string', default: 'hero.png' },
    page: { type: 'string' },
    image: { type: 'string', multiple: true, default: [] },
    tap: { type: 'string', multiple: true, default: [] },
    play: { type: 'string', default: '0' },
    time: { type: 'string', default: '0' },
    sheet: { type: 'boolean' },
    with: { type: 'string', default: '' },
    columns: { type: 'string' },
    help: { type: 'boolean' },
  },
});

/** The groups of `pattern` in an option's text. */
function read(option: string, text: string, pattern: RegExp): string[] {
  const groups = pattern.exec(text)?.slice(1);
  if (!groups) throw new Error(`--${option} cannot be "${text}".\n${USAGE}`);
  return groups;
}

const readNumber = (option: string, text: string): number => Number(read(option, text, /^(\d*\.?\d+)$/)[0]);
const readSize = (text: string): Size => read('size', text, /^([1-9]\d{0,3})[x×]([1-9]\d{0,3})$/i).map(Number) as Size;

function readPage(text: string): Buffer {
  const [digits] = read('page', text, /^#?([\da-f]{3}|[\da-f]{6})$/i);
  return Buffer.from(digits!.replace(/^(.)(.)(.)$/, '$1$1$2$2$3$3'), 'hex');
}

/** As in a tag: `speed=0.5 colors="#f60 #fed" paused`. */
function readAttributes(text: string): Record<string, string> {
  const found = [...text.matchAll(/([^\s=]+)(?:=(?:"([^"]*)"|(\S*)))?/g)];
  return Object.fromEntries(found.map(([, name, quoted, bare]) => [name, quoted ?? bare ?? '']));
}

function readScene(name: string): Scene {
  return sceneNames.includes(name) || !existsSync(name)
    ? name
    : { text: readFileSync(name, 'utf8'), folder: dirname(name) };
}

function readLayer(text: string): LayerRequest {
  const { scene, hidden, radius = '0', box = '0 0 1 1', ...attributes } = readAttributes(text);
  return {
    ...(scene && { scene: readScene(scene) }),
    attributes,
    hidden: hidden !== undefined,
    radius: readNumber('layer', radius),
    box: read('layer', box, /^(\S+) (\S+) (\S+) (\S+)$/).map(Number) as [number, number, number, number],
  };
}

function readActions(): Action[] {
  const [seconds, timedFrames] = [readNumber('play', options.play), readNumber('time', options.time)];
  const taps = options.tap.map((text) => read('tap', text, /^(\d*\.?\d+),(\d*\.?\d+)$/).map(Number));
  return [
    ...taps.map(([x, y]): Action => ({ tap: [x!, y!] })),
    ...(seconds > 0 ? [{ step: seconds, frames: Math.ceil(60 * seconds) }] : []),
    { picture: true },
    ...(timedFrames > 0 ? [{ timePasses: timedFrames }] : []),
  ];
}

function printTimes(label: string, { passes, renderer }: Reply): void {
  const print = (milliseconds: number, what: string): void =>
    console.error(`${milliseconds.toFixed(3).padStart(9)} ms  ${what}`);
  console.error(`${label} on ${renderer}`);
  for (const pass of passes) print(pass.milliseconds, `${pass.name} ${pass.options.slice(0, 60)}`);
  const total = passes.reduce((sum, pass) => sum + pass.milliseconds, 0);
  print(total, `in all, medians of ${options.time} frames`);
}

async function drawCells(sets: string[], sizes: Size[]): Promise<Cell[]> {
  const page = options.page === undefined ? undefined : readPage(options.page);
  const images = Object.fromEntries(options.image.map((pair) => read('image', pair, /^([^=]+)=(.+)$/)));
  const layers = options.layer.map(readLayer);
  const tagScene = options.scene ?? (layers.some(({ scene }) => scene) ? '' : DEFAULT_SCENE);
  const shared = { images, layers, ratio: readNumber('ratio', options.ratio), actions: readActions() };
  compile('native', 'hero-render');
  const renderer = new NativeRenderer();
  const cells: Cell[] = [];
  for (const set of sets) {
    const { scene = tagScene, ...attributes } = readAttributes(`${options.with} ${set}`);
    for (const size of sizes) {
      const label = `${set || 'default'} · ${size.join('×')}`;
      const reply = await renderer.run({ ...shared, ...(scene && { scene: readScene(scene) }), attributes, size });
      const complaints = reply.errors.map(({ subject, message }) => `${subject}: ${message}`);
      if (complaints.length > 0) throw new Error(complaints.join('\n'));
      if (reply.passes.length > 0) printTimes(label, reply);
      cells.push({ label, picture: flatten(reply.pictures[0]!, page) });
    }
  }
  await renderer.close();
  return cells;
}

async function main(): Promise<void> {
  if (options.help) return console.error(USAGE);
  const sizes = (options.size ?? [options.sheet ? '480x270' : '1280x720']).map(readSize);
  if (!options.sheet) {
    const [cell] = await drawCells([positionals.join(' ')], sizes.slice(-1));
    await toSharp(cell!.picture).toFile(options.out);
    return;
  }
  const sets = positionals.length > 0 ? positionals : [''];
  const nearSquare = sizes.length * Math.ceil(Math.sqrt(sets.length / sizes.length));
  const columns = options.columns ? Number(read('columns', options.columns, /^([1-9]\d*)$/)[0]) : nearSquare;
  await (await contactSheet(await drawCells(sets, sizes), columns)).toFile(options.out);
}

await main().catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});
