// Writes the package's own types, from the files that make up its public face.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import ts from 'typescript';
import { BOUNDARY_FOLDER } from './boundary.ts';

/** By their names in dist/, where those that import each other lie side by side. */
const SOURCES = {
  'hero-shader': 'hero-shader',
  element: 'element/element',
  layer: 'element/layer',
  errors: 'api/errors',
  types: 'api/types',
  'node/server': 'node/server',
};

export function writeDeclarations(): void {
  for (const [name, path] of Object.entries(SOURCES)) {
    const source = readFileSync(`web/${path}.ts`, 'utf8');
    const { outputText } = ts.transpileDeclaration(source, { compilerOptions: { stripInternal: true } });
    const sideBySide = outputText.replace(/'\.[\w./-]*\/([\w-]+)\.ts'/g, "'./$1.js'");
    writeFileSync(`dist/${name}.d.ts`, sideBySide.replace('#error-code', './error-code.js'));
  }
  copyFileSync(`${BOUNDARY_FOLDER}/error-code.ts`, 'dist/error-code.d.ts');
}
