// Records and facts made by hand, for the table tests of the pure code.

export const ID = 'ab'.repeat(32);
export const SHORT = ID.slice(0, 12);
export const PUBLISHED = 1_000_000;

/** Returns a function that sets facts by their paths. It throws for a fact that is not there, so a typo cannot pass. */
export function set(values) {
  return (facts) => {
    for (const [path, value] of Object.entries(values)) {
      const steps = path.split('.');
      const name = steps.pop();
      const parent = steps.reduce((at, step) => at?.[step], facts);
      if (!parent || !Object.hasOwn(parent, name)) throw new Error(`There is no fact ${path}.`);
      parent[name] = value;
    }
    return facts;
  };
}

export function plannedRecord(changes = {}) {
  return set(changes)({
    kind: 'planned',
    id: 10,
    planId: ID,
    stack: 'app',
    scope: { directory: 'app', paths: [], modules: [], watch: [] },
    version: 3,
    key: 'batch',
    runAttempt: 1,
    seen: 0,
    shownIn: 'comment',
    base: 'main',
    commit: 'head',
    codeDigest: 'code',
    changesDigest: 'changes',
    stateVersion: 'old',
    envelopeArtifact: 5,
    settingsDigest: undefined,
    changedOutputs: [],
    lifetime: 3600,
    destroysProtected: false,
    usesMocks: false,
    proof: undefined,
    seal: undefined,
    afterMerge: false,
    flags: [],
    at: PUBLISHED,
    runUrl: 'runs/1',
  });
}

export function emptyRecord(changes = {}) {
  return set(changes)({ ...plannedRecord(), kind: 'empty', planId: undefined, editsStack: true });
}

/** An attempt, followed by events about it. The first event has the id 11, and a claim is named by its id. */
export function historyOf(attempt, ...events) {
  const { planId, stack, commit } = attempt;
  return [
    attempt,
    ...events.map((event, index) => ({
      id: 11 + index,
      key: `batch ${index}`,
      claim: 11 + index,
      planId,
      stack,
      commit,
      ...event,
    })),
  ];
}

export function review(kind, more = {}) {
  return { login: 'reviewer', kind, body: '', at: PUBLISHED + 5000, commit: 'head', ...more };
}

/** The facts of a plan that passes the gate. */
export function approvedFacts() {
  const attempt = plannedRecord();
  const tool = { engine: 'terraform', version: '1.15.5' };
  const stated = { name: false, directory: false, workspace: false };
  return {
    attempt,
    history: [attempt],
    stack: { name: 'app', directory: 'app', workspace: 'default', stated },
    codeDigest: 'code',
    pull: { number: 7, state: 'open', head: 'head', base: 'main', author: 'author' },
    envelope: { kind: 'open' },
    manifest: {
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
    },
    job: {
      repository: 'example/infra',
      protect: ['@stateful'],
      maxAge: undefined,
      freeze: undefined,
    },
    now: PUBLISHED + 60_000,
    origin: { runId: 1, event: 'pull_request', commit: 'head', fromFork: false, onTrunk: false },
    shownPlan: { kind: 'in-comment', publishedAt: PUBLISHED, seals: ['seal'] },
    foundSeal: 'seal',
    files: { 'app/main.tf': 'a' },
    checkoutSettings: {},
    basePolicies: [],
    makers: [{ login: 'author', why: 'author' }],
    preview: undefined,
    earlierRecords: [],
    proof: undefined,
    undoneApply: undefined,
    pendingUpstreams: [],
    settingsChanged: false,
    missingBaseChanges: undefined,
    tool,
    approvals: {
      policy: {
        kind: 'review',
        environment: 'Production',
        required: 1,
        approvers: [],
        allowSelf: false,
        keep: false,
        emergencyApprovers: [],
      },
      events: [review('approval')],
      writers: ['author', 'reviewer', 'second'],
      run: { id: 1, attempt: 1, createdAt: undefined },
      teams: undefined,
      deployments: [],
      barredFromDeployment: [],
    },
  };
}
