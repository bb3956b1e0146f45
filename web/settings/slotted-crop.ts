// Gives a slotted child's own `object-fit` and `object-position` as settings, so that the picture lies where it did.
import { centringScenes } from '#settings';
import { UNSET } from '../dom/attributes.ts';
import { splitList } from '../color/colors.ts';
import type { Source } from '../shell/source.ts';

const NAMES = ['image-fit', 'image-focus', 'image-zoom'];

/** The number before `unit` in a computed length, such as `calc(100% - 10px)`. */
const amountOf = (unit: string, length = ''): number =>
  +(length.replaceAll(' ', '').match(`-?[\\d.]+(?=${unit})`)?.[0] ?? 0);

/** The text for the setting `name`, if it is one of these and no custom property gives it. */
export function slottedCrop({ slotted, attributes, picture, sceneName }: Source, name: string): string | undefined {
  const child = NAMES.includes(name) && !attributes.text('image') && slotted.child;
  if (!child) return undefined;
  const isStyled = (each: string): boolean =>
    !['', UNSET].includes(getComputedStyle(picture).getPropertyValue(`--hero-${each}`));
  if (isStyled(name) || (name === 'image-zoom' && (attributes.text('image-fit') || isStyled('image-fit'))))
    return undefined;
  // What the child inherits is for a setting that is no longer given.
  if (name === 'image-focus') slotted.element.style.objectPosition = '';
  else slotted.element.style.objectFit = 'cover';

  const centres = centringScenes.includes(sceneName!);
  const { objectFit, objectPosition } = getComputedStyle(child);
  // An <img> inside a <picture> inherits nothing, so there `fill` only means that the page has not said.
  const fit = centres || (objectFit === 'fill' && !child.slot) ? 'cover' : objectFit;
  if (name === 'image-fit') return /cover|fill/.test(fit) ? fit : 'contain';

  const { naturalWidth, naturalHeight, videoWidth, videoHeight, width, height } = child as HTMLImageElement &
    HTMLVideoElement;
  const own = [naturalWidth || videoWidth || width || 1, naturalHeight || videoHeight || height || 1];
  const box = [picture.clientWidth || 1, picture.clientHeight || 1];
  const scales = box.map((side, axis) => side / own[axis]!);
  const contained = Math.min(...scales);
  const scale = { cover: Math.max(...scales), none: 1, 'scale-down': Math.min(contained, 1) }[fit] ?? contained;
  if (name === 'image-zoom') return `${fit === 'cover' ? 1 : scale / contained}`;

  const lengths = splitList(objectPosition);
  const shares = box.map((side, axis) => {
    const drawn = own[axis]! * scale;
    const isFree = Math.abs(side - drawn) >= 1;
    const share = amountOf('%', lengths[axis]) / 100 + (isFree ? amountOf('px', lengths[axis]) / (side - drawn) : 0);
    // Such a scene takes the point of the photograph that is in the middle.
    return centres ? share + ((0.5 - share) * side) / drawn : share;
  });
  return shares.map((share) => share.toFixed(5)).join(' ');
}
