// The modules whose names begin with "#", which web/build.d.ts declares. Each scene and effect is a chunk of its own.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { transformSync } from 'esbuild';
import { MODULE_KINDS, namesOf, type ModuleKind } from './glsl.ts';
import { PACKED_MODULES } from './manifest.ts';
import { DEFAULT_SCENE, type AttributeTexts, type Manifest, type Parameter } from '../../web/catalogue/manifest.ts';

/** These come with the engine: the parts that every element has, and the transition that stands in for any other. */
const RESIDENT = ['element', 'alpha', 'lights', 'mix', 'grain', 'finish', 'fade'];
/** What web/fallback/fallback.ts reads of a scene's defaults and presets. */
const FALLBACK_SETTINGS = /^(colors?\d?|scheme.*|composition|contrast)$/;

/** Such a file is left out of the one-file script, and is not fetched for a visitor who saves data. */
export const isLargeFile = (path: string): boolean => statSync(path).size > 16_000;

const read = (path: string): string => readFileSync(path, 'utf8');
const camelCase = (name: string): string => name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
const textOf = (kind: ModuleKind, name: string): string =>
  JSON.stringify(JSON.parse(read(PACKED_MODULES))[`${kind}/${name}`]);
const record = (names: string[], value: (name: string) => string): string =>
  `{${names.map((name) => `${JSON.stringify(name)}: ${value(name)}`).join()}}`;
const importer = (path: string): string => `() => import(${JSON.stringify(`#${path}`)})`;

/**
 * Stands in for a file's bytes until the minifiers, which would escape them, are done. They are carried as ASCII, which
 * a page in any encoding leaves whole: `~` adds 128 to the character after it, and DEL keeps that one as it is.
 */
function bytesModule(path: string): string {
  // A plain loop, as a callback for each of the engine's bytes would make a long task on a phone.
  return `export default () => {
    const bytes = new TextEncoder().encode("bytes of ${path}");
    let length = 0;
    for (let at = 0; at < bytes.length; at++) {
      const code = bytes[at];
      bytes[length++] = code < 126 ? code : bytes[++at] + (code === 126 ? 128 : 0);
    }
    return bytes.slice(0, length);
  };`;
}

/** Compressed, this is as small as the file itself. Base64 hides the repeats, and is a quarter larger. */
export function withBytes(code: string): string {
  const toAscii = (byte: string): string =>
    byte < '\x80' ? `\x7f${byte}` : `~${String.fromCharCode(byte.charCodeAt(0) - 128)}`;
  return code.replace(/"bytes of (.+?)"/g, (_, path: string) => {
    const ascii = readFileSync(path, 'latin1').replace(/[~-\xff]/g, toAscii);
    return `\`${ascii.replace(/[\\`]|\$(?=\{)/g, '\\$&').replaceAll('\r', '\\r')}\``;
  });
}

/** For a file that is compressed already, base64 is the smaller. */
function base64Module(path: string): string {
  return `export default Uint8Array.from(atob("${readFileSync(path, 'base64')}"), (byte) => byte.charCodeAt(0));`;
}

/** Emscripten 4.0.9's minimal runtime has no export, and never settles if the wasm fails to start. */
function glueModule(path: string): string {
  return `${read(path).replace('WebAssembly.instantiate(', 'await $&')}\nexport default start;`;
}

/** The value of the one `background` declaration in a placeholder's file, whose variables must not meet a page's own. */
function backgroundIn(path: string): string | undefined {
  if (!existsSync(path)) return undefined;
  const { code } = transformSync(`a{${read(path)}}`, { loader: 'css', minify: true });
  return /background:([^;}]*)/
    .exec(code)![1]!
    .replaceAll('var(--focus)', 'var(--focus,70% 50%)')
    .replaceAll('var(--', 'var(--hero_');
}

function placeholderOf(scene: string, preset: string, attributes: AttributeTexts): object {
  const stem = `shaders/scenes/${scene}/placeholder${preset && `-${preset}`}`;
  const background = backgroundIn(`${stem}.css`);
  const settings = Object.entries(attributes).filter(([name]) => FALLBACK_SETTINGS.test(name));
  return { ...Object.fromEntries(settings), background, lightBackground: backgroundIn(`${stem}.light.css`) };
}

function builtInModule(kind: ModuleKind, name: string, { scenes }: Manifest): string {
  const folder = `${kind}s/${name}`;
  const files = readdirSync(`shaders/${folder}`).filter((file) => file.endsWith('.webp'));
  const lines = [`export const text = ${textOf(kind, name)};`];
  const describeFile = (file: string): string =>
    `{ load: ${importer(`file/${folder}/${file}`)}, isLarge: ${isLargeFile(`shaders/${folder}/${file}`)} }`;
  if (files[0]) lines.push(`export const files = ${record(files, describeFile)};`);
  if (kind !== 'scene') return lines.join('\n');
  const looks = Object.entries({ '': scenes[name]!.defaults, ...scenes[name]!.presets });
  const placeholders = looks.map(([preset, attributes]) => [preset, placeholderOf(name, preset, attributes)]);
  return [...lines, `export const placeholders = ${JSON.stringify(Object.fromEntries(placeholders))};`].join('\n');
}

const loaders = (kind: ModuleKind): string => record(namesOf(kind), (name) => importer(`${kind}/${name}`));

function catalogueModule(): string {
  const textsOrLoaders = (kind: ModuleKind): string =>
    record(namesOf(kind), (name) => (RESIDENT.includes(name) ? textOf(kind, name) : importer(`${kind}/${name}`)));
  return `export const scenes = ${loaders('scene')}, effects = ${loaders('effect')},
    transitions = ${textsOrLoaders('transition')}, parts = ${textsOrLoaders('part')};`;
}

function settingsModule({ element, finish, layer, scenes }: Manifest): string {
  const settings = [...element, ...finish];
  const properties = (parameters: Parameter[]): string => parameters.map(({ name }) => camelCase(name)).join(' ');
  const has = (scene: string, parameter: string): boolean =>
    scenes[scene]!.parameters.some(({ name }) => name === parameter);
  const values = {
    settingNames: properties(settings),
    layerNames: properties(layer),
    uninheritedNames: [
      ...['preset', 'effects', 'colors', ...['', 1, 2, 3, 4, 5, 6].map((stop) => `color${stop}`)],
      ...settings.filter(({ layers }) => layers !== 'none').map(({ name }) => name),
    ].join(' '),
    defaultColors: scenes[DEFAULT_SCENE]!.defaults.colors!.split(' '),
    centringScenes: Object.keys(scenes).filter((scene) => has(scene, 'image-focus') && !has(scene, 'image-fit')),
  };
  return Object.entries(values)
    .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
    .join('\n');
}

export function generatedModule(path: string, manifest: Manifest): string {
  const [kind, ...rest] = path.slice(1).split('/');
  const name = rest.join('/');
  if (kind === 'wasm') return (name.endsWith('.wasm') ? bytesModule : glueModule)(`build/wasm/${name}`);
  if (kind === 'file') return base64Module(`shaders/${name}`);
  const moduleKind = MODULE_KINDS.find((each) => each === kind);
  if (moduleKind) return builtInModule(moduleKind, name, manifest);
  if (kind === 'catalogue') return catalogueModule();
  if (kind === 'manifest') return `export default ${JSON.stringify(manifest)};`;
  if (kind === 'placeholders') return `export default ${loaders('scene')};`;
  if (kind !== 'settings') throw new Error(`There is no generated module ${path}.`);
  return settingsModule(manifest);
}
