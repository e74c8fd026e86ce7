// Who counts as a plan's maker, and what that does to their approval.
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { listMakers } from '../../src/core/approval/makers.ts';
import { bringsOwnChange, traceBranch } from '../../src/core/approval/pushes.ts';
import { findPlanRequest } from '../../src/core/rounds/plan-request.ts';
import { findIdleRules } from '../../src/core/stacks/settings/idle-rules.ts';
import { parseSettingsFile } from '../../src/core/stacks/settings/settings-file.ts';
import { approvedFacts, historyOf, plannedRecord, review, set, SHORT } from '../support/records.ts';
import { judge } from '../support/verdicts.ts';

const asked = (by, isCustom = false) => ({ request: { by: [by], isCustom } });
const merged = (by, approvedBy) => ({ carried: [{ pull: 3, by, approvedBy }] });

test.each([
  ['a plain pull request', {}, ['a author']],
  ['a push', { pushers: ['b'] }, ['a author', 'b pushed']],
  ['no activity', { pushers: undefined }, ['a author', 'b unknown-pusher']],
  ['a plain `/replan`', asked('b'), ['a author']],
  ['one with flags', asked('b', true), ['a author', 'b asked']],
  ['a hosted plan', { ...asked('b'), touchesStack: false, pushers: ['c'] }, ['b asked']],
  [
    'a plan on an edit of a workflow',
    { ...asked('b'), touchesStack: false, mayAffectStack: true },
    ['a author', 'b asked'],
  ],
  ['finished work that is planned again', { awaitsApply: false }, ['a author', 'b unknown-asker']],
  [
    'a plan that follows from another’s',
    { upstreamAskers: ['b'] },
    ['a author', 'b asked-upstream'],
  ],
  ['a plan that nobody asked for', { touchesStack: false }, ['a author']],
  [
    'a workflow’s request',
    { ...asked('x[bot]'), touchesStack: false },
    ['x[bot] asked', 'b unknown-asker'],
  ],
  ['a direct push', { carried: [{ by: ['b'], approvedBy: [] }] }, ['a author', 'b direct-push']],
  ['a finished pull request', { ...asked('b'), awaitsApply: false }, ['a author', 'b asked']],
  [
    'a merge that no owner approved',
    { ...merged(['b'], ['c']), policies: [{ required: 1, approvers: ['b'] }] },
    ['a author', 'b unapproved-merge'],
  ],
  ['an approved merge', merged(['b'], ['c']), ['a author']],
  [
    'a merge that its maker approved',
    merged(['c', 'b'], ['b']),
    ['a author', 'c unapproved-merge', 'b unapproved-merge'],
  ],
  [
    'a merge with too few approvals',
    { ...merged(['b'], ['c']), policies: [{ required: 2, approvers: [] }] },
    ['a author', 'b unapproved-merge'],
  ],
])('the makers of %s', (_, facts, expected) => {
  const makers = listMakers({
    logins: ['b'],
    author: 'a',
    pushers: [],
    upstreamAskers: [],
    touchesStack: true,
    carried: [],
    awaitsApply: true,
    policies: [{ required: 1, approvers: [] }],
    ...facts,
  });
  expect(makers.map(({ login, why }) => `${login} ${why}`)).toEqual(expected);
});

test('a plan passes exactly when each maker has the approvals, and `allow-destroy`, from other people', () => {
  const people = ['author', 'reviewer', 'second'];
  const seen = new Set();
  const some = fc.subarray(people);
  fc.assert(
    fc.property(
      fc.subarray(people, { minLength: 1 }),
      some,
      some,
      fc.constantFrom(1, 2),
      (makers, approving, allowing, required) => {
        const facts = set({
          makers: makers.map((login) => ({ login, why: 'pushed' })),
          'approvals.policy.required': required,
          'approvals.events': approving.map((login) =>
            review('comment', {
              login,
              edited: false,
              body: `/approve ${SHORT} ${allowing.includes(login) ? `allow-destroy ${SHORT}` : ''}`,
            }),
          ),
          'manifest.changes': [
            { address: 'aws_s3_bucket.a', type: 'aws_s3_bucket', steps: ['delete'] },
          ],
        })(approvedFacts());
        const { kind, refusal } = judge(facts);

        const others = (maker) => approving.filter((login) => login !== maker);
        let expected = 'pass';
        if (!makers.every((maker) => others(maker).some((it) => allowing.includes(it)))) {
          expected = 'protected';
        }
        if (!makers.every((maker) => others(maker).length >= required)) expected = 'unapproved';
        seen.add(expected);
        expect(refusal?.reason ?? kind).toBe(expected);
      },
    ),
    { seed: 21, numRuns: 400 },
  );
  expect(seen.size).toBe(3);
});

const files = (...list) => ({
  complete: true,
  files: list.map(([path, blob, patch]) => ({ path, blob, patch })),
});
const EDIT = '@@ -1,2 +1,2 @@\n a\n-b\n+c';

test.each([
  ['leaves the files alone', files(['a', '1']), files(), false],
  [
    'merges the base’s edit of the same file',
    files(['a', '2', '@@ -5,3 +5,3 @@\n z\n a\n-b\n+c']),
    files(['a']),
    false,
  ],
  [
    'moves an edit, while the base left the file alone',
    files(['a', '2', EDIT]),
    files(['b']),
    true,
  ],
  ['changes an edit beside the base’s', files(['a', '2', `${EDIT}d`]), files(['a']), true],
  [
    'moves an edit, beside the base’s',
    files(['a', '2', '@@ -5,2 +5,2 @@\n z\n-b\n+c']),
    files(['a']),
    true,
  ],
  ['changes a file that has no patch', files(['a', '2']), files(['a']), true],
  ['adds a file', files(['a', '1'], ['b', '1']), files(), true],
  ['drops an edit', files(), files(), true],
  ['is too large to list', { ...files(['a', '1']), complete: false }, files(), true],
])('a push that %s', (_, after, fromBase, expected) => {
  expect(bringsOwnChange({ before: files(['a', '1', EDIT]), after, fromBase })).toBe(expected);
});

test.each([
  ['deletion c 0, push b c, creation 0 b, deletion a 0, creation 0 a', 2],
  ['push c d, push b c, creation 0 b', 2],
  ['push b c', undefined],
  ['push b c, creation 0 a', undefined],
  ['creation 0 b', undefined],
])('the way to the head c in %s', (text, length) => {
  const moves = text
    .split(', ')
    .map((it) => it.split(' '))
    .map(([kind, before, after]) => ({ kind, before, after }));
  expect(traceBranch(moves, 'c')?.length).toBe(length);
});

const dispatch = (actor, ...inputs) => ({ trigger: { kind: 'other', inputs }, actor });
const hosted = { ...plannedRecord(), request: { by: ['b'], isCustom: true } };

test.each([
  ['a push', { trigger: { kind: 'push' } }, [], undefined],
  ['a round by hand', dispatch('B', 'pr-number'), [], undefined],
  ['a stack by hand', dispatch('B', 'pr-number', 'stack'), [], { by: ['b'], isCustom: false }],
  ['an input of the workflow’s own', dispatch('B', 'destroy'), [], { by: ['b'], isCustom: true }],
  [
    'a re-run',
    { ...dispatch('b', 'stack'), attempt: 2, triggeringActor: 'c' },
    [],
    { by: ['b', 'c'], isCustom: false },
  ],
  [
    'a token, after a person',
    dispatch('x[bot]', 'stack'),
    [hosted],
    { by: ['b'], isCustom: false },
  ],
  [
    'a comment, after a person',
    { trigger: { kind: 'comment', author: 'C' } },
    [hosted],
    { by: ['b', 'c'], isCustom: false },
  ],
  [
    'a re-run of a push, after a person',
    { trigger: { kind: 'push' }, actor: 'a', attempt: 2, triggeringActor: 'c' },
    [hosted],
    { by: ['b', 'c'], isCustom: false },
  ],
  [
    'a token, after that was applied',
    dispatch('x[bot]', 'stack'),
    historyOf(hosted, { kind: 'applied' }),
    { by: ['x[bot]'], isCustom: false },
  ],
])('who asked for the plan of %s', (_, run, history, expected) => {
  expect(findPlanRequest({ run: { attempt: 1, ...run }, hasRoundInputs: true, history })).toEqual(
    expected,
  );
});

test.each([
  ['stacks: [{ dirs: apps/* }]', []],
  ['stacks: [{ dirs: [apps/*, net/*] }]', ['net/*']],
  ["stacks: [{ dirs: ['!sandbox/**'] }]", ['!sandbox/**']],
  ["stacks: [{ dirs: [apps/*, '!apps/**'] }]", ['apps/*']],
  ["stacks: [{ dirs: 'apps/*, net/*' }]", ['apps/*, net/*']],
  ['stacks: [{ dirs: Apps/* }]', ['Apps/*']],
  ['stacks: [{ dirs: old/**, ignore: true }]', []],
  ['environments: { production: { approvers: a }, staging: {} }', ['production']],
])('what matches no stack in %s', (text, expected) => {
  const idle = findIdleRules(parseSettingsFile(text), [{ directory: 'apps/web', environment: '' }]);
  expect(idle.map((rule) => rule.text)).toEqual(expected);
});

test.each([
  ['defaults: { environments: "staging, production" }', 'write `[staging, production]`'],
  ['defaults: { environments: staging production }', 'write `[staging, production]`'],
  ['defaults: { environments: ["a;b"] }', 'write `[a, b]`'],
  ['defaults: { branch: [main, release] }', 'plain name of one branch'],
  ['defaults: { branch: release/* }', 'plain name of one branch'],
  ['defaults: { branch: refs/heads/main }', 'plain name of one branch'],
])('%s is a mistake', (text, words) => {
  expect(() => parseSettingsFile(text)).toThrow(words);
});

test('an environment that is listed may have a space in its name', () => {
  const file = parseSettingsFile(
    'environments: { EU west: {} }\ndefaults: { environments: EU west }',
  );
  expect(file.defaults.environments).toMatchObject([{ text: 'EU west' }]);
});
