// How stacks share jobs, and how their results become one.
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { sumCounts } from '../../src/core/counts.ts';
import { green, red } from '../../src/core/outcome.ts';
import { combineResults } from '../../src/core/render/shared-job.ts';
import { buildMatrix } from '../../src/core/rounds/jobs.ts';

const stackJob = (at, environment = '', matrix = {}) => ({
  stack: `s${at}`,
  directory: `d${at}`,
  wave: at,
  setUp: { environment, 'pr-number': 1, ref: 'main' },
  matrix,
});

test('every stack gets one job, with only its like, in order, and in as many jobs as allowed', () => {
  const kinds = fc.array(fc.tuple(fc.constantFrom('a', 'b'), fc.constantFrom('x', 'y')), {
    maxLength: 60,
    size: 'max',
  });
  fc.assert(
    fc.property(kinds, fc.integer({ min: 1, max: 20 }), (list, maxJobs) => {
      const entries = buildMatrix(
        list.map(([environment, role], at) => stackJob(at, environment, { role })),
        maxJobs,
      );
      const members = entries.map((entry) =>
        entry.stack.split('\n').map((name) => Number(name.slice(1))),
      );
      const ascending = (numbers) => numbers.toSorted((a, b) => a - b);

      expect(ascending(members.flat())).toEqual([...list.keys()]);
      expect(entries).toHaveLength(
        Math.max(new Set(list.map(String)).size, Math.min(maxJobs, list.length)),
      );
      entries.forEach(({ environment, role }, at) => {
        expect(members[at].map((index) => list[index])).toEqual(
          members[at].map(() => [environment, role]),
        );
        expect(members[at]).toEqual(ascending(members[at]));
      });
    }),
    { seed: 22 },
  );
});

test('1,500 stacks make a dozen even jobs, and no job stores more plans than it can', () => {
  const stacks = Array.from({ length: 1500 }, (_, at) => stackJob(at));
  const entries = buildMatrix(stacks, 12);
  expect(entries.map(({ stack }) => stack.split('\n').length)).toEqual(Array(12).fill(125));
  expect(entries[0]).toMatchObject({ job: 's0 and 124 more', 'working-directory': '' });
  expect(buildMatrix(stacks, 1, 250)).toHaveLength(6);
});

test('the worst outcome stands for all, counts add up, and the job summary fits', () => {
  const planned = (stack) => ({
    stack,
    result: {
      ...green('planned', ''),
      outputs: { hasChanges: true, planId: stack, risks: 1, counts: { ...sumCounts([]), add: 2 } },
      jobSummary: `${stack} ${'é'.repeat(200_000)}`,
    },
  });
  const stale = { stack: 'e', result: red({ reason: 'expired', cause: 'Old.', next: 'Plan.' }) };
  const empty = { stack: 'd', result: green('no-changes', '') };

  expect(combineResults([empty, planned('a')], 'url').outcome).toBe('planned');
  const { message, outputs, jobSummary } = combineResults(
    [...'abc'].map(planned).concat(empty, stale),
    'url',
  );
  expect([message.reason, outputs]).toEqual([
    'expired',
    { hasChanges: true, risks: 3, counts: { ...sumCounts([]), add: 6 } },
  ]);
  expect(Buffer.byteLength(jobSummary)).toBeLessThan(1024 * 1024);
  expect(jobSummary).toMatch(/`e` \| stale: `expired`[^]*Old\.[^]*Left out for size: 1 stack/);
});
