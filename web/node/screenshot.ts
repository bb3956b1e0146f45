// Takes a screenshot through a browser's debugging pipe, on which each message is JSON and then a zero byte.
import { EventEmitter, once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import type { Clip } from '../recorder/job.ts';

/** The function that this returns gives a PNG of a part of the page whose URL begins with `origin`. */
export function screenshotter(commands: Writable, replies: Readable): (origin: string, clip: Clip) => Promise<Buffer> {
  const answers = new EventEmitter();
  let unread = '';
  let lastId = 0;
  replies.setEncoding('utf8').on('data', (chunk: string) => {
    const messages = (unread + chunk).split('\0');
    unread = messages.pop()!;
    for (const message of messages.map((each) => JSON.parse(each))) answers.emit(`${message.id}`, message);
  });

  async function ask<Result>(method: string, params: object, sessionId?: string): Promise<Result> {
    commands.write(`${JSON.stringify({ id: ++lastId, method, params, sessionId })}\0`);
    const [{ result, error }] = await once(answers, `${lastId}`);
    if (error) throw new Error(`The browser took no screenshot: ${error.message}`);
    return result;
  }

  return async (origin, clip) => {
    type Target = Record<'targetId' | 'type' | 'url', string>;
    const { targetInfos } = await ask<{ targetInfos: Target[] }>('Target.getTargets', {});
    const { targetId } = targetInfos.find(({ type, url }) => type === 'page' && url.startsWith(origin))!;
    const { sessionId } = await ask<{ sessionId: string }>('Target.attachToTarget', { targetId, flatten: true });
    const options = { clip, captureBeyondViewport: true };
    return Buffer.from((await ask<{ data: string }>('Page.captureScreenshot', options, sessionId)).data, 'base64');
  };
}
