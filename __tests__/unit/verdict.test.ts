import { expect, test } from '@jest/globals';
import { signatureOf } from '../../src/gate/approval.ts';
import { verdictOf } from '../../src/gate/verdict.ts';

const ID = 'ab'.repeat(32);
const SHORT = ID.slice(0, 12);
const PUBLISHED = 1_000_000;

/** Facts under which the plan is applied. Each row changes them. */
function good() {
  const subject = {
    id: 10,
    state: 'planned',
    plan: ID,
    stack: 'app',
    dir: 'app',
    commit: 'head',
    code: 'code',
    changes: 'changes',
    at: PUBLISHED,
  };
  const tool = { engine: 'terraform', version: '1.15.5' };
  const manifest = {
    repository: 'Example/Infra',
    stack: 'app',
    directory: 'app',
    workspace: 'default',
    commit: 'head',
    pullRequest: 7,
    tool,
    run: { id: 1, attempt: 1, approvals: [] },
    lifetime: 3600,
    protect: [],
    changes: [],
    code: { files: { 'app/main.tf': 'a' }, rewritten: {} },
  };
  const people = {
    policy: {
      kind: 'review',
      environment: 'Production',
      required: 1,
      approvers: [],
      allowSelf: false,
    },
    pull: { author: 'author', head: 'head' },
    remarks: [review('approval')],
    writers: ['author', 'reviewer', 'second'],
    run: { id: 1, attempt: 1 },
    deployments: [],
  };
  const origin = { runId: 1, event: 'pull_request', commit: 'head', ownCode: true, onTrunk: false };
  const stack = { name: 'app', directory: 'app', workspace: 'default', stated: {} };
  return {
    subject,
    history: [subject],
    siblings: [],
    code: 'code',
    now: PUBLISHED + 60_000,
    request: { repository: 'example/infra', stack, protect: ['@stateful'] },
    pull: { number: 7, state: 'open', head: 'head' },
    envelope: {
      status: 'open',
      manifest,
      origin,
      people,
      tool,
      publishedAt: PUBLISHED,
      review: { shown: 'seal', sealed: 'seal' },
      files: { 'app/main.tf': 'a' },
    },
  };
}

function review(kind, more = {}) {
  return { login: 'reviewer', kind, body: '', at: PUBLISHED + 5000, commit: 'head', ...more };
}
const said = (body, more) => review('comment', { body, at: PUBLISHED + 9000, ...more });
const DEPLOYMENT = { login: 'reviewer', comment: '', environments: ['production'] };

/** Sets values by path. `manifest`, `origin` and `people` are short for their place in the envelope. */
const set = (values) => (facts) => {
  for (const [path, value] of Object.entries(values)) {
    const steps = path.replace(/^(manifest|origin|people)\b/, 'envelope.$1').split('.');
    steps.slice(0, -1).reduce((at, step) => at[step], facts)[steps.at(-1)] = value;
  }
};
const then =
  (...records) =>
  (facts) =>
    facts.history.push(
      ...records.map((record, index) => ({ id: 11 + index, plan: ID, commit: 'head', ...record })),
    );
const before = (record) => (facts) =>
  facts.history.unshift({ id: 1, state: 'planned', plan: 'other', commit: 'head', ...record });
const remarks = (...list) => set({ 'people.remarks': list });
const deployments = (...list) =>
  set({ 'people.policy.kind': 'environment', 'people.deployments': list });
const DESTROYS = set({
  'manifest.changes': [
    { address: 'aws_db_instance.a', type: 'aws_db_instance', steps: ['delete', 'create'] },
  ],
});
const HAD_ONE = set({ 'manifest.run.approvals': [signatureOf(DEPLOYMENT)] });
const otherRun = (createdAt) => set({ 'people.run': { id: 2, attempt: 1, createdAt } });

const TABLE = [
  ['nothing is amiss', 'apply'],
  ['the pull request has merged', 'apply', set({ 'pull.state': 'merged' })],
  [
    'it was applied',
    'already-applied',
    then({ state: 'started' }, { state: 'applied' }),
    remarks(),
  ],
  [
    'it was applied, to other code',
    'code-changed',
    then({ state: 'applied' }),
    set({ code: 'other' }),
  ],
  [
    'it was applied, for another stack',
    'wrong-stack',
    then({ state: 'applied' }),
    set({ 'request.stack.stated.name': true, 'request.stack.name': 'db' }),
  ],
  [
    'it is empty',
    'no-changes',
    set({ 'subject.state': 'empty', 'subject.plan': undefined }),
    remarks(),
  ],
  [
    'it was empty, before a new commit',
    'new-commit',
    set({ 'subject.state': 'empty', 'subject.plan': undefined, 'pull.head': 'newer' }),
  ],
  ['it was started', 'already-started', then({ state: 'started' })],
  ['its start was withdrawn', 'apply', then({ state: 'started' }, { state: 'withdrawn', of: 11 })],
  [
    'one of two starts was withdrawn',
    'already-started',
    then({ state: 'started' }, { state: 'started' }, { state: 'withdrawn', of: 12 }),
  ],
  ['a newer plan exists', 'superseded', then({ state: 'planned', plan: 'newer' })],
  ['a newer plan is empty', 'superseded', then({ state: 'empty', plan: undefined })],
  ['a later attempt failed', 'no-plan', then({ state: 'failed', plan: undefined })],
  ['there is no record', 'no-plan', set({ subject: undefined })],
  [
    'only another workspace has a record',
    'wrong-stack',
    set({ subject: undefined, siblings: ['app:blue'] }),
  ],
  [
    'the state is known to have moved',
    'state-changed',
    then({ state: 'stale', reason: 'state-changed' }),
    set({ envelope: { status: 'missing' } }),
  ],
  ['an earlier job had the wrong tool', 'apply', then({ state: 'stale', reason: 'tool-version' })],
  ['the envelope is gone', 'no-plan', set({ envelope: { status: 'missing' } })],
  ['the envelope has expired', 'expired', set({ envelope: { status: 'expired' } })],
  ['it is exactly as old as allowed', 'apply', set({ 'request.maxAge': 60 })],
  ['it is older than this job allows', 'expired', set({ 'request.maxAge': 59 })],
  [
    'it is older than the plan job allowed',
    'expired',
    set({ 'manifest.lifetime': 59, 'request.maxAge': 3600 }),
  ],
  ['GitHub’s time is unknown', 'expired', set({ now: NaN })],
  ['the bytes differ', 'tampered', set({ envelope: { status: 'altered' } })],
  ['the key does not fit', 'wrong-key', set({ envelope: { status: 'wrong-key' } })],
  ['the review was edited', 'tampered', set({ 'envelope.review.shown': 'edited' })],
  ['it has no comment', 'apply', set({ 'envelope.review': undefined })],
  ...['repository', 'stack', 'directory', 'commit', 'pullRequest'].map((field) => [
    `its ${field} differs`,
    'wrong-stack',
    set({ [`manifest.${field}`]: 'other' }),
  ]),
  [
    'this job states another workspace',
    'wrong-stack',
    set({ 'manifest.workspace': 'blue', 'request.stack.stated.workspace': true }),
  ],
  ['this job leaves the workspace to the plan', 'apply', set({ 'manifest.workspace': 'blue' })],
  ['another run uploaded it', 'untrusted-origin', set({ 'origin.runId': 2 })],
  ['a fork made it', 'untrusted-origin', set({ 'origin.ownCode': false })],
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
  ['a file was edited', 'code-changed', set({ 'envelope.files': { 'app/main.tf': 'b' } })],
  [
    'a file was added',
    'code-changed',
    set({ 'envelope.files': { 'app/main.tf': 'a', 'app/new.sh': 'b' } }),
  ],
  ['a file was removed', 'code-changed', set({ 'envelope.files': {} })],
  [
    'a file is as the plan left it',
    'apply',
    set({
      'envelope.files': { 'app/main.tf': 'b' },
      'manifest.code.rewritten': { 'app/main.tf': 'b' },
    }),
  ],
  [
    'the base has moved',
    'base-moved',
    set({ 'envelope.lacking': { files: ['app/x.tf'] } }),
    remarks(),
  ],
  [
    'the version differs',
    'tool-version',
    set({ 'envelope.tool': { engine: 'terraform', version: '1.15.4' } }),
  ],
  [
    'the tool differs',
    'tool-version',
    set({ 'envelope.tool': { engine: 'tofu', version: '1.15.5' } }),
  ],

  ['nobody approved', 'unapproved', remarks()],
  ['no approval is asked for', 'apply', remarks(), set({ 'people.policy.kind': 'none' })],
  [
    'the approval shares the plan’s second',
    'unapproved',
    remarks(review('approval', { at: PUBLISHED })),
  ],
  [
    'the approval is of another commit',
    'unapproved',
    remarks(review('approval', { commit: 'older' })),
  ],
  ['the approver cannot write', 'unapproved', remarks(review('approval', { login: 'outsider' }))],
  ['the approver is not listed', 'unapproved', set({ 'people.policy.approvers': ['second'] })],
  ['the author approved', 'unapproved', remarks(said(`/approve ${SHORT}`, { login: 'author' }))],
  [
    'the author approved, and may',
    'apply',
    remarks(said(`/approve ${SHORT}`, { login: 'author' })),
    set({ 'people.policy.allowSelf': true }),
  ],
  [
    'one person approved twice, of two needed',
    'unapproved',
    remarks(review('approval'), said(`/approve ${SHORT}`)),
    set({ 'people.policy.required': 2 }),
  ],
  ['the approver later remarked', 'apply', remarks(review('approval'), said('Thanks.'))],
  [
    'their later review was dismissed',
    'unapproved',
    remarks(review('approval'), review('dismissed', { at: PUBLISHED + 6000 })),
  ],
  [
    'someone asked for changes before the plan',
    'unapproved',
    remarks(review('change-request', { login: 'second', at: 0 }), review('approval')),
  ],
  [
    'an outsider asked for changes',
    'apply',
    remarks(review('change-request', { login: 'outsider' }), review('approval')),
  ],
  [
    'a comment cleared its writer’s request',
    'apply',
    remarks(review('change-request'), said(`/approve 000000000000 ${SHORT.toUpperCase()}`)),
  ],
  [
    'a request shares that comment’s second',
    'unapproved',
    remarks(review('change-request', { at: PUBLISHED + 9000 }), said(`/approve ${SHORT}`)),
  ],
  [
    'that comment was edited',
    'unapproved',
    remarks(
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
  ].map((body) => [`the comment is ${JSON.stringify(body)}`, 'unapproved', remarks(said(body))]),
  ['it replaced other changes of this commit', 'unapproved', before({ changes: 'other' })],
  [
    'it replaced other changes, and is named',
    'apply',
    before({ changes: 'other' }),
    remarks(review('approval', { body: `Plan \`${SHORT}\`.` })),
  ],
  ['it replaced the same changes', 'apply', before({ changes: 'changes' })],
  [
    'it replaced a plan of an earlier commit',
    'apply',
    before({ changes: 'other', commit: 'older' }),
  ],
  [
    'the summary does not show it yet',
    'unapproved',
    set({ 'envelope.publishedAt': undefined }),
    remarks(said(`/approve ${SHORT}`)),
  ],

  ['the environment was approved', 'apply', deployments(DEPLOYMENT)],
  [
    'another environment was approved',
    'unapproved',
    deployments({ ...DEPLOYMENT, environments: ['staging'] }),
  ],
  ['its approval came before the plan', 'unapproved', deployments(DEPLOYMENT), HAD_ONE],
  ['the same person approved again', 'apply', deployments(DEPLOYMENT, DEPLOYMENT), HAD_ONE],
  [
    'this is a later attempt',
    'apply',
    deployments(DEPLOYMENT),
    HAD_ONE,
    set({ 'people.run.attempt': 2 }),
  ],
  [
    'a later attempt has only an earlier plan’s approval from a listed person',
    'unapproved',
    deployments(DEPLOYMENT, { ...DEPLOYMENT, login: 'second' }),
    HAD_ONE,
    set({ 'people.run.attempt': 2, 'people.policy.approvers': ['reviewer'] }),
  ],
  ['this run began after the plan', 'apply', deployments(DEPLOYMENT), otherRun(PUBLISHED + 1000)],
  [
    'this run began in the plan’s second',
    'unapproved',
    deployments(DEPLOYMENT),
    otherRun(PUBLISHED),
  ],
  [
    'this run began first, and names the plan',
    'apply',
    deployments({ ...DEPLOYMENT, comment: SHORT }),
    otherRun(0),
  ],
  ['both are needed, and one is there', 'unapproved', set({ 'people.policy.kind': 'both' })],

  ['it destroys a database', 'protected', DESTROYS],
  [
    'an approval allows that',
    'apply',
    DESTROYS,
    remarks(review('approval', { body: `Fine. \`allow-destroy ${SHORT}\`` })),
  ],
  [
    'an approval allows another plan that',
    'protected',
    DESTROYS,
    remarks(review('approval', { body: 'allow-destroy 000000000000' })),
  ],
  [
    'a mere comment allows that',
    'protected',
    DESTROYS,
    remarks(review('approval'), said(`allow-destroy ${SHORT}`)),
  ],
  [
    'a mere comment allows that, and no approval is asked for',
    'apply',
    DESTROYS,
    remarks(said(`allow-destroy ${SHORT}`)),
    set({ 'people.policy.kind': 'none' }),
  ],
  [
    'only the plan job protects it',
    'protected',
    DESTROYS,
    set({ 'request.protect': [], 'manifest.protect': ['*.a'] }),
  ],
];

test.each(TABLE.map(([when, expected, ...changes]) => ({ when, expected, changes })))(
  '$expected when $when',
  ({ expected, changes }) => {
    const facts = good();
    for (const change of changes) change(facts);
    const verdict = verdictOf(facts);
    expect(verdict.objection?.reason ?? verdict.kind).toBe(expected);
  },
);
