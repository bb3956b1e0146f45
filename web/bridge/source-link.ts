// Joins the tag, or one of its layers, to its settings in the engine.
import type { Handle, Origin } from '#boundary';
import type { HeroParameter, HeroValue } from '../api/types.ts';
import { SettingsFeed } from '../settings/settings-feed.ts';
import type { Source, SourceReading } from '../shell/source.ts';
import type { ModuleLoader } from './module-loader.ts';
import { camelCase } from './parameters.ts';
import type { Wasm } from './wasm.ts';

/** What it needs of its element's link. */
export interface SourceContext {
  readonly hero: Handle;
  readonly wasm: Wasm;
  readonly modules: ModuleLoader;
  /** Returns whether it found a change. */
  refresh(): boolean;
}

export class SourceLink implements SourceReading {
  readonly id: number;
  readonly source: Source;
  readonly settings: SettingsFeed;
  /** Nothing until it is asked for, and after any change. */
  described: HeroParameter[] | undefined;
  readonly #context: SourceContext;
  readonly #life = new AbortController();

  constructor(id: number, source: Source, context: SourceContext) {
    const { wasm } = context;
    this.id = id;
    this.source = source;
    this.#context = context;
    const sink = {
      say: (origin: Origin, name: string, text: string | undefined) =>
        wasm._hero_say(context.hero, id, origin, wasm.sendTexts(name, text ?? ''), text !== undefined),
      forgetColors: () => wasm._hero_forget_colors(context.hero, id),
      restyled: () => context.refresh(),
    };
    this.settings = new SettingsFeed(source, sink, this.#life.signal);
    source.reading = this;
  }

  describe(): HeroParameter[] {
    const { wasm, hero } = this.#context;
    this.described = [];
    wasm._hero_describe(hero, this.id);
    return this.described;
  }

  value(property: string): HeroValue | undefined {
    if (this.#context.modules.loadingScene) return undefined;
    const { wasm, hero } = this.#context;
    const described = (!wasm.status(hero).isDriven && this.described) || this.describe();
    const named = (prefix: string): HeroParameter | undefined =>
      described.find(({ name }) => camelCase(prefix + name) === property);
    return (named('') ?? named('u-'))?.value;
  }

  dispose(): void {
    this.#life.abort();
    // A layer may have been moved to another tag.
    if (this.source.reading === this) this.source.reading = undefined;
  }
}
