// Makes the page's WebGL2 context while the engine is on its way, as a browser may take tens of milliseconds over it.

/** `null` if the browser has refused it. */
let prepared: WebGL2RenderingContext | null | undefined;
let hasMadeOne = false;

function createContext(): WebGL2RenderingContext | null {
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = 1;
  hasMadeOne = true;
  return canvas.getContext('webgl2', { antialias: false, depth: false, powerPreference: 'low-power' });
}

export function prepareContext(): void {
  try {
    if (!hasMadeOne) prepared = createContext();
  } catch {
    // An extension that blocks canvases may throw. The engine will ask again, and report it.
  }
}

/** The one that has been prepared, and after that a new one each time. */
export function takeContext(): WebGL2RenderingContext | null {
  const context = prepared === undefined ? createContext() : prepared;
  prepared = undefined;
  return context;
}
