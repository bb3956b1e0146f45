// A <hero-layer>, whose errors say which layer it is.
import type { HeroErrorDetail } from '../api/errors.ts';
import { Source, sources } from './source.ts';

export const tagOf = (layer: Element): Element | null => layer.closest('hero-shader');

/** From the bottom up. A framework may have put wrappers round them. */
export const layersOf = (tag: Element): Source[] =>
  [...tag.getElementsByTagName('hero-layer')].flatMap((layer) => (tagOf(layer) === tag && sources.get(layer)) || []);

export class LayerSource extends Source {
  override report(detail: HeroErrorDetail): void {
    const { host } = this;
    const tag = tagOf(host);
    const layer = tag ? layersOf(tag).indexOf(this) + 1 : 0;
    const name = `${layer ? `Layer ${layer}` : 'A layer'}${host.id && ` (#${host.id.slice(0, 60)})`}`;
    super.report({ ...detail, layer, message: `${name}: ${detail.message}` });
  }
}
