import { parseArgs } from 'node:util';
import { closeBrowser, launch } from '../browser/support/launch.js';
import { writeLooksTable } from './looks-table.js';
import { elements, frame, image, pixels, scenes, slides, transition } from './parts/frames.js';
import { churn, layers } from './parts/layers.js';
import { lighthouse } from './parts/lighthouse.js';
import { panels } from './parts/panels.js';
import { passes } from './parts/passes.js';
import { effects, looks, peers } from './parts/peers.js';
import { script } from './parts/script.js';
import { size } from './parts/size.js';
import { slideshow } from './parts/slides.js';
import { smoothness } from './parts/smoothness.js';
import { startup, throttled } from './parts/startup.js';
import { text } from './parts/text.js';
import { work } from './parts/work.js';
import { describeRenderer } from './renderer.js';
import { formatTable } from './table.js';

const PARTS = {
  frame: [frame, 'A frame at 1280×720, beside the peers'],
  passes: [passes, 'A frame at 1280×720, pass by pass'],
  scenes: [scenes, 'Every scene at 1280×720'],
  peers: [peers, 'Scenes beside their peers at 1280×720'],
  effects: [effects, 'Effects on a moving photograph, beside their peers, at 1280×720'],
  looks: [looks, 'Every scene and effect, beside its peer, at 1280×720'],
  work: [work, 'What a frame of each look asks of any GPU at 1280×720, with the dearest in bold'],
  transition: [transition, 'A cross-fade between two scenes at 1280×720'],
  layers: [layers, 'Layers at 1280×720, beside stacked tags'],
  slides: [slides, 'Half way between two photographs at 1280×720'],
  slideshow: [slideshow, 'Stepping through 200 slides of 24 megapixels at 1280×720'],
  panels: [panels, 'Six glass panels on mesh at 1280×720'],
  churn: [churn, 'What is held after random changes to the layers'],
  image: [image, 'Rain on a photograph at 1280×720'],
  script: [script, 'The main thread in a steady frame'],
  text: [text, 'The main thread on a long page, and beside a long heading that is the shape'],
  startup: [startup, 'Time to the first frame at 1280×720, from loopback with cold caches'],
  throttled: [throttled, 'The same over a slow mobile network'],
  size: [size, "The engine's WebAssembly, by subject"],
  pixels: [pixels, 'Scaling with pixels'],
  elements: [elements, 'Scaling with elements that share 1280×720'],
  smoothness: [smoothness, 'Long tasks and layout shift of a full-window hero at 1280×720'],
  lighthouse: [lighthouse, "Lighthouse's performance score for the demo's front page"],
};
const RENDERERS = { swiftshader: 'swiftshader', llvmpipe: 'egl' };

const USAGE = `npm run bench -- [PART…] [--renderer NAME] [--rounds N] [--tag ATTRIBUTES] [--against FOLDER] [--flag=FLAG] [--write]

Measures dist/ as it stands. With no part, it runs them all on both renderers.
${Object.entries(PARTS)
  .map(([name, [, title]]) => `  ${name.padEnd(12)}${title}`)
  .join('\n')}

  --renderer  swiftshader (the default), llvmpipe (the system's EGL driver: a GPU where there is one) or both
  --rounds    frames timed for each contender, in turn; 7 by default
  --tag       attributes for the element, as in --tag 'scene=planet clouds=0'. Repeat it to compare settings
  --against   a folder that holds another build's dist/, to time its frame or its startup in the same run
  --flag      one more for Chromium, as in --flag=--disable-gpu-rasterization
  --write     runs looks and work on both renderers, and rewrites their table in docs/performance.md`;

function refuse(message) {
  console.error(`${message}\n\n${USAGE}`);
  process.exit(2);
}

function readArguments() {
  const options = {
    renderer: { type: 'string' },
    rounds: { type: 'string', default: '7' },
    tag: { type: 'string', multiple: true, default: [''] },
    against: { type: 'string' },
    flag: { type: 'string', multiple: true },
    write: { type: 'boolean' },
    help: { type: 'boolean' },
  };
  try {
    return parseArgs({ options, allowPositionals: true });
  } catch (error) {
    return refuse(error.message);
  }
}

const { values, positionals } = readArguments();
if (values.help) {
  console.log(USAGE);
  process.exit();
}
if (values.write && (positionals.length || values.renderer)) refuse('--write chooses its own parts and renderers.');
// `looks` holds what these measure.
const allParts = Object.keys(PARTS).filter((part) => !['scenes', 'peers'].includes(part));
const parts = values.write ? ['looks', 'work'] : positionals.length ? positionals : allParts;
const choice = values.renderer?.toLowerCase() ?? (positionals.length ? 'swiftshader' : 'both');
const rounds = Number(values.rounds);
for (const part of parts) if (!Object.hasOwn(PARTS, part)) refuse(`There is no part named ${part}.`);
if (choice !== 'both' && !Object.hasOwn(RENDERERS, choice)) refuse(`There is no renderer named ${choice}.`);
if (!Number.isInteger(rounds) || rounds < 1) refuse(`--rounds takes a whole number from 1, not ${values.rounds}.`);

// Mesa would otherwise keep compiled shaders on disk from one browser to the next.
process.env.MESA_SHADER_CACHE_DISABLE = 'true';

/** Each part's rows, for each renderer. */
const results = Object.fromEntries(parts.map((part) => [part, []]));
for (const renderer of choice === 'both' ? Object.values(RENDERERS) : [RENDERERS[choice]]) {
  const run = {
    rounds,
    tags: values.tag,
    against: values.against,
    launch: () => launch('chromium', { renderer, flags: values.flag }),
  };
  run.browser = await run.launch();
  try {
    console.log(`\n# ${await describeRenderer(run.browser)}`);
    for (const part of parts) {
      // These do not depend on the renderer.
      if (['work', 'size'].includes(part) && results[part].length > 0) continue;
      const [measure, title] = PARTS[part];
      console.log(`\n## ${title}`);
      results[part].push(await measure(run));
      console.log(`\n${formatTable(results[part].at(-1))}`);
    }
  } finally {
    await closeBrowser(run.browser);
  }
}
if (values.write) writeLooksTable(results.looks, results.work[0]);
