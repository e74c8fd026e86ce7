// Ways to measure a setting. A higher level is safer, and 0 is the worst. Undefined means that the
// value does not tell, as when it is left to the provider.
import { asList, isEmpty, type Json, leafValues } from '../../json.ts';
import { readTexts } from './risk.ts';

export type Level = (value: Json | undefined) => number | undefined;

const SWITCHED_ON = /^(true|on|active|encrypted|enforced)$|(^|_)enabled$/i;
const DAY = 86_400;
const SECONDS: Record<string, number | undefined> = {
  m: 60,
  h: 3600,
  d: DAY,
  D: DAY,
  W: 7 * DAY,
  M: 30 * DAY,
  Y: 365 * DAY,
};

function isOn(value: Json | undefined): boolean {
  return value === true || (typeof value === 'string' && SWITCHED_ON.test(value));
}

export const saferOn: Level = (value) => Number(isOn(value));

export const saferOff: Level = (value) => Number(!isOn(value));

/** For a switch whose default is on, so that "not set" is not "off". */
export const saferSetOff: Level = (value) => (isEmpty(value) ? undefined : saferOff(value));

/** For a key, or a block that switches something on by being there. */
export const saferPresent: Level = (value) => {
  const switches = readTexts(asList(value)[0], 'enabled', 'enable', 'status', 'state');
  // The block's own switch has a rule of its own.
  return switches.some((text) => !isOn(text)) ? undefined : Number(!isEmpty(value));
};

/** For a list of kinds of log. Azure's `allLogs` stands for them all. */
export const saferLonger: Level = (value) =>
  [...leafValues(value)].includes('allLogs') ? Infinity : asList(value).length;

/** A number, or a duration such as `604800s`, `3d` or `P4W`. -1 means "no limit". */
export const saferHigher: Level = (value) => {
  const text = typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  const [, amount, unit = ''] = /^(?:PT?)?(-?[\d.]+)([smhdSDWMY]?)$/.exec(text) ?? [];
  if (amount === undefined) return undefined;
  return amount === '-1' ? Infinity : Number(amount) * (SECONDS[unit] ?? 1);
};

/** For a retention where 0, or no value, means "for ever". */
export const saferHigherOrEndless: Level = (value) => {
  const amount = saferHigher(value ?? 0);
  return amount === 0 ? Infinity : amount;
};

/** For a limit that is only compared with another limit, since 0 means that it is not in use. */
export const saferHigherWhenSet: Level = (value) => saferHigher(value) || undefined;

export const saferAboveZero: Level = (value) => {
  const amount = saferHigher(value);
  return amount === undefined ? undefined : Number(amount !== 0);
};

/** `1.2`, `TLS1_2` and `TLSv1.2_2021` are all 2. */
export const saferTls: Level = (value) =>
  typeof value === 'string' && value !== ''
    ? Number(/1[._-]([0-3])(?!\d)/.exec(value)?.[1] ?? 0)
    : undefined;

/** Unsafe when any text in the value matches. */
export function unsafeWhen(test: RegExp | ((text: string) => boolean)): Level {
  const matches = test instanceof RegExp ? (text: string): boolean => test.test(text) : test;
  return (value) => Number(![...leafValues(value)].some(matches));
}

export function safeWhen(pattern: RegExp): Level {
  return (value) => Number(typeof value === 'string' && pattern.test(value));
}
