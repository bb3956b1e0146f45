import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The files in `dist` that hold a scene's or an effect's text. They may share a name, but only a scene has placeholders. */
export const chunksOf = (dist, { kind, name }) =>
  readdirSync(dist)
    .filter((file) => new RegExp(`^${name}-\\w{8}\\.js`).test(file))
    .filter((file) => {
      const code = readFileSync(join(dist, file), 'utf8');
      return code.includes(' as text') && code.includes(' as placeholders') === (kind === 'scene');
    });
