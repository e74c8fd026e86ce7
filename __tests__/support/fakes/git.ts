// The interface `Git`, for a commit of a repository in memory. contract.test.ts holds it to the real adapter.

import { posix } from 'node:path';
import { describeCommitted } from '../../../src/adapters/git/checkout.ts';
import { committedFingerprint } from '../../../src/adapters/git/fingerprint.ts';
import { LINK_MODE } from '../../../src/adapters/git/git.ts';
import { memoized, remember } from '../../../src/core/collections.ts';
import {
  NO_SETTINGS_FILE,
  parseSettingsFile,
  SETTINGS_FILE,
} from '../../../src/core/stacks/settings/settings-file.ts';
import { SourceTree } from '../../../src/core/stacks/source-tree.ts';
import { loadHclParser } from '../documents.ts';

const parseHcl = memoized(await loadHclParser());
const parseSettings = memoized(parseSettingsFile);
const checkouts = new WeakMap();

export function checkOutInMemory(repository, name) {
  const commit = repository.get(name);
  return remember(checkouts, commit, () => {
    const { id, parents, tree: index } = commit;
    const read = (path) => repository.readFile(id, path) ?? '';
    const links = new Map(
      [...index].filter(([, { mode }]) => mode === LINK_MODE).map(([path]) => [path, read(path)]),
    );
    return {
      ...describeCommitted(index, new SourceTree([...index.keys()], links, read, parseHcl)),
      head: id,
      parents,
      root: '/checkout',
      path: '.',
      takeFingerprint: async (paths) => committedFingerprint(index, paths),
      findSettings: async () => ({}),
    };
  });
}

export function fakeGit(repository, commit) {
  return {
    open: async () => checkOutInMemory(repository, commit),
    async readSettings() {
      const text = repository.readFile(commit, SETTINGS_FILE);
      return text === undefined ? NO_SETTINGS_FILE : parseSettings(text);
    },
  };
}

export function fakeMachine(repository, commit) {
  return {
    hasProgram: () => true,
    locate(given = '.') {
      const path = posix.normalize(given).replace(/(?<=.)\/$/, '');
      return {
        path,
        exists:
          path === '.' ||
          [...repository.get(commit).tree.keys()].some((file) => file.startsWith(`${path}/`)),
      };
    },
  };
}
