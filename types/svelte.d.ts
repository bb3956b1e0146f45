import type { HTMLAttributes } from 'svelte/elements';
import type {
  HeroLayerAttributes,
  HeroLayerListeners,
  HeroShaderAttributes,
  HeroShaderListeners,
  HeroShaderTagAttributes,
} from '../dist/attributes.js';
import type { HeroLayerElement, HeroShaderElement } from '../dist/hero-shader.js';

export * from '../dist/hero-shader.js';

declare module 'svelte/elements' {
  interface SvelteHTMLElements {
    'hero-shader': Omit<HTMLAttributes<HeroShaderElement>, keyof HeroShaderAttributes> &
      HeroShaderTagAttributes &
      HeroShaderListeners;
    'hero-layer': Omit<HTMLAttributes<HeroLayerElement>, keyof HeroLayerAttributes> &
      HeroLayerAttributes &
      HeroLayerListeners;
  }
}
