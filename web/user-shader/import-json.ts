// A chunk of its own, as the JSON parser is most of its weight.
import decodeImporter from '#wasm/import.wasm';
import { converter } from './converter.ts';

export const importShadertoy = converter(decodeImporter());
