// npm run fuzz -- [TARGET…] [--seconds=600]. Runs libFuzzer on each parser in turn; a finding is saved in build/fuzz.
import { globSync, mkdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { writeModuleTexts } from '../build/glsl.ts';
import { announce, run } from '../system/shell.ts';

const SOURCES: Record<string, string[]> = {
  annotations: ['src/{core,format,graph,parser}/*.cpp', 'src/tools/text_page.cpp'],
  dialects: ['src/core/{text,glsl_tokens,scene_text}.cpp', 'src/dialects/*.cpp'],
  import: ['src/core/{text,glsl_tokens,scene_text}.cpp', 'src/{dialects,import}/*.cpp'],
};

const { values, positionals } = parseArgs({
  options: { seconds: { type: 'string', default: '600' } },
  allowPositionals: true,
});
const toolchain = process.env.HERO_SHADER_TOOLCHAIN;
writeModuleTexts();

for (const target of positionals.length > 0 ? positionals : Object.keys(SOURCES)) {
  const sources = SOURCES[target];
  if (!sources) {
    console.error(`There is no target "${target}". The targets are ${Object.keys(SOURCES).join(', ')}.`);
    process.exit(1);
  }
  announce(`Fuzzing ${target} for ${values.seconds} s`);
  const folder = `build/fuzz/${target}`;
  mkdirSync(`${folder}/corpus`, { recursive: true });
  run('clang++', [
    ...['-std=c++20', '-O1', '-g', '-fsanitize=fuzzer,address,undefined', '-fno-sanitize-recover=all'],
    ...['-D_GLIBCXX_ASSERTIONS', '-Isrc', '-idirafter', `${toolchain}/include`, `-Wl,-rpath,${toolchain}/lib`],
    ...[`tests/fuzz/${target}_fuzzer.cpp`, ...globSync(sources), '-o', `${folder}/fuzzer`],
  ]);
  run(`${folder}/fuzzer`, [
    ...[`-max_total_time=${values.seconds}`, '-timeout=10', '-dict=tests/fuzz/words.dict', '-verbosity=0'],
    ...[
      '-print_final_stats=1',
      '-print_funcs=0',
      `-artifact_prefix=${folder}/`,
      `${folder}/corpus`,
      `tests/fuzz/seeds/${target}`,
    ],
  ]);
}
