// Fetches the texts of an element's scenes, effects, transitions and parts. C++ keeps them, and decides which are drawn.
import { ModuleKind } from '#boundary';
import { effects, parts, transitions, type BuiltIn } from '#catalogue';
import type { HeroErrorDetail } from '../api/errors.ts';
import { nextTask } from '../loading/next-task.ts';
import { isUnreachable } from '../loading/retries.ts';
import type { Shell } from '../shell/shell.ts';
import type { Source } from '../shell/source.ts';
import { findBuiltIn, loadUsers, sceneRequest, type Load } from './scene-source.ts';

export const isUrl = (name: string): boolean => /[/.]/.test(name);

/** The tag or a layer, with its `LayerId`. */
export interface Owner {
  id: number;
  source: Source;
  slides?: { find(id: number): unknown } | undefined;
}

export interface ModuleSink {
  expectScene(layer: number, isNamed: boolean): void;
  /** An empty text could not be had, which has been reported. */
  supply(layer: number, kind: ModuleKind, name: string, text: string): void;
  /** Follows a `supply` that was not made at once. */
  arrived(): void;
}

interface Wanted {
  key: string;
  owner: Owner;
  kind: ModuleKind;
  name: string;
  load: Load;
  attribute?: string;
}

export class ModuleLoader {
  /** The images of the built-in modules that have been loaded, by the module's name. */
  readonly files = new Map<string, BuiltIn['files']>();
  /** The attribute that has named each of the user's files. */
  readonly attributes = new Map<string, string>();
  readonly #shell: Shell;
  readonly #sink: ModuleSink;
  readonly #pending = new Map<string, AbortController>();
  /** Those that could not be reached, and are still wanted. */
  readonly #unreached = new Map<string, Wanted>();
  /** What each owner has last asked for, by its id. */
  readonly #sceneKeys = new Map<number, string | undefined>();

  constructor(shell: Shell, sink: ModuleSink) {
    this.#shell = shell;
    this.#sink = sink;
  }

  get loading(): boolean {
    return this.#pending.size > 0;
  }

  get loadingScene(): boolean {
    return [...this.#sceneKeys.keys()].some((id) => this.#pending.has(`${ModuleKind.Scene}${id}`));
  }

  /** Fetches the scene that the owner asks for, if that is another than before. Returns whether it is. */
  updateScene(owner: Owner): boolean {
    const { id, source } = owner;
    const request = sceneRequest(source, source === this.#shell);
    if (this.#sceneKeys.has(id) && request?.key === this.#sceneKeys.get(id)) return false;
    this.dropScene(owner);
    this.#sceneKeys.set(id, request?.key);
    this.#sink.expectScene(id, !!request);
    if (request) void this.#fetch({ ...request, key: `${ModuleKind.Scene}${id}`, owner, kind: ModuleKind.Scene });
    return true;
  }

  dropScene({ id }: Owner): void {
    this.drop(ModuleKind.Scene, `${id}`);
    this.#sceneKeys.delete(id);
  }

  request(owner: Owner, kind: ModuleKind, name: string): void {
    const [known, attribute] =
      kind === ModuleKind.Part
        ? [parts, name]
        : kind === ModuleKind.Effect
          ? [effects, 'effects']
          : [transitions, 'transition'];
    const resident = known[name];
    if (typeof resident === 'string') return this.#sink.supply(owner.id, kind, name, resident);
    if (isUrl(name)) this.attributes.set(name, attribute);
    const load = isUrl(name)
      ? loadUsers(owner.source, { src: name, attribute })
      : findBuiltIn(known as typeof effects, attribute, name);
    void this.#fetch({ key: kind + name, owner, kind, name, load, attribute });
  }

  drop(kind: ModuleKind, name: string): void {
    this.#pending.get(kind + name)?.abort();
    this.#pending.delete(kind + name);
    this.#unreached.delete(kind + name);
  }

  dropAll(): void {
    for (const request of this.#pending.values()) request.abort();
    this.#pending.clear();
    this.#unreached.clear();
  }

  async #fetch(wanted: Wanted, isRetry = false): Promise<void> {
    const { key, owner, kind, name, load } = wanted;
    this.#pending.get(key)?.abort();
    this.#unreached.delete(key);
    const request = new AbortController();
    const { signal } = request;
    this.#pending.set(key, request);
    const loaded = await load(signal).catch((fault: HeroErrorDetail) => {
      if (!signal.aborted) this.#fail(wanted, fault, isRetry);
    });
    // Choosing a look takes milliseconds, and many elements may be waiting for one module: each gets its own task.
    await nextTask();
    if (signal.aborted) return;
    this.#pending.delete(key);
    if (loaded?.files) this.files.set(name, loaded.files);
    this.#sink.supply(owner.id, kind, name, loaded?.text ?? '');
    this.#sink.arrived();
  }

  #fail(wanted: Wanted, fault: HeroErrorDetail, isRetry: boolean): void {
    const { key, owner, attribute } = wanted;
    if (isUnreachable(fault)) {
      this.#unreached.set(key, wanted);
      this.#shell.retries.add(() => this.#unreached.get(key) === wanted && this.#fetch(wanted, true));
      if (isRetry) return;
    }
    const { code, message, ...rest } = fault;
    // A DOMException's code is a number.
    owner.source.report({
      ...rest,
      ...(attribute && { attribute }),
      code: typeof code === 'string' ? code : 'fetch',
      message,
    });
  }
}
