// Reads a tag's attributes and colours where there is no browser to do it.
import { converter, formatHex } from 'culori';
import { Parser } from 'htmlparser2';
import { PHOTO_SCENE } from '../catalogue/manifest.ts';
import { keyOf, toText } from '../dom/attributes.ts';
import { splitList, type Color } from '../color/colors.ts';

const toRgb = converter('rgb');

type Described = Record<string, unknown>;

/** With `layers`, which describes each layer in the same way. */
function attributesIn(markup: string): Described {
  let found: Described | undefined;
  const layers: Described[] = [];
  /** The tag or the layer whose children are being read. */
  let parent: Described | undefined;
  new Parser({
    onopentag(name, attributes) {
      if (parent && attributes.slot === 'image') parent.scene ??= PHOTO_SCENE;
      if (parent && attributes.type === 'x-shader/x-fragment') parent.source ??= 'inline';
      if (parent && name === 'hero-layer') layers.push((parent = attributes));
      if (name === 'hero-shader' && !found) parent = found = attributes;
    },
    onclosetag(name) {
      if (parent && name === 'hero-layer') parent = found;
      if (name === 'hero-shader') parent = undefined;
    },
  }).end(markup);
  if (!found) throw new TypeError('The text holds no <hero-shader> tag.');
  return { ...found, layers };
}

function textsOf(described: Described): Map<string, string> {
  const given = Object.entries(described).filter(([, value]) => (value ?? false) !== false);
  return new Map(given.map(([name, value]) => [keyOf(name), toText(value).trim()]));
}

const namesScene = (texts: Map<string, string>): boolean =>
  ['scene', 'src', 'source', 'image'].some((name) => texts.get(name));

/** The bottom layer's attributes, over those of the tag that it inherits. */
function bottomLayer(tag: Map<string, string>, layers: Map<string, string>[]): Map<string, string> {
  const bottom = layers.find((layer) => namesScene(layer) && !layer.has('hidden')) ?? new Map<string, string>();
  const hasColors = bottom.get('color') || bottom.get('colors');
  const inherited = [...tag].filter(([name]) => name !== 'preset' && !(hasColors && name.startsWith('color')));
  return new Map([...inherited, ...bottom, ['scene', bottom.get('scene') || PHOTO_SCENE]]);
}

/** The function that this returns gives an attribute of the lowest picture, however its name was spelt. */
export function readTag(tag: string | Described): (name: string) => string | undefined {
  const { layers, ...own } = typeof tag === 'string' ? attributesIn(tag) : tag;
  const layerTexts = Array.isArray(layers) ? layers.map((layer) => textsOf(layer ?? {})) : [];
  const tagTexts = textsOf(own);
  const texts = !namesScene(tagTexts) && layerTexts.some(namesScene) ? bottomLayer(tagTexts, layerTexts) : tagTexts;
  return (name) => texts.get(keyOf(name));
}

export const hexOf = (color: string): string | undefined => formatHex(splitList(color.toLowerCase())[0]);

/** None if any item is not a colour, or is one that only a page can resolve. */
export function readColors(list: string): Color[] {
  const colors = splitList(list.toLowerCase()).map((item) => toRgb(item));
  if (colors.length > 6 || colors.includes(undefined)) return [];
  return colors.map((color) => [color!.r ?? 0, color!.g ?? 0, color!.b ?? 0, color!.alpha ?? 1]);
}
