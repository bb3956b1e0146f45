// Settles which scene each source shows, by the element's rules. One that is not known gets a scene with no parameters.
import { scenes } from '#catalogue';
import type { HeroErrorDetail } from '../../api/errors.ts';
import { DEFAULT_SCENE, PHOTO_SCENE } from '../../catalogue/manifest.ts';
import { askEngine, type Told } from './ask-engine.ts';
import { isBound, valueOf, type Source, type Tag } from './find-tags.ts';
import { nearest } from './nearest.ts';
import { bareScene, convert, convertFile, UNREAD, type Converted } from './own-shaders.ts';
import { nearestIs, written, type Problem } from './problem.ts';
import { shaderHoldsExpression } from './templates.ts';

export interface Chosen {
  scene?: Told['scene'];
  doubt?: 'scene' | 'shader';
  problems?: Problem[];
}

const someScene = async (): Promise<Chosen> => ({ scene: await bareScene(), doubt: 'scene' });

const builtIn = async (name: string): Promise<Chosen> => ({ scene: { name, text: (await scenes[name]!()).text } });

/** Nothing if it has no shader of its own. */
async function convertOwn(source: Source, { isComponent }: Tag, folder: string): Promise<Converted | undefined> {
  const { scripts } = source;
  const [code, url] = [valueOf(source, 'source'), valueOf(source, 'src')];
  if (isBound(source, 'source') || isBound(source, 'src')) return UNREAD;
  if (code) return convert({ source: code });
  if (url) return convertFile(url, folder);
  if (!scripts[0]) return undefined;
  const isFilledIn = isComponent || scripts.some(({ text }) => !text.trim() || shaderHoldsExpression(text));
  return isFilledIn ? UNREAD : convert({ scripts });
}

function placeOf({ pass, line = 1 }: Pick<HeroErrorDetail, 'pass' | 'line'>, source: Source): number {
  const named = ['source', 'src'].find((name) => valueOf(source, name));
  if (named) return source.attributes.get(named)!.at;
  const script = source.scripts.find(({ dataset }) => (dataset.pass ?? 'image') === pass) ?? source.scripts[0]!;
  const before = script.text.split('\n').slice(0, Math.max(line - 1, 0));
  return script.at + before.reduce((length, each) => length + each.length + 1, 0);
}

async function ownScene({ text, faults }: Converted, source: Source): Promise<Chosen> {
  const scene = { name: '', text };
  // By itself first, as a scene that is refused would leave the rest of the tag unread.
  const [alone] = text ? await askEngine([{ scene, attribute: () => undefined }]) : [];
  const refusals = alone?.faults.map(({ subject, ...fault }) => ({ ...fault, pass: subject })) ?? [];
  const problems = [...faults, ...refusals].map((fault) => ({ at: placeOf(fault, source), message: fault.message }));
  return alone?.parameters[0] ? { scene, problems } : { scene: await bareScene(), doubt: 'shader', problems };
}

/** Nothing if the source names no scene. */
async function namedScene(source: Source, tag: Tag, folder: string): Promise<Chosen | undefined> {
  const own = await convertOwn(source, tag, folder);
  if (own) return ownScene(own, source);
  const name = valueOf(source, 'scene')?.toLowerCase();
  if (name && Object.hasOwn(scenes, name)) return builtIn(name);
  if (name) {
    const [attribute, names] = [source.attributes.get('scene')!, Object.keys(scenes)];
    const message = `${written(attribute)} is not a scene. It takes one of ${names.join('|')}.`;
    return {
      ...(await someScene()),
      problems: [{ at: attribute.at, message: `${message} ${nearestIs(nearest(name, names))}` }],
    };
  }
  if (source.hasSpread || isBound(source, 'scene')) return someScene();
  if (source.images > 0 || (source.isLayer && valueOf(source, 'image'))) return builtIn(PHOTO_SCENE);
  // A template may yet put a photograph in it.
  return tag.isTemplate ? someScene() : undefined;
}

/** One for each source. `folder` is where the page's relative URLs lead from. */
export async function chooseScenes(tag: Tag, folder: string): Promise<Chosen[]> {
  const [own, ...layers] = await Promise.all(tag.sources.map((source) => namedScene(source, tag, folder)));
  const leavesItToLayers = !valueOf(tag.sources[0]!, 'image') && layers.some(Boolean);
  return [own ?? (leavesItToLayers ? {} : await builtIn(DEFAULT_SCENE)), ...layers.map((layer) => layer ?? {})];
}
