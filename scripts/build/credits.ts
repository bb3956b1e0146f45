// Writes dist/CREDITS.md, for what the package carries that is not ours.
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';

const read = (path: string): string => readFileSync(path, 'utf8');

/** `libraries` are the folders of the packages that are bundled into dist/node/. */
export function writeCredits(libraries: string[]): void {
  const pictures = globSync('shaders/*/*/CREDITS.md').sort().map(read);
  const licences = libraries.map((folder) => {
    const { version, repository } = JSON.parse(read(`${folder}/package.json`));
    const source = `It is in node/, unchanged but minified. Its source is at ${repository.url ?? repository}.`;
    return `# ${basename(folder)} ${version}\n\n${source}\n\n${read(globSync(`${folder}/LICENSE*`)[0]!)}`;
  });
  writeFileSync('dist/CREDITS.md', [...pictures, ...licences].join('\n'));
}
