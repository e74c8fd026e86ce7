// The stacks of one job, and the passes of one summary, ask GitHub the same questions.

import type { GitHub } from '../../adapters/github/github.ts';
import { remember } from '../../core/collections.ts';

/** Gives the first answer that was found under a key. A failure is not kept. */
export type Once = <T>(key: unknown[], find: () => Promise<T>) => Promise<T>;

export function createMemory(): Once {
  const answers = new Map<string, Promise<unknown>>();
  return <T>(key: unknown[], find: () => Promise<T>) => {
    const text = JSON.stringify(key);
    const findOrForget = (): Promise<T> =>
      find().catch((error: unknown) => {
        answers.delete(text);
        throw error;
      });
    return remember(answers, text, findOrForget) as Promise<T>;
  };
}

/** The same GitHub, which is asked only once for what cannot change, and for who has which access. */
export function withMemory(github: GitHub, once: Once): GitHub {
  const remembered =
    <Args extends unknown[], T>(name: string, ask: (...args: Args) => Promise<T>) =>
    (...args: Args): Promise<T> =>
      once([name, ...args], () => ask(...args));
  return {
    ...github,
    isPrivate: remembered('private', github.isPrivate),
    hasWriteAccess: remembered('access', github.hasWriteAccess),
    compareCommits: remembered('comparison', github.compareCommits),
    listTree: remembered('tree', github.listTree),
    readFirstParent: remembered('parent', github.readFirstParent),
    readFile: remembered('file', github.readFile),
    readBlob: remembered('blob', github.readBlob),
    preventsSelfReview: remembered('self-review', github.preventsSelfReview),
  };
}
