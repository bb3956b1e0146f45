import type { HeroErrorCode } from '#error-code';

export type { HeroErrorCode };

export interface HeroErrorDetail {
  code: HeroErrorCode;
  message: string;
  /** The place of the <hero-layer> at fault among its tag's, from 1; or 0 if it has no tag. The event comes from it. */
  layer?: number;
  attribute?: string;
  pass?: string;
  /** In the user's own text of `pass`. */
  line?: number;
}
