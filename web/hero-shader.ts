// The package's entry: registers the tags. Importing it twice, or on a server, does no harm.
import { HeroShaderElement as OwnElement } from './element/element.ts';
import { HeroLayerElement as OwnLayer } from './element/layer.ts';

export type { HeroErrorCode, HeroErrorDetail } from './api/errors.ts';
export type * from './api/types.ts';

declare global {
  interface HTMLElementTagNameMap {
    'hero-shader': HeroShaderElement;
    'hero-layer': HeroLayerElement;
  }
}

function register<Class extends CustomElementConstructor>(tag: string, own: Class): Class {
  const registered = globalThis.customElements?.get(tag) as Class | undefined;
  if (!registered) globalThis.customElements?.define(tag, own);
  return registered ?? own;
}

/** The classes that the tags have on this page, which are another copy's if that came first. */
export const HeroLayerElement: typeof OwnLayer = register('hero-layer', OwnLayer);
export type HeroLayerElement = OwnLayer;
export const HeroShaderElement: typeof OwnElement = register('hero-shader', OwnElement);
export type HeroShaderElement = OwnElement;
