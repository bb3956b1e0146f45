import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type {
  HeroLayerAttributes,
  HeroLayerListeners,
  HeroShaderAttributes,
  HeroShaderListeners,
  HeroShaderTagAttributes,
} from '../dist/attributes.js';
import type { HeroLayerElement, HeroShaderElement } from '../dist/hero-shader.js';

export * from '../dist/hero-shader.js';

type Common<Element> = DetailedHTMLProps<HTMLAttributes<Element>, Element>;

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'hero-shader': Omit<Common<HeroShaderElement>, keyof HeroShaderAttributes> &
        HeroShaderTagAttributes &
        HeroShaderListeners;
      'hero-layer': Omit<Common<HeroLayerElement>, keyof HeroLayerAttributes> &
        HeroLayerAttributes &
        HeroLayerListeners;
    }
  }
}
