// The gate's list of checks. Each row changes some facts of a plan that would be applied.
import { expect, test } from '@jest/globals';
import { fingerprintApproval } from '../../src/core/approval/deployments.ts';
import {
  approvedFacts,
  ID,
  plannedRecord,
  PUBLISHED,
  review,
  set,
  SHORT,
} from '../support/records.ts';
import { judge } from '../support/verdicts.ts';

/** The reason, followed by whatever tells one refusal with that reason from another. */
function describeVerdict({ kind, refusal }) {
  if (kind !== 'refused') return kind === 'pass' ? 'apply' : kind;
  const { reason, why, what, missing } = refusal;
  const ignored = [...(missing?.makers ?? []), ...(missing?.ignored ?? [])].map((it) => it.why);
  return [reason, why, what, missing?.kind, missing?.why, ...ignored].filter(Boolean).join(' ');
}

const said = (body, more) =>
  review('comment', { body, at: PUBLISHED + 9000, edited: false, ...more });
const DEPLOYMENT = { login: 'reviewer', comment: '', environments: ['production'] };

const then =
  (...records) =>
  (facts) =>
    facts.history.push(
      ...records.map((record, index) => ({
        id: 11 + index,
        planId: ID,
        key: `batch ${index}`,
        claim: 11 + index,
        stack: 'app',
        commit: 'head',
        ...record,
      })),
    );
const before = (record) => (facts) =>
  facts.history.unshift(plannedRecord({ id: 1, key: 'earlier', planId: 'other', ...record }));
const events = (...list) => set({ 'approvals.events': list });
const deployments = (...list) =>
  set({ 'approvals.policy.kind': 'environment', 'approvals.deployments': list });
const DESTROYS = set({
  'manifest.changes': [
    { address: 'aws_db_instance.a', type: 'aws_db_instance', steps: ['delete', 'create'] },
  ],
});
const HAD_ONE = set({ 'manifest.run.approvals': [fingerprintApproval(DEPLOYMENT)] });
const otherRun = (createdAt) =>
  set({ 'approvals.run.id': 2, 'approvals.run.createdAt': createdAt });

const TABLE = [
  ['nothing is amiss', 'apply'],
  ['the pull request has merged', 'apply', set({ 'pull.state': 'merged' })],
  ['it was applied', 'already-applied', then({ kind: 'started' }, { kind: 'applied' }), events()],
  [
    'it was applied, to other code',
    'code-changed files',
    then({ kind: 'applied' }),
    set({ codeDigest: 'other' }),
  ],
  [
    'it was applied, for another stack',
    'wrong-stack stack',
    then({ kind: 'applied' }),
    set({ 'stack.stated.name': true, 'stack.name': 'db' }),
  ],
  ['it is empty', 'no-changes', set({ 'attempt.kind': 'empty' }), events()],
  [
    'it was empty, before a new commit',
    'new-commit',
    set({ 'attempt.kind': 'empty', 'pull.head': 'newer' }),
  ],
  ['it was started', 'already-started', then({ kind: 'started' })],
  ['its start was withdrawn', 'apply', then({ kind: 'started' }, { kind: 'withdrawn', claim: 11 })],
  [
    'one of two starts was withdrawn',
    'already-started',
    then({ kind: 'started' }, { kind: 'started' }, { kind: 'withdrawn', claim: 12 }),
  ],
  ['a newer plan exists', 'superseded', then({ kind: 'planned', planId: 'newer' })],
  ['a newer plan is empty', 'superseded', then({ kind: 'empty' })],
  ['a later attempt failed', 'no-plan failed', then({ kind: 'failed' })],
  ['there is no record', 'no-plan unplanned', set({ attempt: undefined, history: [] })],
  [
    'only another workspace has a record',
    'wrong-stack workspace',
    set({ 'attempt.stack': 'app:blue' }),
    set({ attempt: undefined }),
  ],
  [
    'the state is known to have moved',
    'state-changed',
    then({ kind: 'stale', reason: 'state-changed' }),
    set({ envelope: { kind: 'missing' } }),
  ],
  ['an earlier job had the wrong tool', 'apply', then({ kind: 'stale', reason: 'tool-version' })],
  ['the envelope is gone', 'no-plan deleted', set({ envelope: { kind: 'missing' } })],
  ['the envelope has expired', 'expired', set({ envelope: { kind: 'expired' } })],
  ['it is exactly as old as allowed', 'apply', set({ 'job.maxAge': 60 })],
  ['it is older than this job allows', 'expired', set({ 'job.maxAge': 59 })],
  [
    'it is older than the plan job allowed',
    'expired',
    set({ 'manifest.lifetime': 59, 'job.maxAge': 3600 }),
  ],
  ['GitHub’s time is unknown', 'expired', set({ now: NaN })],
  ['the bytes differ', 'tampered envelope', set({ envelope: { kind: 'altered' } })],
  ['the key does not fit', 'wrong-key', set({ envelope: { kind: 'wrong-key' } })],
  ['the review was edited', 'tampered comment', set({ foundSeal: 'edited' })],
  [
    'it has no comment',
    'apply',
    set({ shownPlan: { kind: 'in-job-summary', publishedAt: PUBLISHED } }),
  ],
  ...Object.entries({
    repository: 'repository',
    stack: 'stack',
    directory: 'working-directory',
    commit: 'commit',
    pullRequest: 'commit',
  }).map(([field, what]) => [
    `its ${field} differs`,
    `wrong-stack ${what}`,
    set({ [`manifest.${field}`]: 'other' }),
  ]),
  [
    'this job states another workspace',
    'wrong-stack workspace',
    set({ 'manifest.workspace': 'blue', 'stack.stated.workspace': true }),
  ],
  ['this job leaves the workspace to the plan', 'apply', set({ 'manifest.workspace': 'blue' })],
  ['another run uploaded it', 'untrusted-origin', set({ 'origin.runId': 2 })],
  ['a fork made it', 'untrusted-origin', set({ 'origin.fromFork': true })],
  ['another branch made it', 'untrusted-origin', set({ 'origin.commit': 'other' })],
  [
    'the default branch made it',
    'apply',
    set({ 'origin.commit': 'other', 'origin.onTrunk': true }),
  ],
  [
    'a comment’s run made it',
    'apply',
    set({ 'origin.commit': 'other', 'origin.event': 'issue_comment' }),
  ],
  ['the pull request is closed', 'pr-closed', set({ 'pull.state': 'closed' })],
  ['there is a new commit', 'new-commit', set({ 'pull.head': 'newer' })],
  ['a file was edited', 'code-changed files', set({ files: { 'app/main.tf': 'b' } })],
  [
    'a file was added',
    'code-changed files',
    set({ files: { 'app/main.tf': 'a', 'app/new.sh': 'b' } }),
  ],
  ['a file was removed', 'code-changed files', set({ files: {} })],
  [
    'a file is as the plan left it',
    'apply',
    set({
      files: { 'app/main.tf': 'b' },
      'manifest.code.rewritten': { 'app/main.tf': 'b' },
    }),
  ],
  [
    'the base has moved',
    'base-moved behind',
    set({ missingBaseChanges: { files: ['app/x.tf'] } }),
    events(),
  ],
  [
    'the version differs',
    'tool-version',
    set({ tool: { engine: 'terraform', version: '1.15.4' } }),
  ],
  ['the tool differs', 'tool-version', set({ tool: { engine: 'tofu', version: '1.15.5' } })],

  ['the version could not be asked yet', 'apply', set({ tool: undefined })],

  ['there is no pull request to review', 'bad-input no-pull-to-review', set({ pull: undefined })],
  [
    'the only `/approve` was edited',
    'unapproved reviews edited',
    events(said(`/approve ${SHORT}`, { edited: true })),
  ],
  [
    'the environment’s approver is not listed',
    'unapproved environment not-listed',
    deployments(DEPLOYMENT),
    set({ 'approvals.policy.approvers': ['second'] }),
  ],
  ['nobody approved', 'unapproved reviews', events()],
  ['no approval is asked for', 'apply', events(), set({ 'approvals.policy.kind': 'none' })],
  [
    'the approval shares the plan’s second',
    'unapproved reviews before-plan',
    events(review('approval', { at: PUBLISHED })),
  ],
  [
    'the approval is of another commit',
    'unapproved reviews other-commit',
    events(review('approval', { commit: 'older' })),
  ],
  [
    'the approver cannot write',
    'unapproved reviews no-write-access',
    events(review('approval', { login: 'outsider' })),
  ],
  [
    'the approver is not listed',
    'unapproved reviews not-listed',
    set({ 'approvals.policy.approvers': ['second'] }),
  ],
  [
    'the author approved',
    'unapproved reviews author',
    events(said(`/approve ${SHORT}`, { login: 'author' })),
  ],
  [
    'the author approved, and may',
    'apply',
    events(said(`/approve ${SHORT}`, { login: 'author' })),
    set({ 'approvals.policy.allowSelf': true }),
  ],
  [
    'one person approved twice, of two needed',
    'unapproved reviews',
    events(review('approval'), said(`/approve ${SHORT}`)),
    set({ 'approvals.policy.required': 2 }),
  ],
  ['the approver later commented', 'apply', events(review('approval'), said('Thanks.'))],
  [
    'their later review was dismissed',
    'unapproved reviews',
    events(review('approval'), review('dismissed', { at: PUBLISHED + 6000 })),
  ],
  [
    'someone asked for changes before the plan',
    'unapproved changes-requested',
    events(review('change-request', { login: 'second', at: 0 }), review('approval')),
  ],
  [
    'an outsider asked for changes',
    'apply',
    events(review('change-request', { login: 'outsider' }), review('approval')),
  ],
  [
    'a comment cleared its writer’s request',
    'apply',
    events(review('change-request'), said(`/approve 000000000000 ${SHORT.toUpperCase()}`)),
  ],
  [
    'a request shares that comment’s second',
    'unapproved changes-requested',
    events(review('change-request', { at: PUBLISHED + 9000 }), said(`/approve ${SHORT}`)),
  ],
  [
    'that comment was edited',
    'unapproved changes-requested',
    events(
      review('change-request', { login: 'second' }),
      said(`/approve ${SHORT}`, { login: 'second', edited: true }),
      review('approval'),
    ),
  ],
  ...[
    `> /approve ${SHORT}`,
    `\`\`\`\n/approve ${SHORT}\n\`\`\``,
    `<!--\n/approve ${SHORT}\n-->`,
    `Do not /approve ${SHORT}`,
    '/approve',
    `/approve ${SHORT.slice(0, 7)}`,
  ].map((body) => [
    `the comment is ${JSON.stringify(body)}`,
    'unapproved reviews',
    events(said(body)),
  ]),
  [
    'it replaced other changes of this commit',
    'unapproved reviews unnamed',
    before({ changesDigest: 'other' }),
  ],
  [
    'it replaced other changes, and is named',
    'apply',
    before({ changesDigest: 'other' }),
    events(review('approval', { body: `Plan \`${SHORT}\`.` })),
  ],
  ['it replaced the same changes', 'apply', before({ changesDigest: 'changes' })],
  [
    'it replaced a plan of an earlier commit',
    'apply',
    before({ changesDigest: 'other', commit: 'older' }),
  ],
  [
    'the summary does not show it yet',
    'unapproved unpublished',
    set({ shownPlan: { kind: 'unpublished' } }),
    events(said(`/approve ${SHORT}`)),
  ],

  ['the environment was approved', 'apply', deployments(DEPLOYMENT)],
  [
    'another environment was approved',
    'unapproved other-environment',
    deployments({ ...DEPLOYMENT, environments: ['staging'] }),
  ],
  [
    'its approval came before the plan',
    'unapproved environment before-plan',
    deployments(DEPLOYMENT),
    HAD_ONE,
  ],
  ['the same person approved again', 'apply', deployments(DEPLOYMENT, DEPLOYMENT), HAD_ONE],
  [
    'this is a later attempt',
    'apply',
    deployments(DEPLOYMENT),
    HAD_ONE,
    set({ 'approvals.run.attempt': 2 }),
  ],
  [
    'a later attempt has only an earlier plan’s approval from a listed person',
    'unapproved environment before-plan',
    deployments(DEPLOYMENT, { ...DEPLOYMENT, login: 'second' }),
    HAD_ONE,
    set({ 'approvals.run.attempt': 2, 'approvals.policy.approvers': ['reviewer'] }),
  ],
  ['this run began after the plan', 'apply', deployments(DEPLOYMENT), otherRun(PUBLISHED + 1000)],
  [
    'this run began in the plan’s second',
    'unapproved environment other-run',
    deployments(DEPLOYMENT),
    otherRun(PUBLISHED),
  ],
  [
    'this run began first, and names the plan',
    'apply',
    deployments({ ...DEPLOYMENT, comment: SHORT }),
    otherRun(0),
  ],
  [
    'both are needed, and one is there',
    'unapproved environment none',
    set({ 'approvals.policy.kind': 'both' }),
  ],

  ['it destroys a database', 'protected', DESTROYS],
  [
    'an approval allows that',
    'apply',
    DESTROYS,
    events(review('approval', { body: `Fine. \`allow-destroy ${SHORT}\`` })),
  ],
  [
    'an approval allows another plan that',
    'protected',
    DESTROYS,
    events(review('approval', { body: 'allow-destroy 000000000000' })),
  ],
  [
    'a mere comment allows that',
    'protected',
    DESTROYS,
    events(review('approval'), said(`allow-destroy ${SHORT}`)),
  ],
  [
    'a mere comment allows that, and no approval is asked for',
    'apply',
    DESTROYS,
    events(said(`allow-destroy ${SHORT}`)),
    set({ 'approvals.policy.kind': 'none' }),
  ],
  [
    'only the plan job protects it',
    'protected',
    DESTROYS,
    set({ 'job.protect': [], 'manifest.protect': ['*.a'] }),
  ],
];

test.each(TABLE.map(([when, expected, ...changes]) => ({ when, expected, changes })))(
  '$expected when $when',
  ({ expected, changes }) => {
    const facts = approvedFacts();
    for (const change of changes) change(facts);
    expect(describeVerdict(judge(facts))).toBe(expected);
  },
);

test('a row cannot set a fact that does not exist', () => {
  expect(() => set({ 'origin.ownCode': false })(approvedFacts())).toThrow('no fact origin.ownCode');
  expect(() => set({ 'people.policy': {} })(approvedFacts())).toThrow('no fact people.policy');
  expect(() => plannedRecord({ state: 'empty' })).toThrow('no fact state');
});
