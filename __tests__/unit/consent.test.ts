// Owners, kept approvals, freezes and emergencies, and that `planseal-ready` agrees with the gate.
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { judgeApproval } from '../../src/core/approval/consent.ts';
import { judgeReadiness } from '../../src/core/render/readiness.ts';
import { summarizePull } from '../../src/core/rounds/pull-summary.ts';
import { assessStacks } from '../../src/core/rounds/stack-status.ts';
import { parseCodeOwners, resolveOwners } from '../../src/core/stacks/settings/code-owners.ts';
import {
  approvedFacts,
  historyOf,
  plannedRecord,
  PUBLISHED,
  review,
  set,
  SHORT,
} from '../support/records.ts';
import { judge, toConsentFacts } from '../support/verdicts.ts';

const said = (body, more) => review('comment', { body, edited: false, ...more });
const EARLIER_ID = 'cd'.repeat(32);
const EARLIER = EARLIER_ID.slice(0, 12);
const earlier = (changes) =>
  plannedRecord({
    id: 5,
    planId: EARLIER_ID,
    commit: 'old',
    at: PUBLISHED - 60_000,
    proof: 'same',
    ...changes,
  });
const oldReview = (more) => review('approval', { at: PUBLISHED - 30_000, commit: 'old', ...more });
const keeping = {
  'approvals.policy.keep': true,
  proof: 'same',
  earlierRecords: [earlier()],
  'approvals.events': [oldReview()],
};
const emergency = {
  'approvals.policy.emergencyApprovers': ['author'],
  'approvals.events': [said(`/emergency ${SHORT} It is down`, { login: 'author' })],
};
const destroys = {
  'manifest.changes': [{ address: 'aws_s3_bucket.a', type: 'aws_s3_bucket', steps: ['delete'] }],
};
const strict = approvedFacts().approvals.policy;
const inTeam = { 'approvals.policy.approvers': ['org/team'] };

test.each([
  ['a kept review', keeping, 'pass'],
  ['a kept comment', { ...keeping, 'approvals.events': [said(`/approve ${EARLIER}`)] }, 'pass'],
  [
    'a review between the push and its plan',
    { ...keeping, 'approvals.events': [oldReview({ commit: 'head' })] },
    'pass',
  ],
  [
    'a review of the new commit while the comment showed neither plan',
    {
      ...keeping,
      'approvals.events': [oldReview({ commit: 'head' })],
      earlierRecords: [
        earlier(),
        { kind: 'shown', id: 6, upTo: 6, stack: 'app', commit: 'head', at: PUBLISHED - 40_000 },
      ],
    },
    'unapproved',
  ],
  [
    'a review from before the earlier plan',
    { ...keeping, 'approvals.events': [oldReview({ at: 0 })] },
    'unapproved',
  ],
  [
    'another plan in between',
    { ...keeping, earlierRecords: [earlier(), earlier({ id: 6, proof: 'other' })] },
    'unapproved',
  ],
  [
    'two plans without a proof',
    { ...keeping, proof: undefined, earlierRecords: [earlier({ proof: undefined })] },
    'unapproved',
  ],
  [
    'an earlier plan whose apply began',
    { ...keeping, earlierRecords: historyOf(earlier(), { id: 6, kind: 'started' }) },
    'unapproved',
  ],
  [
    'an earlier plan that no summary showed',
    { ...keeping, earlierRecords: [earlier({ shownIn: 'summary' })] },
    'unapproved',
  ],
  [
    'a comment for an earlier plan that no summary showed',
    {
      ...keeping,
      earlierRecords: [earlier({ shownIn: 'summary' })],
      'approvals.events': [said(`/approve ${EARLIER}`)],
    },
    'unapproved',
  ],
  [
    'keeping that the base branch does not allow',
    { ...keeping, basePolicies: [strict] },
    'unapproved',
  ],
  [
    'a request for changes after a kept review',
    { ...keeping, 'approvals.events': [oldReview(), review('change-request')] },
    'unapproved',
  ],
  ['a member of the team', { ...inTeam, 'approvals.teams': { 'org/team': ['reviewer'] } }, 'pass'],
  ['someone outside the team', { ...inTeam, 'approvals.teams': { 'org/team': [] } }, 'unapproved'],
  ['a team that would decide, without a token', inTeam, 'bad-input'],
  ['a team that would not', { 'approvals.policy.approvers': ['org/team', 'reviewer'] }, 'pass'],
  ['a freeze', { 'job.freeze': 'Closed' }, 'frozen'],
  ['a stale plan in a freeze', { 'job.freeze': 'Closed', now: Infinity }, 'expired'],
  ['an emergency in a freeze', { ...emergency, 'job.freeze': 'Closed' }, 'pass'],
  [
    'an emergency that the base branch does not allow',
    { ...emergency, basePolicies: [strict] },
    'unapproved',
  ],
  [
    'an edited emergency',
    {
      ...emergency,
      'approvals.events': [said(`/emergency ${SHORT} Down`, { login: 'author', edited: true })],
    },
    'unapproved',
  ],
  [
    'an emergency for the same plan before',
    {
      ...keeping,
      ...emergency,
      'approvals.events': [said(`/emergency ${EARLIER} Down`, { login: 'author' })],
    },
    'unapproved',
  ],
  [
    'an emergency without a deployment’s approval',
    { ...emergency, 'approvals.policy.kind': 'both' },
    'unapproved',
  ],
  [
    'an emergency against a request for changes',
    {
      ...emergency,
      'approvals.events': [...emergency['approvals.events'], review('change-request')],
    },
    'unapproved',
  ],
  ['an emergency for other files', { ...emergency, files: {} }, 'code-changed'],
  ...['review', 'none'].map((kind) => [
    `an emergency with allow-destroy, under ${kind}`,
    {
      ...emergency,
      ...destroys,
      'approvals.policy.kind': kind,
      'approvals.events': [
        said(`/emergency ${SHORT} Down. allow-destroy ${SHORT}`, { login: 'author' }),
      ],
    },
    'protected',
  ]),
])('%s', (_, changes, expected) => {
  const { kind, refusal } = judge(set(changes)(approvedFacts()));
  expect(refusal?.reason ?? kind).toBe(expected);
});

test('an emergency that was not needed is not reported', () => {
  const facts = set({
    ...emergency,
    'approvals.events': [...emergency['approvals.events'], review('approval')],
  })(approvedFacts());
  expect(judge(facts).consent.emergency).toBeUndefined();
});

test.each([
  ['* @all\n/apps/ @Apps @org/Team # the rest @is-a-comment', 'apps/web', ['apps', 'org/team']],
  ['\uFEFF* @all\r\n/apps/* @apps\r\n', 'apps/web', ['all']],
  ['/apps/* @apps', 'apps', ['apps']],
  ['web/ @web', 'apps/web', ['web']],
  ['/apps/**/prod @prod', 'apps/web/prod/db', ['prod']],
  ['*.tf @code\n/app/main.tf @one-file\n*.md @docs', 'app', ['code']],
  ['/my\\ app/ @spaced', 'my app', ['spaced']],
  ['* @all\n!app @nobody\n[a]pp @nobody', 'app', ['all']],
  ['* @root', '.', ['root']],
  ['* @all\n/app/', 'app', ['CODEOWNERS']],
  ['/App/ @other-case', 'app', ['CODEOWNERS']],
  ['* team@example.com', 'app', ['CODEOWNERS']],
])('the owners in %j of %s', (text, directory, owners) => {
  const policy = { approvers: ['CODEOWNERS'], emergencyApprovers: [] };
  expect(
    resolveOwners(policy, directory, parseCodeOwners(text), { hasFile: () => false }).approvers,
  ).toEqual(owners);
});

const login = fc.constantFrom('author', 'reviewer', 'second', 'outsider');
const names = fc.subarray(['author', 'reviewer', 'org/team']);
const policy = fc.record({
  kind: fc.constantFrom('review', 'review', 'none'),
  environment: fc.constant(''),
  required: fc.constantFrom(1, 1, 2),
  approvers: names,
  emergencyApprovers: names,
  allowSelf: fc.boolean(),
  keep: fc.boolean(),
});
const event = fc.record({
  login,
  kind: fc.constantFrom(
    'approval',
    'approval',
    'comment',
    'comment',
    'change-request',
    'dismissed',
  ),
  body: fc.constantFrom(
    '',
    `/approve ${SHORT}`,
    `/approve ${EARLIER}`,
    `/approve ${SHORT} allow-destroy ${SHORT}`,
    `/emergency ${SHORT} Down`,
  ),
  at: fc.constantFrom(0, PUBLISHED - 30_000, PUBLISHED, PUBLISHED + 5000),
  commit: fc.constantFrom('head', 'old'),
  edited: fc.constantFrom(false, false, true),
});

test('`planseal-ready` is green exactly when the gate would then apply the plan', () => {
  const seen = new Set();
  const world = fc.record({
    policies: fc.array(policy, { minLength: 1, maxLength: 2 }),
    events: fc.array(event, { maxLength: 5 }),
    teams: fc.constantFrom(undefined, { 'org/team': ['second'] }),
    pushers: fc.subarray(['reviewer', 'second']),
    proof: fc.constantFrom('same', 'other'),
    destroysProtected: fc.boolean(),
    progress: fc.constantFrom(
      [],
      [],
      [],
      [{ kind: 'stale', reason: 'state-changed' }],
      [{ kind: 'started' }],
    ),
  });

  fc.assert(
    fc.property(
      world,
      ({ policies, events, teams, pushers, proof, destroysProtected, progress }) => {
        const attempt = plannedRecord({ proof, destroysProtected });
        const history = historyOf(attempt, ...progress);
        const facts = set({
          attempt,
          history,
          proof,
          earlierRecords: [earlier()],
          basePolicies: policies.slice(1),
          makers: ['author', ...pushers].map((maker) => ({ login: maker, why: 'pushed' })),
          'approvals.policy': policies[0],
          'approvals.events': events,
          'approvals.teams': teams,
          ...(destroysProtected && destroys),
        })(approvedFacts());

        const graph = new Map([['app', { name: 'app', directory: 'app', upstreams: [] }]]);
        const summary = summarizePull(
          {
            discovery: { idleRules: [] },
            brokenReads: [],
            runnable: new Set(),
            branch: { works: [], standings: new Map() },
            getTiming: () => 'on-merge',
            isEmergency: () => false,
            graph,
            records: history,
            stackStatuses: assessStacks({ graph, touched: ['app'], records: history }),
            lacksApproval: () => false,
            getApproval: (plan) => judgeApproval(toConsentFacts(facts, plan)),
          },
          {
            pull: facts.pull,
            runUrls: ['runs/2'],
            hasRounds: true,
            reach: null,
            released: [],
            dueElsewhere: [],
          },
        );
        const { state } = judgeReadiness({ ...summary, findExpiry: () => Infinity });

        seen.add(state);
        expect(state === 'success').toBe(
          judge(set({ 'pull.state': 'merged' })(facts)).kind === 'pass',
        );
      },
    ),
    { seed: 16, numRuns: 1500 },
  );
  expect(seen.size).toBe(3);
});
