// What the built-in scenes and effects declare, as the engine's own parser reads it.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import type { Manifest } from '../../web/catalogue/manifest.ts';
import { compile } from '../system/cmake.ts';
import { MODULES_FOLDER, writeModuleTexts } from './glsl.ts';

/** Each module as the engine takes it, by "KIND/NAME". */
export const PACKED_MODULES = 'build/packed-modules.json';

/** Writes build/modules, build/manifest.json and `PACKED_MODULES`. */
export function writeManifest(): Manifest {
  compile('native', 'hero-manifest');
  return parseModules();
}

/** The same, with the parser as it was last built. */
export function parseModules(): Manifest {
  writeModuleTexts();
  const json = execFileSync('build/native/hero-manifest', [MODULES_FOLDER], { encoding: 'utf8', maxBuffer: Infinity });
  const { packed, ...manifest } = JSON.parse(json);
  writeFileSync(PACKED_MODULES, JSON.stringify(packed));
  writeFileSync('build/manifest.json', JSON.stringify(manifest));
  return manifest;
}
