// Judges values. The engine refuses what it cannot read, and quietly clamps a number that is out of range.
import type { Fault } from '../../bridge/wasm.ts';
import { askEngine, type Described } from './ask-engine.ts';
import { nearestColor } from './colors.ts';
import type { Attribute } from './find-tags.ts';
import { bareScene } from './own-shaders.ts';
import { nearest } from './nearest.ts';
import { nearestIs, written } from './problem.ts';

const ENDS = /^(.+?)\s+to\s+(.+?)(\s+on\s.*)$/is;
/** In the engine's message. */
const CHOICES = /(?<=one of |the words )[\w-]+(\|[\w-]+)+/;
const SWITCHES = ['true', 'false', 'on', 'off', 'yes', 'no', '1', '0'];
/** An angle that is written in another unit may miss the end of its range by a rounding. */
const ROUNDING = 1e-9;
/** The engine refuses a longer value unread. */
const LONGEST = 1024;

const endsOf = (value: string): string[] => ENDS.exec(value)?.slice(1, 3) ?? [value];

const unitOf = (range: string): string => /[a-z]*$/.exec(range)![0];

/** What the engine makes of `text` for a parameter like this one that has no bounds. None if it is no numbers. */
async function unclamped(text: string, { type, range }: Described): Promise<number[]> {
  for (const option of type === 'vec2' ? ['', 'as=position'] : ['']) {
    const scene = await bareScene(`uniform ${type} uProbe; // @param -1e30..1e30${unitOf(range)} = 0 "" ${option}`);
    const [reading] = await askEngine([{ scene, attribute: (name) => (name === 'probe' ? text : undefined) }]);
    if (!reading!.faults[0]) return reading!.parameters.find(({ name }) => name === 'probe')!.value;
  }
  return [];
}

/** The same text if it is within the range. */
async function withinRange(text: string, parameter: Described): Promise<string> {
  const { min, max, range } = parameter;
  const numbers = await unclamped(text, parameter);
  if (numbers.every((number) => number >= min - ROUNDING && number <= max + ROUNDING)) return text;
  const clamped = numbers.map((number) => Math.min(Math.max(number, min), max) + unitOf(range));
  return new Set(clamped).size > 1 ? clamped.join(' ') : clamped[0]!;
}

async function rangeProblem(attribute: Attribute, parameter: Described): Promise<string | undefined> {
  const value = attribute.value!.trim();
  // Some numbers are switches too, and take 0 for "off" whatever their range.
  if (value === '0' && parameter.value[0] === 0) return undefined;
  const ends = endsOf(value);
  const mended = await Promise.all(ends.map((end) => withinRange(end, parameter)));
  if (mended.every((end, index) => end === ends[index])) return undefined;
  const right = mended.join(' to ') + (ENDS.exec(value)?.[3] ?? '');
  return `${written(attribute)} is outside ${parameter.range}. ${nearestIs(right)}`;
}

/** Any text that does not mean "off" turns a switch on, so a slip there passes unseen in a page. */
export function switchProblem(attribute: Attribute): string | undefined {
  const value = attribute.value!.trim().toLowerCase();
  if (['', attribute.name, ...SWITCHES].includes(value)) return undefined;
  const right = nearest(value.replace(/^none$/, 'false'), ['true', 'false']);
  return `${written(attribute)} counts as true. It takes true or false. ${nearestIs(right)}`;
}

/** What is wrong with a value that the engine may have taken with no complaint. */
export async function quietProblem(attribute: Attribute, parameter: Described): Promise<string | undefined> {
  if (!attribute.value || attribute.value.length > LONGEST) return undefined;
  if (parameter.type === 'bool') return switchProblem(attribute);
  return parameter.range.includes('..') ? rangeProblem(attribute, parameter) : undefined;
}

function nearestValue(message: string, value: string): string | undefined {
  const text = endsOf(value.slice(0, LONGEST)).join(' ');
  const [, accepted = ''] = message.split(' cannot be read. ');
  // With only a half of "A to B on DRIVER", no one word is at fault.
  if (accepted.includes('DRIVER') && !ENDS.test(value)) return undefined;
  if (accepted.includes('CSS colour')) return nearestColor(text);
  const choices = CHOICES.exec(accepted)?.[0].split('|');
  const wrong = text.split(/[\s,]+/).find((word) => !choices?.includes(word.toLowerCase()));
  return choices && nearest(wrong ?? text, choices);
}

/** The engine's own message, with the nearest value that it would take. */
export function refusal({ message }: Fault, value = ''): string {
  const right = nearestValue(message, value);
  return right ? `${message} ${nearestIs(right)}` : message;
}
