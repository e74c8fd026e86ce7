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
    scope: { directory: 'app', paths: [], watch: [] },
    commit: 'head',
    pull: 7,
    codeDigest: 'code',
    changesDigest: 'changes',
    stateVersion: 'old',
    envelopeArtifact: 5,
    briefArtifact: undefined,
    at: PUBLISHED,
    runUrl: 'runs/1',
  });
}

export function emptyRecord(changes = {}) {
  return set(changes)({ ...plannedRecord(), kind: 'empty', planId: undefined, editsStack: true });
}

/** An attempt, followed by events about it. The first event has the id 11. */
export function historyOf(attempt, ...events) {
  const { planId, stack, commit } = attempt;
  return [
    attempt,
    ...events.map((event, index) => ({ id: 11 + index, planId, stack, commit, ...event })),
  ];
}
