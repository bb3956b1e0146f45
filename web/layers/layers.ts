// Measures where CSS has put a tag's layers, and hears when that changes.
import type { LayerPlacement } from '#boundary';
import { uninheritedNames } from '#settings';
import { sharedSheet } from '../dom/sheets.ts';
import { watchLayout } from '../layout/watch-layout.ts';
import type { Shell } from '../shell/shell.ts';
import type { Source } from '../shell/source.ts';
import { splitList } from '../color/colors.ts';

export type PlacedLayer = [layer: Source, placement: Omit<LayerPlacement, 'id'>];

/** One past what C++ draws, so that it can refuse that one. */
const MOST_LISTED = 9;
const CORNERS = ['topLeft', 'topRight', 'bottomRight', 'bottomLeft'] as const;

/** The tag applies these to the whole picture, or else C++ hands them down: so CSS must not, too. */
const uninherited = sharedSheet(`:host{${uninheritedNames.replace(/\S+/g, '--hero-$&:initial;')}}`);

/** A computed radius may be a length, a percentage of `side`, or a calc() of both. */
function pixelsOf(radius: string, side: number): number {
  const terms = radius.replaceAll(' ', '').matchAll(/(-?[\d.]+(?:e[+-]?\d+)?)(px|%)/g);
  return Math.max(
    [...terms].reduce((sum, [, size, unit]) => sum + +size! * (unit === '%' ? side / 100 : 1), 0),
    0,
  );
}

function measure({ host, picture }: Source, whole: DOMRect): PlacedLayer[1] {
  const style = getComputedStyle(host);
  const own = picture.getBoundingClientRect();
  const hasBox = picture.getClientRects()[0] && whole.width * whole.height > 0;
  // Rounded, so that scrolling the page changes nothing.
  const share = (length: number, side: number): number => Math.round((8192 * length) / side) / 8192;
  const [width, height] = [picture.offsetWidth, picture.offsetHeight];
  const radii = CORNERS.flatMap((corner) => {
    const [across = '', up = across] = splitList(
      style[`border${corner.replace(/./, (first) => first.toUpperCase())}Radius` as 'borderRadius'],
    );
    return [
      [`${corner}X`, pixelsOf(across, width)],
      [`${corner}Y`, pixelsOf(up, height)],
    ];
  });
  return {
    shown: +(style.display !== 'none'),
    left: hasBox ? share(own.left - whole.left, whole.width) : 0,
    top: hasBox ? share(own.top - whole.top, whole.height) : 0,
    right: hasBox ? share(own.right - whole.left, whole.width) : 1,
    bottom: hasBox ? share(own.bottom - whole.top, whole.height) : 1,
    opacity: +style.opacity,
    width,
    height,
    ...Object.fromEntries(radii),
  };
}

const strays = new WeakSet<Element>();

/** HTML has no `<hero-layer />`: all that follows one ends up inside it. */
function reportStray(layer: Source): void {
  const stray = layer.host.querySelector(':scope>:not([slot=image],script,style,template)');
  if (!stray || strays.has(stray)) return;
  strays.add(stray);
  const cure = stray.matches('img,picture,video,canvas') ? 'Give it slot="image"' : 'Put </hero-layer> before it';
  layer.report({ code: 'invalid-value', message: `It holds <${stray.localName}>, which is not shown. ${cure}.` });
}

/** Those that are displayed, and those that a mask could name. */
export function placeLayers(shell: Shell): PlacedLayer[] {
  const layers = shell.layers.filter(({ host }) => !host.matches('hero-layer hero-layer'));
  layers.forEach(reportStray);
  const whole = shell.picture.getBoundingClientRect();
  const isShown = ({ host }: Source): boolean => getComputedStyle(host).display !== 'none';
  const shown = layers.filter(isShown).slice(0, MOST_LISTED);
  const masks = layers.filter((layer) => layer.host.id && !isShown(layer)).slice(0, MOST_LISTED);
  const listed = layers.filter((layer) => shown.includes(layer) || masks.includes(layer));
  for (const { host, root } of listed) {
    if (!root.adoptedStyleSheets.includes(uninherited(host))) root.adoptedStyleSheets.push(uninherited(host));
  }
  return listed.map((layer) => [layer, measure(layer, whole)]);
}

export function watchLayers(shell: Shell, signal: AbortSignal, mayHaveMoved: () => void): void {
  watchLayout(shell, signal, 'unscrolled', () => {
    mayHaveMoved();
    return { read: new Set(shell.layers.map(({ host }) => host)) };
  });
}
