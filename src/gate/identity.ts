// Whether a plan is the one that this job is for.
import type { Facts, Full, Known } from './facts.ts';
import type { Objection } from './objection.ts';

export function unplanned({
  request: { stack },
  siblings,
  overlooked,
  stranger,
}: Facts): Objection {
  const { directory, workspace, stated } = stack;
  if (overlooked !== undefined) {
    return {
      reason: 'wrong-stack',
      what: 'working-directory',
      planned: overlooked,
      requested: directory,
    };
  }
  const sibling = siblings.find((name) => name === directory || name.startsWith(`${directory}:`));
  if (stated.name || sibling === undefined) {
    return { reason: 'no-plan', why: 'unplanned', stranger };
  }
  const planned = sibling.slice(directory.length + 1) || 'default';
  return { reason: 'wrong-stack', what: 'workspace', planned, requested: workspace };
}

export function recordedForThisStack({
  subject,
  request: { stack },
}: Known): Objection | undefined {
  if (stack.stated.name && stack.name !== subject.stack) {
    return { reason: 'wrong-stack', what: 'stack', planned: subject.stack, requested: stack.name };
  }
  if (stack.stated.directory && stack.directory !== subject.dir) {
    return {
      reason: 'wrong-stack',
      what: 'working-directory',
      planned: subject.dir ?? '',
      requested: stack.directory,
    };
  }
  return undefined;
}

export function madeForThisStack({
  manifest,
  subject,
  request,
  pull,
}: Full): Objection | undefined {
  const { stack, repository } = request;
  const pairs = [
    ['repository', manifest.repository.toLowerCase(), repository.toLowerCase()],
    ['stack', manifest.stack, subject.stack],
    ['working-directory', manifest.directory, subject.dir ?? ''],
    [
      'workspace',
      manifest.workspace,
      stack.stated.workspace ? stack.workspace : manifest.workspace,
    ],
    [
      'commit',
      `${manifest.commit} #${manifest.pullRequest ?? '-'}`,
      `${subject.commit} #${pull?.number ?? '-'}`,
    ],
  ] as const;
  const mismatch = pairs.find(([, planned, requested]) => planned !== requested);
  return (
    mismatch && {
      reason: 'wrong-stack',
      what: mismatch[0],
      planned: mismatch[1],
      requested: mismatch[2],
    }
  );
}
