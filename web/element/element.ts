// The public face of <hero-shader>. It shows the fallback by itself, and fetches the engine when it nears the viewport.
import type { ElementLink } from '../bridge/element-link.ts';
import { pageIsCalm } from '../loading/calm.ts';
import { dressFallback } from './dress-fallback.ts';
import { fetchChunk } from '../loading/fetch-chunk.ts';
import { prepareContext, takeContext } from '../loading/first-context.ts';
import { addProperty, defineProperty, paletteOf, parametersOf, PROPERTIES } from './properties.ts';
import { sources } from '../shell/source.ts';
import { showPlainSlide } from '../shell/plain-slides.ts';
import { Shell } from '../shell/shell.ts';
import { isSimulated } from '../loading/support.ts';
import type { HeroParameter, HeroPlace, HeroSnapshotOptions, HeroStats } from '../api/types.ts';

const TOO_OLD = 'This browser is too old.';
const Base: typeof HTMLElement = globalThis.HTMLElement ?? (Object as never);
const engine = (): Promise<typeof import('../bridge/engine.ts')> => fetchChunk(() => import('../bridge/engine.ts'));
const stills = (): Promise<typeof import('../bridge/stills.ts')> => fetchChunk(() => import('../bridge/stills.ts'));

let isFirstOnPage = true;

function isInViewport(element: Element): boolean {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return !document.hidden && Math.min(right, bottom) > 0 && left < innerWidth && top < innerHeight;
}

export class HeroShaderElement extends Base {
  readonly #shell: Shell = new Shell(
    this,
    {
      changed: (onlyChildren) => this.#schedule(onlyChildren),
      flush: () => this.#current(),
      addProperty: (name) => addProperty(this.#shell, name),
    },
    dressFallback,
  );
  readonly #attributes = this.#shell.attributes;
  readonly #nearViewport =
    this.#shell.box &&
    new IntersectionObserver(
      (entries) => entries.at(-1)!.isIntersecting && this.#approach(),
      // A scroll margin reaches inside scrolling containers too.
      { rootMargin: '25%', scrollMargin: '25%' } as IntersectionObserverInit,
    );
  #starting: Promise<ElementLink | undefined> | undefined;
  #link: ElementLink | undefined;
  #failed = isSimulated();
  #isRetrying = false;
  #changed = false;
  #childrenChanged = false;

  constructor() {
    super();
    sources.set(this, this.#shell);
    for (const name of PROPERTIES) addProperty(this.#shell, name);
  }

  /** `true` once the present settings are drawn, `false` if the fallback shows instead. It never rejects. */
  get ready(): Promise<boolean> {
    const ready = this.#shell.readiness.pending();
    this.#current()?.lookAgain();
    if (this.#failed && !this.#isRetrying) this.#shell.settle(false);
    return ready;
  }

  /** The running clock, in seconds. Setting it seeks. */
  get time(): number {
    return this.#current()?.time ?? this.#attributes.clock?.time ?? (parseFloat(this.#attributes.text('time')!) || 0);
  }

  set time(seconds: number | string | null | undefined) {
    this.#attributes.set('time', seconds);
  }

  get paused(): boolean {
    return !!(this.#current()?.tag.value('paused') ?? this.#attributes.isOn('paused'));
  }

  set paused(paused: boolean | string | null | undefined) {
    this.#attributes.set('paused', paused);
  }

  get controls(): boolean {
    return this.#attributes.isOn('controls');
  }

  set controls(shown: boolean | string | null | undefined) {
    this.#attributes.set('controls', shown);
  }

  /** The scene's parameters, those of the framing, the wet glass, the grain and the edge, and those of the effects that are on. Empty until the scene has loaded. */
  get parameters(): HeroParameter[] {
    return parametersOf(this.#shell);
  }

  /** The gradient's stops, as hex colours. Empty until the scene has loaded. */
  get palette(): string[] {
    return paletteOf(this.#shell);
  }

  get stats(): HeroStats {
    return this.#current()?.stats ?? { frames: 0, width: 0, height: 0, scale: 1, fps: 0 };
  }

  /** Overrides a visitor's reduced-motion setting, so call it only at their request. */
  async play(): Promise<void> {
    this.#shell.setPaused(false);
  }

  pause(): void {
    this.#shell.setPaused(true);
  }

  /** Advances exactly one frame, and resolves when it is drawn. */
  async step(seconds = 1 / 60): Promise<void> {
    const link = await this.#start();
    if (link) await (await stills()).step(link, seconds);
  }

  /** As a pointer's tap: from 0 to 1 from the top left. */
  tap(x = 0.5, y = 0.5): void {
    const inside = (position: number): number => Math.min(Math.max(position, 0), 1);
    this.#shell.taps = [...this.#shell.taps.slice(-7), [inside(x), inside(y)]];
    this.#current()?.place();
  }

  /** Where the globe shows a place just now. `null` until it is drawn, and in a scene that has no places. */
  locate(latitude: number, longitude: number): HeroPlace | null {
    return this.#current()?.places.find(+latitude, +longitude) ?? null;
  }

  /** A picture at full quality. It rejects if there is none to take, or the options cannot be met. */
  async snapshot(options?: HeroSnapshotOptions): Promise<Blob> {
    const link = await this.#start();
    if (!link) throw new Error('<hero-shader> has no picture: it is outside the document, or cannot run here.');
    return (await stills()).snapshot(link, options ?? {});
  }

  /** Goes to the next slide, and from the last to the first. */
  next(): void {
    this.#attributes.stepSlides(1);
  }

  /** Goes to the slide before, and plays the transition backwards. */
  previous(): void {
    this.#attributes.stepSlides(-1);
  }

  /** Vue clears a property this way, and React turns a switch off. */
  override removeAttribute(name: string): void {
    super.removeAttribute(name);
    this.#attributes.set(name, undefined);
  }

  /** @internal */
  connectedCallback(): void {
    if (this.#nearViewport) this.#nearViewport.observe(this);
    else void this.#start();
    this.#schedule(false);
    // The observer reports only after the page's next paint. Measuring lays the page out, so only the first does it.
    if (this.#nearViewport && isFirstOnPage) queueMicrotask(() => isInViewport(this) && this.#approach());
    isFirstOnPage = false;
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#nearViewport?.disconnect();
    // An element that is only being moved is back by then, and keeps what it has.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#stop();
      this.#shell.settle(false);
    });
  }

  /** @internal */
  adoptedCallback(): void {
    // All that the link watches is in the document that the element has left.
    this.#stop();
    this.#shell.adoptStyles();
  }

  #stop(): void {
    this.#link?.dispose();
    this.#shell.retries.clear();
    this.#link = this.#starting = undefined;
  }

  #schedule(onlyChildren: boolean): void {
    if (!this.#changed && !this.#childrenChanged) queueMicrotask(() => this.#current());
    if (onlyChildren) this.#childrenChanged = true;
    else this.#changed = true;
  }

  /** The link, told of every change so far. */
  #current(): ElementLink | undefined {
    this.#attributes.catchUp();
    const changed = this.#changed;
    const childrenChanged = this.#childrenChanged;
    this.#changed = this.#childrenChanged = false;
    if (!this.isConnected || !(changed || childrenChanged)) return this.#link;
    this.#shell.fitBox();
    if (this.#shell.box) [this.#shell, ...this.#shell.layers].forEach(showPlainSlide);
    if (!this.#link?.surface.showing) this.#shell.paintFallback();
    if (changed) this.#shell.retries.nudge();
    if (changed) this.#link?.refresh();
    else this.#link?.childrenChanged();
    return this.#link;
  }

  async #approach(): Promise<void> {
    this.#shell.hasBeenNear = true;
    // `#start` reports a failure.
    engine().catch(() => {});
    if (!this.#link) this.#shell.paintFallback();
    await pageIsCalm();
    prepareContext();
    if (this.isConnected) await this.#start();
  }

  #start(): Promise<ElementLink | undefined> {
    const starting: Promise<ElementLink | undefined> = (this.#starting ??= (
      this.#shell.box ? engine() : Promise.reject(new Error(TOO_OLD))
    )
      .then(({ start }) => start(takeContext))
      .then((createLink) => {
        if (this.#starting !== starting) return undefined;
        if (!this.isConnected) return (this.#starting = undefined);
        this.#failed = false;
        return (this.#link = createLink(this.#shell));
      })
      .catch((error: Error) => {
        if (this.#starting !== starting) return undefined;
        if (!this.#failed)
          this.#shell.report({ code: 'unavailable', message: `The engine cannot start. ${error.message}` });
        this.#failed = true;
        this.#isRetrying = false;
        if (this.#shell.box && this.isConnected) this.#shell.retries.add(() => this.#retry());
        this.#shell.settle(false);
        return undefined;
      }));
    return starting;
  }

  #retry(): Promise<unknown> {
    this.#starting = undefined;
    this.#isRetrying = true;
    return this.#start();
  }
}

// Not in a static block, which Safari before 16.4 cannot parse.
for (const name of PROPERTIES) defineProperty(HeroShaderElement.prototype, name);
