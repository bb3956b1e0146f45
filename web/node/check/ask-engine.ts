// Lets the engine read a tag as it would in a page, and notes what it asks for and what it refuses.
import { LayerPlacementFields, ModuleKind, Origin, SlideFactsFields, type LayerPlacement } from '#boundary';
import { effects, parts, scenes, transitions } from '#catalogue';
import type { Fault, ParameterTexts } from '../../bridge/wasm.ts';
import { readPlaces } from '../../places/place-list.ts';
import { openElement } from '../open-element.ts';
import { readPageColors } from './colors.ts';

/** What the page would tell of the tag, or of one layer. */
export interface Told {
  attribute(name: string): string | undefined;
  /** A user's scene has no name. */
  scene?: { name: string; text: string };
  images?: number;
  isHidden?: boolean;
}

export interface Described {
  name: string;
  type: string;
  /** As it is declared, such as "0..40px". */
  range: string;
  min: number;
  max: number;
  value: number[];
}

export interface Reading {
  /** The attributes that the engine has asked for. Any other does nothing. */
  asked: Set<string>;
  faults: Fault[];
  parameters: Described[];
}

/** Gives the text of a module that is not built in, or an empty one. */
export type LoadOther = (kind: ModuleKind, name: string) => Promise<string>;

const BUILT_IN = {
  [ModuleKind.Scene]: scenes,
  [ModuleKind.Effect]: effects,
  [ModuleKind.Part]: parts,
  [ModuleKind.Transition]: transitions,
};
const NO_PLACEMENT = Object.fromEntries(LayerPlacementFields.map((field) => [field, 0])) as LayerPlacement;
const WHOLE_BOX = { ...NO_PLACEMENT, right: 1, bottom: 1, opacity: 1, width: 1, height: 1 };

function builtIn(kind: ModuleKind, name: string): (typeof parts)[string] | undefined {
  return Object.hasOwn(BUILT_IN[kind], name) ? BUILT_IN[kind][name] : undefined;
}

function toDescribed([name, type, range]: ParameterTexts, min: number, max: number, values: number[]): Described {
  return { name, type, range, min, max, value: values.slice(8, 8 + (type.startsWith('vec') ? +type[3]! : 1)) };
}

/** `sources` are the tag and then its layers. Each gets one reading. */
export async function askEngine(sources: Told[], loadOther: LoadOther = async () => ''): Promise<Reading[]> {
  const readings = sources.map((): Reading => ({ asked: new Set(), faults: [], parameters: [] }));
  const awaited: [layer: number, kind: ModuleKind, name: string][] = [];
  const ask = (layer: number, name: string): string | undefined => {
    readings[layer]!.asked.add(name);
    return sources[layer]!.attribute(name);
  };
  const { wasm, hero, supply, close } = await openElement({
    follow: (layer, origin, name) => (origin === Origin.Attribute ? ask(layer, name) : undefined),
    colors: (_, list) => readPageColors(list),
    report: (layer, fault) => void readings[layer]!.faults.push(fault),
    described: (layer, ...description) => void readings[layer]!.parameters.push(toDescribed(...description)),
    requestModule(layer, kind, name) {
      const resident = builtIn(kind, name);
      if (typeof resident === 'string') supply(layer, kind, name, resident);
      else awaited.push([layer, kind, name]);
    },
    openMedia(layer, module, subject, _, { places }) {
      const text = ask(layer, subject);
      const problem = places && text && readPlaces(text, places).problem;
      const message = `${subject}: ${problem}`;
      if (problem) readings[layer]!.faults.push({ code: 'invalid-value', message, subject, line: 0, module });
      return 0;
    },
    sampleImage: (layer) => (sources[layer]!.images || sources[layer]!.attribute('image') ? 'loading' : undefined),
  });

  const placements = sources.map(({ isHidden }, id) => ({ ...WHOLE_BOX, id, shown: +!isHidden }));
  wasm.send(LayerPlacementFields, ...placements.slice(1));
  wasm._hero_place_layers(hero);
  for (const [layer, { scene, images = 0, attribute }] of sources.entries()) {
    wasm._hero_expect_scene(hero, layer, !!scene);
    if (scene) supply(layer, ModuleKind.Scene, scene.name, scene.text);
    if (images < 2 || attribute('image')) continue;
    wasm.send(SlideFactsFields, { id: 1, hasFailed: 0 }, { id: 2, hasFailed: 0 });
    wasm._hero_list_slides(hero, layer);
  }
  for (wasm._hero_configure(hero, true); awaited[0]; wasm._hero_configure(hero, true)) {
    for (const [layer, kind, name] of awaited.splice(0)) {
      const load = builtIn(kind, name);
      supply(layer, kind, name, typeof load === 'function' ? (await load()).text : await loadOther(kind, name));
    }
  }
  for (const layer of sources.keys()) wasm._hero_describe(hero, layer);
  close();
  return readings;
}
