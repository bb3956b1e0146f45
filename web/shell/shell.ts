// What a tag has beyond the source of its own picture: its box, its fallback, its layers and its other children.
import { DEFAULT_SCENE } from '../catalogue/manifest.ts';
import { isElement, isText, NOT_CONTENT } from '../dom/tree.ts';
import { Fallback } from '../fallback/fallback.ts';
import { Retries } from '../loading/retries.ts';
import { paddingOfBareChildren } from './bare-children.ts';
import { hasEntrance } from './entrance.ts';
import { HostBox } from './host-box.ts';
import { layersOf } from './layer-source.ts';
import { Readiness } from './readiness.ts';
import { Source, type SourceOwner } from './source.ts';

export class Shell extends Source {
  readonly fallback: Fallback = new Fallback(this.host, this.attributes, this.probe);
  readonly readiness = new Readiness();
  readonly retries = new Retries();
  readonly paintFallback: () => void;
  /** An old browser has none, and neither has a simulated one. */
  box: HostBox | undefined;
  /** Nothing is fetched for an element until it has neared the viewport. */
  hasBeenNear = false;
  /** The visitor or the page has asked for motion, whatever the system's setting. */
  played = false;
  /** No picture is on its way, so the fallback has to be the finished thing. */
  hasGivenUp = false;
  /** A user's shader has a parameter that takes the attribute `text`. */
  sceneOwnsText = false;
  /** From `tap()`, until there is a scene to leave them on. */
  taps: [x: number, y: number][] = [];
  readonly #slot = document.createElement('slot');

  constructor(host: HTMLElement, owner: SourceOwner, paintFallback: (shell: Shell) => void) {
    super(host, owner);
    this.paintFallback = () => paintFallback(this);
    this.adoptStyles();
    this.picture.part = 'picture';
    this.picture.append(this.fallback.element);
    this.root.append(this.#slot);
  }

  get layers(): Source[] {
    return layersOf(this.host);
  }

  get hasEntrance(): boolean {
    return [this, ...this.layers].some(hasEntrance);
  }

  protected override get impliedScene(): string | undefined {
    const leavesItToLayers = !this.attributes.text('image') && this.layers.some((each) => each.sceneName !== undefined);
    return leavesItToLayers ? undefined : DEFAULT_SCENE;
  }

  /** What `text` holds: a selector, "none", or nothing where the text is to be found. */
  get textSelector(): string {
    const given = (!this.sceneOwnsText && this.attributes.text('text')) || '';
    return given.replace(/^(auto|true)$/i, '').replace(/^(none|off|no|false)$/i, 'none');
  }

  /** Whether it has children that are shown over the picture. */
  get hasContent(): boolean {
    const isContent = (node: Node): boolean =>
      isElement(node) ? !node.matches(NOT_CONTENT) : isText(node) && !!node.data.trim();
    return [...this.host.childNodes].some(isContent);
  }

  override adoptStyles(): boolean {
    const shows = super.adoptStyles();
    if (shows) this.root.adoptedStyleSheets.push((this.box = new HostBox(this.host)).sheet);
    return shows;
  }

  fitBox(): void {
    if (!this.box) return;
    this.box.update(this.slotted.ratio);
    const padding = this.hasContent ? paddingOfBareChildren(this.host) : '';
    Object.assign(this.#slot.style, { padding, display: padding && 'block' });
  }

  /** Ends the wait for the present settings. */
  settle(drawn: boolean): void {
    this.readiness.settle(drawn);
    const gaveUp = this.hasGivenUp;
    this.hasGivenUp = !drawn && this.host.isConnected;
    if (this.hasGivenUp && !gaveUp) this.paintFallback();
  }

  setPaused(paused: boolean): void {
    this.played ||= !paused;
    this.attributes.set('paused', paused);
  }
}
