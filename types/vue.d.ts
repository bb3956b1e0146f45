import type { HTMLAttributes, PublicProps } from 'vue';
import type {
  HeroLayerAttributes,
  HeroShaderAttributes,
  HeroShaderListeners,
  HeroShaderTagAttributes,
} from '../dist/attributes.js';
import type { HeroLayerElement, HeroShaderElement } from '../dist/hero-shader.js';

export * from '../dist/hero-shader.js';

// Vue's checker looks up `max-fps` as `maxFps`, and `@hero-tap` as `onHeroTap`.
type CamelCase<Name> = Name extends `${infer Head}-${infer Tail}` ? `${Head}${Capitalize<CamelCase<Tail>>}` : Name;
type Listener<Name> = Name extends `on${infer Event}` ? `on${Capitalize<CamelCase<Event>>}` : never;
type Props<Attributes> = { [Name in keyof Attributes as CamelCase<Name>]: Attributes[Name] } & {
  [Name in keyof HeroShaderListeners as Listener<Name>]: HeroShaderListeners[Name];
};

declare module 'vue' {
  interface GlobalComponents {
    'hero-shader': new () => HeroShaderElement & {
      $props: Omit<HTMLAttributes, keyof Props<HeroShaderAttributes>> & Props<HeroShaderTagAttributes> & PublicProps;
    };
    'hero-layer': new () => HeroLayerElement & {
      $props: Omit<HTMLAttributes, keyof Props<HeroLayerAttributes>> & Props<HeroLayerAttributes> & PublicProps;
    };
  }
}
