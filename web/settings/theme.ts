// Reads `--hero-NAME` and colours from the page's CSS, and hears when they change.
// Hidden elements inherit each value and transition it, so the browser says when: there is no polling while idle.
import type { Color } from '../color/colors.ts';
import type { Source } from '../shell/source.ts';
import { UNSET } from '../dom/attributes.ts';
import { isAnimated, letMove, workedOut } from './moving-properties.ts';

/** A transition that eases in or out may look still for a frame or two. */
const QUIET_FRAMES = 3;
/** One property holds all that are followed, with this between them, so that one read finds any change. */
const ALL = '--hero_all';
const SEPARATOR = ' hero-next ';
const MAX_COLOR_LISTS = 32;

export class Theme {
  readonly #source: Source;
  readonly #style: CSSStyleDeclaration;
  readonly #watcher = document.createElement('i');
  readonly #followed = new Map<string, { moves: boolean; text: string | undefined }>();
  /** The lists of colours that name a variable. */
  #colorLists: string[] = [];
  #lastAll = '';
  #lastColors = '';
  #isWatchingAll = false;
  #frameRequest = 0;

  /** `reread` returns whether it found a change. */
  constructor(source: Source, reread: () => boolean, signal: AbortSignal) {
    this.#source = source;
    this.#style = getComputedStyle(source.picture);
    source.picture.append(this.#watcher);
    let quiet = 0;
    const follow = (): void => {
      // Keyframes may hold a value for a while.
      quiet = reread() || isAnimated(source.host, true) ? 0 : quiet + 1;
      this.#frameRequest = quiet < QUIET_FRAMES ? requestAnimationFrame(follow) : 0;
    };
    const wake = (): void => {
      quiet = 0;
      if (!this.#frameRequest) follow();
    };
    this.#watcher.addEventListener('transitionrun', wake, { signal });
    // Only Chromium starts a transition for a value that is inherited from an animation.
    for (const type of ['animationstart', 'transitionstart', 'transitionend', 'scroll']) {
      const listener = ({ target }: Event): unknown =>
        (target as Node).contains(source.host) && (type !== 'scroll' || isAnimated(source.host, false)) && wake();
      source.host.getRootNode().addEventListener(type, listener, { signal, capture: true });
    }
    signal.onabort = () => {
      cancelAnimationFrame(this.#frameRequest);
      this.#watcher.remove();
    };
  }

  /** Returns the present text of `--hero-NAME`. */
  follow(name: string, moves: boolean): string | undefined {
    const text = this.#accept(moves, this.#style.getPropertyValue(`--hero-${name}`));
    this.#followed.set(name, { moves, text });
    this.#isWatchingAll = false;
    return text;
  }

  colors(text: string): Color[] {
    const { probe } = this.#source;
    if (/var\(/i.test(text) && !this.#colorLists.includes(text)) {
      this.#colorLists = [...this.#colorLists.slice(1 - MAX_COLOR_LISTS), text];
      this.#isWatchingAll = false;
    }
    return probe.list(text).map((item) => probe.resolve(item)!);
  }

  /** What has changed since the last call. */
  takeChanges(): { properties: [name: string, text: string | undefined][]; colorsChanged: boolean } {
    this.watch();
    this.#letMove();
    const properties: [string, string | undefined][] = [];
    // WebKit empties it if the page has registered one of them with a syntax that UNSET does not fit.
    const oneByOne = (): string[] =>
      [...this.#followed.keys()].map((name) => this.#style.getPropertyValue(`--hero-${name}`));
    const all = this.#style.getPropertyValue(ALL) || oneByOne().join(SEPARATOR);
    const texts = all === this.#lastAll ? [] : all.split(SEPARATOR.trim());
    this.#lastAll = all;
    for (const [index, [name, followed]] of texts[0] === undefined ? [] : [...this.#followed].entries()) {
      const text = this.#accept(followed.moves, texts[index]?.trim() ?? '');
      if (text !== followed.text) properties.push([name, (followed.text = text)]);
    }
    const colors = this.#colorProperties().map((name) => this.#style.getPropertyValue(name));
    return { properties, colorsChanged: this.#lastColors !== (this.#lastColors = colors.join()) };
  }

  /** To be called once C++ has asked for all that it follows. */
  watch(): void {
    if (this.#isWatchingAll) return;
    this.#isWatchingAll = true;
    const { style } = this.#source.picture;
    const names = [...this.#followed.keys()].map((name) => CSS.escape(`--hero-${name}`));
    style.setProperty(ALL, names.map((name) => `var(${name},${UNSET})`).join(SEPARATOR));
    for (const [index, text] of this.#colorLists.entries()) style.setProperty(`--hero_list${index}`, text);
    Object.assign(this.#watcher.style, {
      outlineColor: 'Canvas',
      transitionProperty: [...this.#colorProperties(), ...names].join(),
      transitionDuration: '1ms',
      transitionBehavior: 'allow-discrete',
    });
    this.#letMove();
  }

  #letMove(): void {
    const movable: [string, string][] = [];
    for (const [name, { moves, text }] of this.#followed) if (moves && text) movable.push([`--hero-${name}`, text]);
    letMove(movable, this.#source);
  }

  /** The first two stand for currentColor, and for light-dark() and the system's colours. */
  #colorProperties(): string[] {
    return ['color', 'outline-color', ...this.#colorLists.map((_, index) => `--hero_list${index}`)];
  }

  #accept(moves: boolean, given: string): string | undefined {
    if (!given || given === UNSET) return undefined;
    return moves ? workedOut(given, this.#source.probe) : given;
  }
}
