import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { run } from './shell.ts';

const CONFIGURATIONS = {
  wasm: ['emcmake', 'cmake'],
  mapped: ['emcmake', 'cmake', '-DCMAKE_CXX_FLAGS=-gsource-map'],
  native: ['cmake', '-DCMAKE_CXX_COMPILER=clang++'],
  sanitized: ['cmake', '-DCMAKE_CXX_COMPILER=clang++', '-DHERO_TESTS=ON'],
} as const;

type Configuration = keyof typeof CONFIGURATIONS;

/** Returns the build's folder. */
export function configure(name: Configuration): string {
  const folder = `build/${name}`;
  const [program, ...options] = CONFIGURATIONS[name];
  if (!existsSync(`${folder}/build.ninja`)) run(program, [...options, '-S', '.', '-B', folder, '-G', 'Ninja']);
  return folder;
}

/** Builds `targets`, or everything, in build/NAME. */
export function compile(name: Configuration, ...targets: string[]): void {
  run('ninja', ['-C', configure(name), '-j', String(availableParallelism()), ...targets]);
}
