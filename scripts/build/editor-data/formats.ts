// The tag, as the custom-elements manifest and VS Code's custom data describe it.
import type { Member } from './members.ts';
import type { Entry, Tag } from './tag.ts';
import { EVENTS, PARTS, SLOTS } from './wording.ts';

const DESCRIPTION = 'Draws a living WebGL picture behind its children.';
const LAYER_DESCRIPTION = 'Adds a scene, a photograph or effects to the picture of the <hero-shader> that it is in.';

const listed = (descriptions: Record<string, string>): { name: string; description: string }[] =>
  Object.entries(descriptions).map(([name, description]) => ({ name, description }));

function memberEntry({ kind, name, description, type, parameters, readonly }: Member): object {
  if (kind === 'field') return { kind, name, description, type: { text: type }, readonly };
  const typed = parameters.map((parameter) => ({ ...parameter, type: { text: parameter.type } }));
  return { kind, name, description, parameters: typed, return: { type: { text: type } } };
}

function declarationOf(name: string, attributes: Entry[], members: Member[]): object {
  const entry = (attribute: Entry): object => ({
    description: attribute.description,
    type: { text: attribute.read.join(' | ') },
    default: attribute.default || undefined,
  });
  return {
    kind: 'class',
    name,
    customElement: true,
    superclass: { name: 'HTMLElement' },
    attributes: attributes.map((each) => ({ name: each.name, fieldName: each.property, ...entry(each) })),
    members: [
      ...members.map(memberEntry),
      ...attributes
        .filter(({ property }) => !members.some(({ name }) => name === property))
        .map((each) => ({ kind: 'field', name: each.property, ...entry(each) })),
    ],
    cssProperties: attributes
      .filter(({ isStyleable }) => isStyleable)
      .map(({ name, description }) => ({ name: `--hero-${name}`, description })),
  };
}

export function customElementsManifest({ all, members, layer, layerMembers }: Tag): object {
  const path = 'dist/hero-shader.js';
  const events = listed(EVENTS).map((event) => ({ ...event, type: { text: `HeroEventMap['${event.name}']` } }));
  const declarations = [
    {
      name: 'HeroShaderElement',
      tagName: 'hero-shader',
      description: DESCRIPTION,
      events,
      slots: listed(SLOTS),
      cssParts: listed(PARTS),
    },
    {
      name: 'HeroLayerElement',
      tagName: 'hero-layer',
      description: LAYER_DESCRIPTION,
      events: events.filter(({ name }) => name === 'hero-error'),
      slots: listed(SLOTS).filter(({ name }) => name),
    },
  ].map((own, isLayer) => ({
    ...declarationOf(own.name, isLayer ? layer : all, isLayer ? layerMembers : members),
    ...own,
  }));
  const exports = declarations.flatMap(({ name, tagName }) => [
    { kind: 'js', name, declaration: { name, module: path } },
    { kind: 'custom-element-definition', name: tagName, declaration: { name, module: path } },
  ]);
  return { schemaVersion: '2.1.0', modules: [{ kind: 'javascript-module', path, declarations, exports }] };
}

function attributeData(all: Entry[]): object[] {
  return all.map(({ name, description, suggestions, isFlag }) => ({
    name,
    description: { kind: 'markdown', value: description },
    values: suggestions.length > 0 ? suggestions.map((name) => ({ name })) : undefined,
    // The editor then completes the name without `=""`.
    valueSet: isFlag ? 'v' : undefined,
  }));
}

export function htmlData({ all, layer }: Tag): object {
  const tags = [
    { name: 'hero-shader', description: DESCRIPTION, attributes: attributeData(all) },
    { name: 'hero-layer', description: LAYER_DESCRIPTION, attributes: attributeData(layer) },
  ];
  return { version: 1.1, tags };
}
