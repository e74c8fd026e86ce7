// On GitHub each job is a process of its own, which decodes the ledgers and searches the checkout anew. A seed has
// some fifty jobs in one process. So in the simulator's build, these pure functions keep their answers for a seed.
// A test requires that seeds tell the same story without this.

const json = JSON.stringify;
const asGiven = (...args) => args;

/** For each function, all that its answer depends on. Objects in that list are compared by identity. */
export const SHORTCUTS = {
  'src/core/digest.ts': { compactDigest: asGiven },
  'src/core/markdown.ts': { codeChoices: (choices) => [json(choices)] },
  'src/core/yaml.ts': { embeddedDocument: asGiven },
  'src/core/ledger/statuses.ts': { splitLink: asGiven },
  'src/core/ledger/comment.ts': { parseComment: asGiven },
  'src/core/ledger/report.ts': { parseReport: asGiven },
  'src/core/ledger/paging.ts': { digestData: asGiven, decodeData: asGiven },
  'src/core/ledger/pages.ts': {
    parseBatches: asGiven,
    toRecords: (batch, { id, at, runUrl }) => [batch, id, at, runUrl],
    decodeSignpost: ({ context, link }, { pull, commit }) => [context, link, pull, commit],
  },
  'src/core/ledger/locate.ts': {
    decodeHome: (statuses, { pull, commit }) => [pull, commit, statuses.map(({ id }) => id).join()],
  },
  'src/core/ledger/branch-index.ts': {
    decodeIndex: (statuses, branch) => [branch, ...statuses.flatMap((it) => [it.context, it.link])],
  },
  'src/core/review/secrets/parts.ts': { readContents: asGiven },
  'src/core/review/secrets/spellings.ts': { listSpellings: asGiven },
  'src/core/review/secrets/likely.ts': { findLikelySecrets: asGiven },
  'src/core/stacks/settings/stack-list.ts': { listStacksIn: asGiven },
  'src/core/stacks/stack.ts': {
    readStackCode: (tree, directory, known) => [tree, directory, json(known)],
  },
  'src/core/stacks/roots.ts': {
    hasBackend: asGiven,
    listDeclaredUnits: asGiven,
    listPossibleStacks: (tree, file, units = []) => [tree, file, ...units],
  },
  'src/core/stacks/states/states.ts': { describeStates: (...args) => args.slice(0, 3) },
  'src/core/stacks/upstreams.ts': {
    findUpstreams: (stacks, all, found) => [
      ...stacks.map(({ states }) => states),
      ...all,
      json([...found]),
    ],
  },
  'src/core/stacks/discovery.ts': {
    discoverUnordered: (tree, search, { file, history, ...rest }) => [
      tree,
      file,
      json([search, rest, history?.moved]),
      ...(history?.versions.flatMap((it) => [it.file, it.holdsPull]) ?? []),
    ],
  },
};

let answers = new Map();
const ANSWER = Symbol('answer');

export function forgetAnswers() {
  answers = new Map();
}

export function keepAnswers(compute, file, name) {
  const listKeys = SHORTCUTS[file][name];
  const step = (known, key) => known.get(key) ?? known.set(key, new Map()).get(key);
  return (...args) => {
    const known = listKeys(...args).reduce(step, step(answers, compute));
    if (!known.has(ANSWER)) known.set(ANSWER, compute(...args));
    return known.get(ANSWER);
  };
}
