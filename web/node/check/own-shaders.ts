// Converts a user's shaders as the element does, so that their parameters are known.
import { readFile, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { unescape } from 'node:querystring';
import type { HeroErrorDetail } from '../../api/errors.ts';
import { loadUserShader, type ShaderRequest } from '../../user-shader/index.ts';
import { decodeText } from '../decode-text.ts';

export interface Converted {
  /** Empty if it could not be had. */
  text: string;
  faults: HeroErrorDetail[];
}

export const UNREAD: Converted = { text: '', faults: [] };

export async function convert(request: ShaderRequest): Promise<Converted> {
  const faults: HeroErrorDetail[] = [];
  const note = (fault: HeroErrorDetail): string => {
    faults.push(fault);
    return '';
  };
  return { text: await loadUserShader(request, new AbortController().signal, note).catch(note), faults };
}

/** Only a file that lies where a relative URL leads from `folder`. What a server gives for any other is not known. */
export async function convertFile(url: string, folder: string): Promise<Converted> {
  if (/^([/\\]|\w+:)/.test(url)) return UNREAD;
  const path = resolve(folder, unescape(url.replace(/[?#].*/s, '')));
  const isFile = (await stat(path).catch(() => undefined))?.isFile();
  return isFile ? convert({ source: decodeText(await readFile(path)) }) : UNREAD;
}

/** A scene that has these uniforms and no others. */
export async function bareScene(uniforms = ''): Promise<{ name: string; text: string }> {
  const source = `// @scene 2\n// @pass image\n${uniforms}\nout vec4 outColor;\nvoid main() { outColor = vec4(0); }\n`;
  return { name: '', text: (await convert({ source })).text };
}
