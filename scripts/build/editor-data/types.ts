// The text of dist/attributes.d.ts. types/ builds each framework's tag from it.
import { DEFAULT_SCENE, PHOTO_SCENE } from '../../../web/catalogue/manifest.ts';
import type { Entry, Tag } from './tag.ts';

const pascalCase = (name: string): string =>
  name.replace(/(?:^|[^a-z\d]+)(.)/gi, (_, letter: string) => letter.toUpperCase());
const comment = (text: string): string => `  /** ${text.replaceAll('\n', '\n   * ')} */\n`;
const settable = ({ written }: Entry): string => [...written, 'null', 'undefined'].join(' | ');

const attribute = (entry: Entry): string => `${comment(entry.description)}  '${entry.name}'?: ${settable(entry)};\n`;
const property = (entry: Entry): string =>
  `${comment(entry.description)}  get ${entry.property}(): ${entry.read.join(' | ')} | undefined;
  set ${entry.property}(value: ${settable(entry)});\n`;

const OWN_PARAMETER = `${comment('Sets a parameter of your own shader.')}  [name: \`u-\${string}\`]: unknown;\n`;

/** Two interfaces for each scene or effect, and one that finds them by its name. */
function moduleTypes(kind: 'Scene' | 'Effect', modules: Record<string, Entry[]>): string {
  const stem = (name: string): string => `Hero${pascalCase(name)}${kind}`;
  const interfaces = Object.entries(modules).map(
    ([name, entries]) => `export interface ${stem(name)}Attributes {\n${entries.map(attribute).join('')}}

export interface ${stem(name)}Properties {\n${entries.map(property).join('')}}\n\n`,
  );
  const rows = Object.keys(modules).map(
    (name) => `  '${name}': { attributes: ${stem(name)}Attributes; properties: ${stem(name)}Properties };\n`,
  );
  return `${interfaces.join('')}export interface Hero${kind}s {\n${rows.join('')}}

export type Hero${kind}Name = keyof Hero${kind}s;`;
}

export function attributeTypes({ common, scenes, effects, all, members, layer }: Tag): string {
  const isMember = ({ property }: Entry): boolean => members.some(({ name }) => name === property);
  const own = all.filter((entry) => !isMember(entry));
  // `Pick` would lose the types that a setter takes, so those members are written out with the attributes.
  const picked = members.filter(({ name }) => !common.some(({ property }) => property === name));
  const commonProperty = (entry: Entry): string =>
    isMember(entry) ? property(entry).replace(' | undefined;', ';') : property(entry);
  return `import type { HeroShaderElement } from './element.js';
import type { HeroEventMap, HeroPlaces } from './types.js';

/** The attributes of all scenes and effects together. \`HeroShaderAttributesOf\` picks among them. */
export interface HeroShaderAttributes {
${all.map(attribute).join('')}${OWN_PARAMETER}}

/** The properties of all scenes and effects together. \`HeroShaderElementOf\` picks among them. */
export interface HeroShaderProperties {
${own.map(property).join('')}}

/** The attributes of <hero-layer>, with those of all scenes and effects together. */
export interface HeroLayerAttributes {
${layer.map(attribute).join('')}${OWN_PARAMETER}}

export interface HeroLayerProperties {
${layer.map(property).join('')}}

export type HeroLayerListeners = Pick<HeroShaderListeners, 'onhero-error'>;

export type HeroShaderListeners = {
  [Type in keyof HeroEventMap as \`on\${Type}\`]?: (event: HeroEventMap[Type]) => void;
};

/** The attributes that every element takes, whatever its scene and effects. */
export interface HeroCommonAttributes {
${common.map(attribute).join('')}${OWN_PARAMETER}}

export interface HeroCommonProperties {
${common.map(commonProperty).join('')}}

${moduleTypes('Scene', scenes)}

${moduleTypes('Effect', effects)}

type Words<List extends string> = List extends \`\${infer First} \${infer Rest}\`
  ? Words<First> | Words<Rest>
  : List extends \`\${infer First},\${infer Rest}\`
    ? First | Words<Rest>
    : List;
type AllOf<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;
type EffectsIn<List extends string> = HeroEffects[Words<List> & HeroEffectName];

/** The attributes of one scene under some effects, such as \`HeroShaderAttributesOf<'${DEFAULT_SCENE}', 'fluted dither'>\`. */
export type HeroShaderAttributesOf<Scene extends HeroSceneName, Effects extends string = never> = Scene extends unknown
  ? HeroCommonAttributes &
      (Scene extends '${DEFAULT_SCENE}' | '${PHOTO_SCENE}' ? { scene?: Scene | null | undefined } : { scene: Scene }) &
      HeroScenes[Scene]['attributes'] &
      AllOf<EffectsIn<Effects>['attributes']>
  : never;

/** An element that shows one scene under some effects, such as \`HeroShaderElementOf<'${DEFAULT_SCENE}', 'dither'>\`. */
export type HeroShaderElementOf<Scene extends HeroSceneName, Effects extends string = never> = HTMLElement &
  Pick<HeroShaderElement, ${['scene', ...picked.map(({ name }) => name)].map((name) => `'${name}'`).join(' | ')}> &
  HeroCommonProperties &
  HeroScenes[Scene]['properties'] &
  AllOf<EffectsIn<Effects>['properties']>;

/** A union that \`scene\` tells apart. Each member takes its own scene's parameters, and those of any effect. */
export type HeroShaderAttributesByScene = HeroShaderAttributesOf<HeroSceneName, HeroEffectName>;

/** Add \`byScene: true\` to this interface, and the tag in a template takes only the parameters of its scene. */
export interface HeroShaderTypeOptions {}

/** What the tag takes in React, Vue and Svelte. */
export type HeroShaderTagAttributes = HeroShaderTypeOptions extends { byScene: true }
  ? HeroShaderAttributesByScene
  : HeroShaderAttributes;

export {};
`;
}
