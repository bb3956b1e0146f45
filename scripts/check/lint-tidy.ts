// clang-tidy's jobs. Most checks spend their time in the same library headers for every file, so they read a group of
// files as one. The analyzer, and the checks that look only at a main file, still get each file alone.
// run-clang-tidy cannot do that: it finds no source in a unity build, and takes about 8 s for each file of a plain one.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { configure } from '../system/cmake.ts';
import { execute, type Job } from './lint-job.ts';

const GROUPS = {
  engine: 'src/{core,gl,engine}/*.cpp',
  graph: 'src/{format,graph}/*.cpp',
  parser: 'src/parser/*.cpp',
  dialects: 'src/dialects/*.cpp',
  tests: 'tests/unit/*_test.cpp',
};
const ALONE = /^(clang-analyzer-|misc-unused-(alias|using)-decls)/;

const toolchain = process.env.HERO_SHADER_TOOLCHAIN!;
/** Beside the toolchain, so that clones and worktrees share what has passed. */
const PASSED = join(dirname(toolchain), 'tidy-passed');

/** The flags of each file in a build, by its path from the root. A unity build's parts have the flags of the whole. */
function compileFlags(build: 'wasm' | 'sanitized'): Map<string, string[]> {
  const entries: { file: string; command: string }[] = JSON.parse(
    readFileSync(`${configure(build)}/compile_commands.json`, 'utf8'),
  );
  return new Map(
    entries.flatMap(({ file, command }) => {
      const words = command.match(/(?:\\.|"(?:\\.|[^"])*"|\S)+/g)!.map((word) => word.replace(/\\(.)|"/g, '$1'));
      const parts = file.includes('/Unity/') ? readFileSync(file, 'utf8').match(/(?<=#include ").+(?=")/g)! : [file];
      return parts.map((part) => [relative('.', part), words.slice(1, words.indexOf('-o'))]);
    }),
  );
}

/** What has passed is skipped until its text, a header of its own, its options or the toolchain changes. */
async function tidy(file: string, options: string[], flags: string[]): Promise<void> {
  const { stdout: rule } = await execute('clang++', [...flags, '-w', '-MM', '-MT', 'inputs', file]);
  const inputs = rule.match(/(?:\\ |[^\s\\])+/g)!.slice(1);
  const hash = createHash('sha256').update([toolchain, file, ...options, ...flags].join().replaceAll(resolve(), ''));
  for (const input of [...globSync('{.,tests}/.clang-tidy'), ...inputs]) {
    hash.update(readFileSync(input.replaceAll('\\ ', ' ')));
  }
  const stamp = join(PASSED, hash.digest('hex'));
  if (existsSync(stamp)) return;
  await execute('clang-tidy', ['--quiet', ...options, file, '--', ...flags]);
  writeFileSync(stamp, '');
}

/** Writes a file that includes all of `files`, and returns its path. */
function joinFiles(name: string, files: string[]): string {
  const include = (file: string): string => `#include "../../${file}" // NOLINT(bugprone-suspicious-include)`;
  // Tests reuse names, so each gets a namespace, which its headers must stay out of. So must a specialisation.
  const textOf = (file: string): string => readFileSync(file, 'utf8');
  const headers = files.flatMap((file) => textOf(file).match(/^#include .*/gm) ?? []);
  const specialising = files.filter((file) => textOf(file).includes('template <>'));
  const enclosed = files.filter((file) => !specialising.includes(file));
  const apart = [
    ...new Set(headers),
    ...enclosed.map((file) => `namespace ${basename(file, '.cpp')} {\n${include(file)}\n}`),
    ...specialising.map(include),
  ];
  const path = `build/lint/${name}.cpp`;
  writeFileSync(path, `${(name === 'tests' ? apart : files.map(include)).join('\n')}\n`);
  return path;
}

/** The option that leaves on only the checks that need each file alone, or only the others. */
function onlyChecks(file: string, areAlone: boolean): string[] {
  const enabled = execFileSync('clang-tidy', ['--list-checks', file, '--'], { encoding: 'utf8' }).match(
    /(?<=^ +)\S+/gm,
  )!;
  return [`--checks=-*,${enabled.filter((check) => ALONE.test(check) === areAlone)}`];
}

/** Returns the function that gives a file's flags. */
function prepare(): (file: string) => string[] {
  for (const folder of [PASSED, 'build/lint']) mkdirSync(folder, { recursive: true });
  const native = compileFlags('sanitized');
  const wasm = compileFlags('wasm');
  const emscripten = execFileSync('em++', ['--cflags'], { encoding: 'utf8' }).trim().split(' ');
  // The fuzzers are in neither build, and need only what the unit tests do.
  const testFlags = native.get('tests/unit/work.cpp')!;
  return (file) => native.get(file) ?? (file.startsWith('src/') ? [...emscripten, ...wasm.get(file)!] : testFlags);
}

const sourceFiles = (...leftOut: string[]): string[] =>
  globSync(['tests/**/*.cpp', 'src/**/*.cpp'], { exclude: ['**/node_modules', ...leftOut] });

export function tidyJobs(): Job[] {
  const flagsOf = prepare();
  const groups = Object.entries(GROUPS).map(([name, pattern]) => {
    const files = globSync(pattern).sort();
    const first = files[0]!;
    const flags = [...flagsOf(first), `-I${dirname(first)}`];
    return { name: `clang-tidy ${name}`, run: () => tidy(joinFiles(name, files), onlyChecks(first, false), flags) };
  });
  const others = sourceFiles(...Object.values(GROUPS)).map((file) => ({
    name: `clang-tidy ${file}`,
    run: () => tidy(file, onlyChecks(file, false), flagsOf(file)),
  }));
  return [...groups, ...others];
}

export function analyserJobs(): Job[] {
  const flagsOf = prepare();
  return sourceFiles().map((file) => ({
    name: `analyser ${file}`,
    run: () => tidy(file, onlyChecks(file, true), flagsOf(file)),
  }));
}
