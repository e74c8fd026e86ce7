// Teams name their environments with a few well-known words. Those words also say which comes first.

/** From the one that gets a change first. A sandbox is an environment, but no step on the way. */
const STAGES = [
  ['dev', 'develop', 'development'],
  ['test', 'testing', 'qa', 'integration'],
  ['staging', 'stage', 'stg', 'uat', 'preprod', 'nonprod'],
  ['production', 'prod', 'prd'],
];
const SANDBOXES = ['sandbox', 'sbx'];
const PRODUCTION = STAGES.length - 1;

/** A word, with the `pre-` or `non-` that would turn its meaning round. */
const WORD = /(?:(?:pre|non)[-_](?=prod))?[a-z]+/gi;

function rankWord(word: string): number | undefined {
  const plain = word.toLowerCase().replace(/[-_]|(?<=^(pre|non).?prod)uction$/g, '');
  const rank = STAGES.findIndex((words) => words.includes(plain));
  return rank < 0 ? undefined : rank;
}

function isStageWord(word: string): boolean {
  return rankWord(word) !== undefined || SANDBOXES.includes(word.toLowerCase());
}

/** The last such word in a name or a path, as `prod` in `dev-tools-prod`. */
export function findStageWord(text: string): string | undefined {
  return text.match(WORD)?.findLast(isStageWord);
}

/** Higher for an environment that gets a change later. Undefined when the name does not say. */
export function rankStage(text: string): number | undefined {
  return rankWord(findStageWord(text) ?? '');
}

export function isProduction(text: string): boolean {
  return rankStage(text) === PRODUCTION;
}

/** Equal for two names or paths that differ only in their stages, as `envs/stg/vpc` and `envs/prd/vpc` do. */
export function maskStage(text: string): string {
  return text.replace(WORD, (word) => (isStageWord(word) ? '*' : word));
}

/** Among paths with one mask, those that get a change last before this one. The last word in which they differ decides. */
export function listTwinsBefore(path: string, twins: string[]): string[] {
  const listWords = (it: string): string[] => it.match(WORD) ?? [];
  const at = listWords(path).findLastIndex((word, index) =>
    twins.some((it) => listWords(it)[index] !== word),
  );
  const wordOf = (it: string): string => listWords(it)[at] ?? '';
  const before = listStagesBefore(wordOf(path), twins.map(wordOf));
  return twins.filter((it) => before.includes(wordOf(it)));
}

/** Those of the others that get a change last before this one. */
export function listStagesBefore(text: string, others: string[]): string[] {
  const own = rankStage(text) ?? -1;
  const ranks = others.map((other) => rankStage(other) ?? Infinity);
  const nearest = Math.max(...ranks.filter((rank) => rank < own));
  return others.filter((_, at) => ranks[at] === nearest);
}

/** A name that GitHub, the clouds and a command in a comment all take. */
export function toEnvironmentName(text: string): string {
  return text.replace(/[^\w.-]+/g, '-').replace(/^[-.]+|-+$/g, '');
}
