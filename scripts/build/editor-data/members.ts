// The element's own methods and properties, read from its declaration, and those that it inherits.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';

export interface Member {
  kind: 'field' | 'method';
  name: string;
  description: string;
  /** A property's type, or what a method returns. */
  type: string;
  parameters: { name: string; type: string; optional: boolean }[];
  readonly: boolean;
}

export function readMembers(name: 'element' | 'layer' = 'element'): Member[] {
  const source = readFileSync(join(import.meta.dirname, `../../../web/element/${name}.ts`), 'utf8');
  const declaration = ts.transpileDeclaration(source, { compilerOptions: { stripInternal: true } }).outputText;
  const file = ts.createSourceFile('element.d.ts', declaration, ts.ScriptTarget.Latest, true);
  const { members } = file.statements.find(ts.isClassDeclaration)!;
  const settable = members.filter(ts.isSetAccessor).map(({ name }) => name.getText());
  return members
    .filter((member) => ts.isGetAccessor(member) || ts.isMethodDeclaration(member))
    .map((member) => ({
      kind: ts.isGetAccessor(member) ? ('field' as const) : ('method' as const),
      name: member.name.getText(),
      description: ts.getTextOfJSDocComment(ts.getJSDocCommentsAndTags(member)[0]?.comment) ?? '',
      type: member.type!.getText(),
      parameters: member.parameters.map(({ name, type, questionToken }) => ({
        name: name.getText(),
        type: type!.getText(),
        optional: !!questionToken,
      })),
      readonly: ts.isGetAccessor(member) && !settable.includes(member.name.getText()),
    }))
    .filter(({ name }) => name !== 'removeAttribute');
}

/** The names of all that an HTMLElement has, as TypeScript knows it. */
export function htmlMemberNames(): string[] {
  const path = join(dirname(ts.getDefaultLibFilePath({})), 'lib.dom.d.ts');
  const file = ts.createSourceFile(path, readFileSync(path, 'utf8'), {
    languageVersion: ts.ScriptTarget.Latest,
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
  });
  const interfaces = Map.groupBy(file.statements.filter(ts.isInterfaceDeclaration), ({ name }) => name.text);
  const namesIn = (name: string): string[] =>
    (interfaces.get(name) ?? []).flatMap(({ members, heritageClauses }) => [
      ...members.flatMap((member) => member.name?.getText(file) ?? []),
      ...(heritageClauses?.[0]?.types ?? []).flatMap(({ expression }) => namesIn(expression.getText(file))),
    ]);
  return namesIn('HTMLElement');
}
