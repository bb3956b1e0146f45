// Turns whatever a user gives the element into a packed module for the engine. A bare tag never loads this module.
import decodeDialects from '#wasm/dialects.wasm';
import type { HeroErrorDetail } from '../api/errors.ts';
import { faultInFile } from '../loading/fault-in-file.ts';
import { fetchChunk } from '../loading/fetch-chunk.ts';
import { converter, type Notify } from './converter.ts';
import { withoutFence } from './fence.ts';
import { fetchText } from './fetch-text.ts';
import { joinScripts, type InlineScript } from './scripts.ts';
import { refuseIfTooLarge } from './size-limit.ts';

export { explainCompileError } from './compile-log.ts';

export type ShaderRequest = ({ source: string } | { src: string } | { scripts: InlineScript[] }) & {
  /** On one line, as in `channel0-kind=cube`. */
  channelKinds?: string;
  /** The attribute that has named the file of an effect or a transition. */
  attribute?: string;
};

const convertDialects = converter(decodeDialects());

async function readRequest(request: ShaderRequest, signal: AbortSignal): Promise<string> {
  if ('src' in request) return withoutFence(await fetchText(request.src, signal));
  const texts = 'source' in request ? [request.source] : request.scripts.map((script) => script.text);
  refuseIfTooLarge(new Blob(texts).size);
  return 'source' in request ? withoutFence(request.source) : joinScripts(request.scripts);
}

/** Rejects with a HeroErrorDetail. `notify` hears of what does not stop the shader from being drawn. */
export async function loadUserShader(
  request: ShaderRequest,
  signal: AbortSignal,
  notify: Notify = () => {},
): Promise<string> {
  let text = await readRequest(request, signal);
  const firstCharacter = text
    .slice(0, 4096)
    .replace(/^\s*\/\/.*/gm, '')
    .trimStart()[0];
  if (firstCharacter === '<') {
    const detail: HeroErrorDetail =
      'src' in request
        ? { code: 'fetch', attribute: 'src', message: `"${request.src}" gave an HTML page, not a shader.` }
        : { code: 'invalid-scene', message: 'The source is HTML, not a shader.' };
    throw detail;
  }
  if (firstCharacter === '{' || firstCharacter === '[') {
    const { importShadertoy } = await fetchChunk(() => import('./import-json.ts'));
    text = await importShadertoy(text, notify);
  }
  const inFile = (detail: HeroErrorDetail): HeroErrorDetail =>
    request.attribute && 'src' in request ? faultInFile(detail, request.src, request.attribute) : detail;
  return convertDialects(`${request.channelKinds ?? ''}\n${text}`, (notice) => notify(inFile(notice))).catch(
    (fault: HeroErrorDetail) => Promise.reject(inFile(fault)),
  );
}
