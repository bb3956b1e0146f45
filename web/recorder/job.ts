// What the command asks of its browser.

export interface Job {
  markup: string;
  /** Of the picture, in pixels. */
  width: number;
  height: number;
  /** The picture's pixels to a CSS pixel. */
  ratio: number;
  /** The file's MIME type. */
  type: string;
  time: number | undefined;
  background: string | undefined;
  withText: boolean;
  /** Of a JPEG or WebP, from 0 to 1. */
  quality: number;
  /** Of a video. With no `seconds`, it is as long as the tag's loop. */
  seconds: number | undefined;
  rate: number;
}

/** A part of the browser's window in CSS pixels, and the pixels to give each. */
export type Clip = Record<'x' | 'y' | 'width' | 'height' | 'scale', number>;

/** Where the server has the package and hears the result. No site's own files are there. */
export const OWN_PATH = '/.hero-shader/';

/** Of the browser's window, in CSS pixels. */
export const windowSize = ({ width, height, ratio }: Job): [width: number, height: number] => [
  width / ratio,
  height / ratio,
];
