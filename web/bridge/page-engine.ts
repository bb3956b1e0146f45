// The page's one engine, context and animation-frame loop. The loop runs only while C++ wants frames.
import type { Gamut, Handle } from '#boundary';
import { colorSpaceOf, WIDE_SCREEN } from '../color/wide-screen.ts';
import { fetchChunk } from '../loading/fetch-chunk.ts';
import { attachContext } from './context.ts';
import { CanvasCopy } from './copy.ts';
import type { Member } from './member.ts';
import { loadWasm, type Wasm } from './wasm.ts';

export type TakeContext = () => WebGL2RenderingContext | null;

/** A failure in one member is that member's alone. */
function forEach(members: Map<Handle, Member> | Set<Member>, act: (member: Member) => unknown): void {
  for (const member of members.values()) {
    try {
      act(member);
    } catch (error) {
      member.host.fail(error as Error);
    }
  }
}

export class PageEngine {
  readonly members = new Map<Handle, Member>();
  /** Members that are behind their settings, and must hear when they are not. */
  readonly waiting = new Set<Member>();
  readonly reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  wasm!: Wasm;
  gl!: WebGL2RenderingContext;
  /** What members copy their pictures from. */
  shared!: HTMLCanvasElement;
  /** The context is lost, and the browser has refused another. */
  abandoned = false;
  colorSpace: PredefinedColorSpace = 'srgb';
  readonly #sharedCopies = { srgb: new CanvasCopy(), 'display-p3': new CanvasCopy() };
  #frameRequest = 0;
  #takeContext!: TakeContext;

  /** It has no context until `connect`. */
  static async load(): Promise<PageEngine> {
    const page = new PageEngine();
    if (!globalThis.WebAssembly) throw new Error('This browser has no WebAssembly.');
    page.wasm = await loadWasm({
      element: (hero) => page.members.get(hero)!.host,
      resize: (...shape) => page.#resize(...shape),
      share: (elements) => page.#share(elements),
      contextIsLost: () => page.gl.isContextLost(),
    }).catch(({ message }: Error) => {
      // Only its words tell a policy's refusal from any other error: Firefox names the one, and the rest the other.
      const isPolicy = /CSP|unsafe-eval/.test(message);
      const cause = isPolicy
        ? "A content security policy must allow 'wasm-unsafe-eval' in script-src."
        : 'The browser could not start its WebAssembly.';
      throw new Error(`${cause} (${message})`);
    });
    return page;
  }

  /** Takes the first context, or asks once more for one that was lost for good. */
  connect(takeContext: TakeContext): void {
    this.#takeContext = takeContext;
    if (this.gl) return this.#retry();
    if (!this.replaceContext()) throw new Error('This browser has no WebGL2.');
    this.#listen();
  }

  get canvas(): HTMLCanvasElement {
    return this.gl.canvas as HTMLCanvasElement;
  }

  /** To be called after anything that may start or stop the need for frames. */
  wake(): void {
    if (this.wasm._hero_wants_frames()) {
      this.#frameRequest ||= requestAnimationFrame(this.#frame);
    } else {
      cancelAnimationFrame(this.#frameRequest);
      this.#frameRequest = 0;
    }
  }

  /** Returns whether the browser gave a new context. */
  replaceContext(): boolean {
    const gl = this.#takeContext();
    if (gl) this.#adopt(gl);
    return !!gl;
  }

  abandon(): void {
    this.abandoned = true;
    forEach(this.members, (member) => {
      member.shell.report({ code: 'context-lost', message: 'The WebGL context was lost, and there is no other.' });
      member.check();
    });
  }

  readonly #frame = (now: number): void => {
    this.#frameRequest = 0;
    if (this.gl.isContextLost()) return;
    if (this.wasm._hero_frame(now)) this.#frameRequest = requestAnimationFrame(this.#frame);
    if (this.waiting.size) forEach(this.waiting, (member) => member.check());
  };

  #retry(): void {
    if (this.abandoned) this.replaceContext();
  }

  #resize(width: number, height: number, gamut: Gamut): void {
    const { gl } = this;
    this.colorSpace = colorSpaceOf(gamut);
    if ((gl.drawingBufferColorSpace ?? 'srgb') !== this.colorSpace) gl.drawingBufferColorSpace = this.colorSpace;
    Object.assign(gl.canvas, { width, height });
  }

  #share(elements: number): void {
    const { canvas } = this;
    canvas.remove();
    this.shared = canvas;
    if (elements < 2) return;
    try {
      // Each read of a WebGL canvas copies the whole of it, so it is read once.
      const copy = this.#sharedCopies[this.colorSpace];
      copy.take(canvas, this.colorSpace);
      this.shared = copy.canvas;
    } catch {
      // There is no memory for the copy, so each element reads the canvas itself.
    }
  }

  #listen(): void {
    const placeAll = (): void => forEach(this.members, (member) => member.place());
    const watchRatio = (): void => {
      matchMedia(`(resolution:${devicePixelRatio}x)`).addEventListener('change', watchRatio, { once: true });
      placeAll();
    };
    watchRatio();
    matchMedia(WIDE_SCREEN).addEventListener('change', placeAll);
    document.addEventListener('visibilitychange', () => {
      // Phones take contexts from tabs in the background.
      if (!document.hidden) this.#retry();
      placeAll();
    });
    this.reducedMotion.addEventListener('change', () => {
      this.members.forEach((member) => (member.shell.played = false));
      placeAll();
    });
    addEventListener('beforeprint', () => forEach(this.members, (member) => member.prepareToPrint()));
  }

  #adopt(gl: WebGL2RenderingContext): void {
    this.gl = gl;
    gl.canvas.addEventListener('webglcontextlost', (event) => {
      if (gl !== this.gl) return;
      // Without this the browser never restores it.
      event.preventDefault();
      this.#lose();
    });
    gl.canvas.addEventListener('webglcontextrestored', () => gl === this.gl && this.#attach());
    if (gl.isContextLost()) this.#lose();
    else this.#attach();
  }

  #attach(): void {
    this.abandoned = false;
    attachContext(this.wasm, this.gl);
    forEach(this.members, (member) => member.place());
  }

  #lose(): void {
    this.wasm._hero_detach();
    this.canvas.remove();
    forEach(this.members, (member) => member.showFallback());
    fetchChunk(() => import('./recovery.ts')).then(
      ({ recover }) => recover(this),
      () => this.gl.isContextLost() && this.abandon(),
    );
  }
}
