// A fixed set of seeds. `npm run simulate` plays as many as you like.
import { expect, test } from '@jest/globals';
import { CHECKS } from '../../src/core/gate/checks.ts';
import { simulate, tellStory } from './simulate.ts';

const SEEDS = Array.from({ length: 100 }, (_, index) => index + 1);

test.each(SEEDS)('seed %i keeps every promise', async (seed) => {
  const result = await simulate(seed);
  expect(result.error && tellStory(result)).toBeUndefined();
});

test('a seed tells the same story each time', async () => {
  const [first, second] = [await simulate(3), await simulate(3)].map((it) =>
    tellStory(it, { logs: true }),
  );
  expect([second, first.includes('is applied')]).toEqual([first, true]);
});

test.each([
  ['stillStored', /was ready/],
  ['notClaimed', /given to the tool again/],
  ['reviewUnedited', /nobody who approved had seen it|on the word of/],
  ['baseIncluded', /other code than main’s/],
  ['codeUnchanged', /other code than main’s|was ready/],
])('without the check %s, some seed breaks a promise', async (name, expected) => {
  const check = CHECKS[name];
  CHECKS[name] = () => undefined;
  let error;
  try {
    for (let seed = 1; seed <= 200 && !error; seed++) ({ error } = await simulate(seed));
  } finally {
    CHECKS[name] = check;
  }
  expect(error?.message).toMatch(expected);
});
