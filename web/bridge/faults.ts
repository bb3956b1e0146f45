// Gives an error, as C++ reports it, the shape of the public API.
import type { HeroErrorDetail } from '../api/errors.ts';
import { faultInFile } from '../loading/fault-in-file.ts';
import type { Source } from '../shell/source.ts';
import { colorAdvice } from '../settings/color-advice.ts';
import { isUrl } from './module-loader.ts';
import { explainCompileError } from './scene-source.ts';
import type { Fault } from './wasm.ts';

/** `attribute` is the one that has named the module. */
export function toErrorDetail(
  { code, message, subject, line, module }: Fault,
  source: Source,
  attribute?: string,
): HeroErrorDetail {
  if (code === 'invalid-value') {
    return { code, message: message + colorAdvice(message, subject, source), attribute: subject };
  }
  const isUsersFile = isUrl(module);
  const explained = code === 'compile' && (isUsersFile || !module) && explainCompileError?.(subject, message);
  const detail = explained || { code, message, ...(subject && { pass: subject }), ...(line && { line }) };
  return isUsersFile ? faultInFile(detail, module, attribute) : detail;
}
