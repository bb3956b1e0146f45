// An attribute's TypeScript types, each as the members of a union.
import type { Attribute } from './attributes.ts';

const literals = (words: string[] = []): string[] => words.map((word) => `'${word}'`);
/** Any text, which still lets an editor offer the literals beside it. */
const OTHER_TEXT = '(string & {})';

/** What the property reads once the scene has loaded. */
export function readTypes(attribute: Attribute): string[] {
  switch (attribute.type) {
    case 'choice':
      return literals(attribute.choices);
    case 'bool':
      return ['boolean'];
    case 'float':
    case 'int':
      return attribute.default === 'auto' ? ['number', "'auto'"] : ['number'];
    case 'vec2':
    case 'vec3':
    case 'vec4':
      return ['number[]'];
    // These read back just what was written.
    case 'names':
    case 'selector':
    case 'sound':
    case 'places':
      return writtenTypes(attribute);
    default:
      return ['string'];
  }
}

export function writtenTypes({ name, type, choices }: Attribute): string[] {
  switch (type) {
    case 'choice':
      return literals(choices);
    case 'bool':
      return ['boolean', ...literals(['', 'true', 'false', '1', '0'])];
    case 'float':
    case 'int':
      // `contrast` may be bare, which a framework passes as `true`.
      return ['number', 'string', ...(name === 'contrast' ? ['boolean'] : [])];
    case 'vec2':
    case 'vec3':
    case 'vec4':
      return ['readonly number[]', 'number', 'string'];
    case 'name':
    case 'shape':
    case 'mask':
      return [...literals(choices), OTHER_TEXT];
    case 'names':
      return [...literals(choices), OTHER_TEXT, 'readonly string[]'];
    case 'colors':
      return ['string', 'readonly string[]'];
    case 'selector':
      return ['string', 'boolean'];
    case 'sound':
      return ['string', 'AnalyserNode', 'MediaStream', 'HTMLMediaElement'];
    case 'channel':
      return ['string', 'MediaStream', 'HTMLVideoElement', 'HTMLCanvasElement'];
    case 'places':
      return ['string', 'HeroPlaces'];
    default:
      return ['string'];
  }
}
