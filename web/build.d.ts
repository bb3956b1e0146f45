// Modules that scripts/build/generated-modules.ts makes at build time. `#boundary` is in tsconfig.json's paths.

declare module '#wasm/*.wasm' {
  export default function decode(): Uint8Array<ArrayBuffer>;
}

declare module '#wasm/engine.js' {
  export default function start(module: { wasm: BufferSource; host: object }): Promise<unknown>;
}

declare module '#catalogue' {
  export interface BuiltInFile {
    load(): Promise<{ default: Uint8Array<ArrayBuffer> }>;
    /** The scene does without it for a visitor who saves data. */
    isLarge: boolean;
  }
  export interface BuiltIn {
    /** As src/parser/pack.h makes it. */
    text: string;
    /** The images in its folder, by their names. */
    files?: Record<string, BuiltInFile | undefined>;
  }
  export const scenes: Record<string, () => Promise<BuiltIn>>;
  export const effects: Record<string, () => Promise<BuiltIn>>;
  /** These two hold the text itself of what comes with the engine. */
  export const transitions: typeof parts;
  export const parts: Record<string, string | (() => Promise<BuiltIn>)>;
}

declare module '#part/*' {
  export const text: string;
}

declare module '#manifest' {
  /** For the command alone. It is too large for a page. */
  const manifest: import('./catalogue/manifest.ts').Manifest;
  export default manifest;
}

declare module '#placeholders' {
  /** By preset, and by '' for none: the attributes that bear on the fallback, and its CSS `background`. */
  export type Placeholders = Record<string, Record<string, string | undefined> | undefined>;
  const scenes: Record<string, () => Promise<{ placeholders: Placeholders }>>;
  export default scenes;
}

declare module '*.css' {
  const text: string;
  export default text;
}

declare module '#settings' {
  /** The properties of the part `element`, with spaces between. */
  export const settingNames: string;
  /** The same of the part `layer`. */
  export const layerNames: string;
  /** The attributes whose custom properties do not pass from a tag to its layers, with spaces between. */
  export const uninheritedNames: string;
  /** The default scene's palette. */
  export const defaultColors: string[];
  /** The scenes that a photograph always covers, with its `image-focus` in the middle. */
  export const centringScenes: string[];
}
