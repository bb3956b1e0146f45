import type { HeroErrorDetail } from '../api/errors.ts';

/** A tag may have several files of effects and transitions, so a fault in one says which, and what has named it. */
export function faultInFile(detail: HeroErrorDetail, url: string, attribute?: string): HeroErrorDetail {
  return { ...detail, attribute, message: `${url.slice(0, 200)}: ${detail.message}` };
}
