// Writes what editors and type checkers need to know of the tag into dist/, from the scenes' annotations.
import { appendFileSync, writeFileSync } from 'node:fs';
import { customElementsManifest, htmlData } from './editor-data/formats.ts';
import { readMembers } from './editor-data/members.ts';
import { describeTag } from './editor-data/tag.ts';
import { attributeTypes } from './editor-data/types.ts';
import type { Manifest } from '../../web/catalogue/manifest.ts';

/** Adds to the declarations, so it runs after they are written. */
export function writeEditorData(manifest: Manifest): void {
  const tag = describeTag(manifest, readMembers(), readMembers('layer'));
  writeFileSync('dist/custom-elements.json', JSON.stringify(customElementsManifest(tag), null, 1));
  writeFileSync('dist/html-data.json', JSON.stringify(htmlData(tag), null, 1));
  writeFileSync('dist/attributes.d.ts', attributeTypes(tag));
  appendFileSync('dist/hero-shader.d.ts', "export type * from './attributes.js';\n");
  for (const [file, stem] of [
    ['element', 'HeroShader'],
    ['layer', 'HeroLayer'],
  ]) {
    appendFileSync(
      `dist/${file}.d.ts`,
      `import type { ${stem}Properties } from './attributes.js';\nexport interface ${stem}Element extends ${stem}Properties {}\n`,
    );
  }
}
