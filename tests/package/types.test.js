import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import manifest from '../../build/manifest.json' with { type: 'json' };
import { readMembers } from '../../scripts/build/editor-data/members.ts';
import { describeTag } from '../../scripts/build/editor-data/tag.ts';
import { attributeTypes } from '../../scripts/build/editor-data/types.ts';
import { pack, packageFolder } from '../../scripts/build/pack.ts';
import { compile, errorsOf } from './support/type-errors.js';

pack();
const entry = join(packageFolder, 'dist/hero-shader.d.ts');

test('a layer takes its own attributes and properties, and those of its picture', () => {
  const source = `import type { HeroLayerAttributes } from 'hero-shader';
    ({ scene: 'dots', blend: 'soft-light', mask: '#fog', opacity: 0.5, offset: [0.1, 0] }) satisfies HeroLayerAttributes;
    // @ts-expect-error There is no such mode.
    ({ blend: 'burn' }) satisfies HeroLayerAttributes;
    // @ts-expect-error Only the tag has an edge.
    ({ edge: 'fade' }) satisfies HeroLayerAttributes;
    const layer = document.createElement('hero-layer');
    layer.opacity = layer.ditherSize = '0.5';
    layer.maskInvert satisfies boolean | undefined;
    layer.palette satisfies string[];`;
  assert.deepEqual(errorsOf(compile(entry, source)), []);
});

test('a scene and its effects pick their own attributes and properties', () => {
  const source = `import type { HeroShaderAttributesOf, HeroShaderElementOf } from 'hero-shader';
    type Glazed = HeroShaderAttributesOf<'planet', 'fluted, dither ./mine.glsl'>;
    ({ scene: 'planet', tilt: 3, 'dither-size': 4, 'fluted-count': '24', 'edge-sides': 'top left' }) satisfies Glazed;
    ({ scene: 'planet', transition: '800ms', scheme: 'light', avoid: true, shape: 'logo.svg' }) satisfies Glazed;
    ({ 'image-focus': 'left 30%', image: 'a.jpg' }) satisfies HeroShaderAttributesOf<'image'>;
    // @ts-expect-error The effect is not on.
    ({ scene: 'planet', 'duotone-depth': 1 }) satisfies Glazed;
    // @ts-expect-error No effect is on.
    ({ scene: 'planet', 'dither-size': 4 }) satisfies HeroShaderAttributesOf<'planet'>;
    // @ts-expect-error It is another scene's.
    ({ scene: 'planet', towers: 1 }) satisfies Glazed;

    const hero = document.querySelector<HeroShaderElementOf<'planet', 'dither'>>('#hero')!;
    hero.ditherSize = hero.tilt = hero.time = '4';
    hero.ditherPattern satisfies 'bayer' | 'noise' | 'lines' | undefined;
    hero.time satisfies number;
    hero.effects = ['dither'];
    hero.audio = new AudioContext().createAnalyser();
    hero.audio = new MediaStream();
    hero.audio = new Audio();
    hero.ready satisfies Promise<boolean>;
    hero.addEventListener('hero-transitionend', ({ detail }) => detail satisfies null);
    // @ts-expect-error The effect is not on.
    hero.flutedCount = 3;
    // @ts-expect-error A number is no sound.
    hero.audio = 3;`;
  assert.deepEqual(errorsOf(compile(entry, source)), []);
});

test('with byScene, the tag takes only the parameters of its scene', () => {
  const source = `import type { HeroShaderTagAttributes as Tag } from 'hero-shader';
    declare module 'hero-shader' { interface HeroShaderTypeOptions { byScene: true } }
    const right: Tag[] = [{ lights: 1 }, { 'image-fit': 'contain' }, { scene: 'skyline', towers: 1, 'dither-size': 2 }];
    // @ts-expect-error It is another scene's.
    const wrong: Tag = { scene: 'planet', towers: 1 };`;
  assert.deepEqual(errorsOf(compile(entry, source)), []);
});

test("a new scene may reuse another's names or HTML's, and take places", () => {
  const parameter = (name, type, more) => ({ name, type, label: name, group: '', default: 0, ...more });
  const parameters = [
    parameter('glow', 'bool'),
    parameter('look', 'choice', { choices: ['waxed'] }),
    ...['blur', 'step'].map((name) => parameter(name, 'float')),
  ];
  const scenes = { 'a-newcomer': { parameters, textures: ['markers', 'arcs'], presets: {} }, ...manifest.scenes };
  const types = attributeTypes(describeTag({ ...manifest, scenes }, readMembers()));
  const source = `import 'hero-shader';
    const hero = document.createElement('hero-shader');
    declare const newcomer: import('hero-shader').HeroShaderElementOf<'a-newcomer'>;
    newcomer.glow satisfies boolean | undefined;
    newcomer.look = hero.look = 'waxed';
    newcomer.uBlur = hero.uStep = 1;
    hero.blur();
    hero.markers = '48.86 2.35, 35.68 139.69';
    hero.markers = [48.86, 2.35];
    newcomer.arcs = [[48.86, 2.35], [35.68, 139.69]];
    hero.markers = [{ lat: 48.86, lng: 2.35 }, { latitude: 35.68, longitude: 139.69 }];
    navigator.geolocation.getCurrentPosition((position) => (hero.markers = position));
    hero.arcs = [{ from: { lat: 48.86, lon: 2.35 }, to: [35.68, 139.69] }];
    // @ts-expect-error It has no longitude.
    hero.markers = [{ lat: 48.86 }];
    // @ts-expect-error It is another scene's choice.
    newcomer.look = 'flat';`;
  assert.deepEqual(errorsOf(compile(entry, source, { [join(packageFolder, 'dist/attributes.d.ts')]: types })), []);
});
