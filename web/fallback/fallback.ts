// What shows until the first frame, and wherever the engine cannot run: the poster, the slotted image, or a gradient.
import { defaultColors } from '#settings';
import { CLEAR_SCENES, DEFAULT_SCENE } from '../catalogue/manifest.ts';
import { UNSET, type Attributes } from '../dom/attributes.ts';
import type { ColorProbe } from '../color/colors.ts';
import { FOCUS, groundOf, stopsAround } from './fallback-colors.ts';
import { guessInk } from './guess-ink.ts';

/**
 * What a scene and its preset set, and the CSS `background` that resembles their first frame.
 * `ink` is what the text was measured to be: dark, light or none.
 */
export type Placeholder = Record<string, string | undefined>;

export class Fallback {
  readonly element = document.createElement('div');
  /** Nothing until the scene's own chunk has arrived, and for a user's shader. */
  placeholder: Placeholder | undefined;
  /** Those of the layer that it stands in for, if the tag has no scene of its own. */
  layer: Attributes | undefined;
  /** It stands for the start of an entrance, and not for its end. */
  awaitsEntrance = true;
  readonly #poster = new Image();
  readonly #host: HTMLElement;
  readonly #attributes: Attributes;
  readonly #probe: ColorProbe;

  constructor(host: HTMLElement, attributes: Attributes, probe: ColorProbe) {
    this.#host = host;
    this.#attributes = attributes;
    this.#probe = probe;
    this.element.id = 'fallback';
    this.#poster.alt = '';
  }

  /** As the engine would look it up, though here a value that cannot be read is not passed over. */
  setting(name: string): string | undefined {
    return this.#origins(name).findLast((text) => text !== undefined);
  }

  /** `scene` is empty for a user's shader. */
  paint(scene: string): void {
    const { style } = this.element;
    const isLight = this.#isLight(scene);
    const stops = this.#stops(isLight) ?? (scene && scene !== DEFAULT_SCENE ? [] : defaultColors);
    const brand = stops[stops.length >> 1] ?? '#888';
    // Through custom properties, whose values cannot close a bracket and add to the declaration.
    style.setProperty('--hero_stops', `${stops[1] ? stops : [brand, brand]}`);
    style.setProperty('--hero_brand', brand);
    style.setProperty('--hero_ground', groundOf(brand, isLight));
    style.setProperty('--hero_focus', FOCUS[this.setting('composition')!] ?? null);
    // With no colours known yet, a plain ground keeps the text legible and promises nothing.
    const plain = CLEAR_SCENES.includes(scene)
      ? 'none'
      : `${stops[0] && !isLight ? 'var(--hero_gradient)' : ''} var(--hero_ground)`;
    // `hero-shader/server` may have painted the scene's placeholder already.
    const early = scene ? `var(--hero_served,${plain})` : plain;
    style.background = (isLight && this.placeholder?.lightBackground) || this.placeholder?.background || early;

    // The poster and the slotted image are cropped as the picture will be.
    const { parentNode } = this.element.parentNode!;
    for (const { style } of (parentNode as ShadowRoot).querySelectorAll<HTMLElement>('#fallback,#original')) {
      const focus = this.setting('image-focus') ?? '';
      style.objectFit = /contain|fill/.exec(this.setting('image-fit')!)?.[0] ?? 'cover';
      style.objectPosition = '';
      style.objectPosition = focus.replace(/[\d.]+(?![\d.%])/g, (share) => `${+share * 100}%`);
    }
    this.showPoster();
  }

  showPoster(): void {
    const poster = this.#attributes.text('poster');
    if (poster && poster !== this.#poster.getAttribute('src')) this.#poster.src = poster;
    if (poster) this.element.prepend(this.#poster);
    else this.#poster.remove();
  }

  /** From the weakest to the strongest. */
  #origins(name: string): (string | undefined)[] {
    const styled = getComputedStyle(this.element).getPropertyValue(`--hero-${name}`).replace(UNSET, '');
    const texts = [this.placeholder?.[name], styled || undefined, this.#attributes.text(name), this.layer?.text(name)];
    return texts.map((text) => {
      const [, from = text, to, enters] = /^(.+?)\sto\s(.+)\son\s+(enter)?/is.exec(text?.slice(0, 1024) ?? '') ?? [];
      return enters && !this.awaitsEntrance ? to : from;
    });
  }

  #isLight(scene: string): boolean {
    const scheme = this.setting('scheme')?.toLowerCase();
    if (scheme === 'light' || scheme === 'dark' || (!scheme && !scene)) return scheme === 'light';
    const ink = this.placeholder?.ink ?? guessInk(this.#host, this.#attributes, this.#probe);
    return ink === 'none' ? this.setting('scheme-without-text') === 'light' : ink === 'dark';
  }

  #stops(isLight: boolean): string[] | undefined {
    const names = ['color', 'colors', ...[1, 2, 3, 4, 5, 6].map((stop) => `color${stop}`)];
    const given = names.map((name) => this.#origins(name).map((text) => this.#probe.list(text ?? '')));
    let stops: (string | undefined)[] = [];
    for (const origin of [0, 1, 2, 3]) {
      const [[color] = [], colors = [], ...singles] = given.map((origins) => origins[origin]);
      if (color) stops = stopsAround(color, isLight);
      if (colors[0]) stops = colors;
      singles.forEach((single, stop) => (stops[stop] = single?.[0] ?? stops[stop]));
    }
    return stops.some(Boolean) ? (stops.filter(Boolean) as string[]) : undefined;
  }
}
