// Answers that GitHub works out from the repository, with GitHub's limits.
const STATUSES = { A: 'added', D: 'removed', M: 'modified', R: 'renamed', T: 'changed' };

export function comparison(repository, from, to) {
  const [base, head] = [from, to].map((name) => repository.resolve(name));
  const parting = base && head && repository.ask('merge-base', base, head);
  if (!parting) return undefined;
  const status =
    base === head
      ? 'identical'
      : parting === base
        ? 'ahead'
        : parting === head
          ? 'behind'
          : 'diverged';
  const nothing = parting === head;
  const log = nothing
    ? ''
    : repository.ask('log', '--reverse', '--topo-order', '--format=%H %s', `${base}..${head}`);
  const commits = log
    .split('\n')
    .filter(Boolean)
    .slice(-250)
    .map((line) => ({ sha: line.slice(0, 40), commit: { message: line.slice(41) } }));
  return {
    status,
    merge_base_commit: { sha: parting },
    commits,
    files: nothing ? [] : filesBetween(repository, parting, head).slice(0, 300),
  };
}

function filesBetween(repository, from, to) {
  const raw = repository.ask('diff', '--raw', '-z', '--no-abbrev', '--find-renames', from, to);
  // Git prints two patches when a link becomes a file, or a file a link. What GitHub shows then is not known, so there is none.
  const patches = repository
    .ask('diff', '--find-renames', '--diff-filter=t', from, to)
    .split(/^diff --git .*\n/m)
    .slice(1);
  const entries = [
    ...raw.matchAll(/:\d+ \d+ (\w+) (\w+) (?:R\d+\0([^\0]+)|([ADMT]))\0([^\0]+)\0/g),
  ];
  return entries.map(([, before, after, previous, letter = 'R', filename]) => ({
    filename,
    previous_filename: previous,
    status: STATUSES[letter],
    sha: letter === 'D' ? before : after,
    patch:
      letter === 'T' ? undefined : /^@@[^]*/m.exec(patches.shift() ?? '')?.[0].replace(/\n$/, ''),
  }));
}

export function treeOf({ repository, maxTreeEntries }, commit) {
  const listing = repository.attempt('ls-tree', '-r', '-t', '-z', commit);
  if (listing === undefined) return undefined;
  const tree = [...listing.matchAll(/(\d+) (\w+) (\w+)\t([^\0]+)\0/g)].map(
    ([, mode, type, sha, path]) => ({ mode, type, sha, path }),
  );
  return { truncated: tree.length > maxTreeEntries, tree: tree.slice(0, maxTreeEntries) };
}
