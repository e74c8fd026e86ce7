import { blocks, code, codeList, counted, tableHead, tableRow } from '../markdown.ts';
import type { Message } from '../outcome.ts';
import type { DeletedStack } from '../stacks/deleted.ts';
import type { Discovery } from '../stacks/discovery.ts';
import type { RemovedStack } from '../stacks/removed.ts';
import type { IdleRule } from '../stacks/settings/idle-rules.ts';
import { SETTINGS_FILE } from '../stacks/settings/settings-file.ts';
import { MAX_MATRIX } from '../stacks/settings/settings.ts';
import { removalNote } from './other-work.ts';

/** `removed` is given in a workflow of rounds, which can retire a stack. */
export function discoveryNotes(
  { idleRules, deleted, unowned, notes }: Discovery,
  removed?: RemovedStack[],
): string[] {
  const passedOver = `**No stack reads ${codeList(unowned, 20)}, so nothing is planned for that change.** If a plan job takes it as a \`var-file\` or \`backend-config\`, add it to \`watch\`. If it is a root module without a \`backend\` block, name its directory in \`stacks\`.`;
  return [
    ...idleRules.slice(0, 20).map(idleRuleNote),
    ...(removed ? removed.slice(0, 20).map(removalNote) : deleted.slice(0, 20).map(deletionNote)),
    unowned.length > 0 && passedOver,
    ...notes,
  ].filter((note) => note !== false);
}

/** Such as "`dirs: app/*` on line 3 of `.github/planseal.yml`". */
export function nameIdleRule({ key, text, line }: IdleRule): string {
  const what = key === 'dirs' ? code(`dirs: ${text}`) : `the environment ${code(text)}`;
  return `${what} on line ${line} of ${code(SETTINGS_FILE)}`;
}

export function idleRuleNote(rule: IdleRule): string {
  const fixes = {
    dirs: rule.text.startsWith('!')
      ? 'A glob that starts with `!` only takes away from others, so put one such as `**` before it.'
      : 'Correct the glob, or remove it.',
    environments: 'Name it under `environments` in an entry of `stacks`, or remove it.',
  };
  return `**No stack matches ${nameIdleRule(rule)}, so its settings apply to nothing.** ${fixes[rule.key]}`;
}

function deletionNote({ directory, names, movedTo }: DeletedStack): string {
  if (movedTo !== undefined) {
    return `**${code(directory)} moves to ${code(movedTo)}.** If the plan there creates everything anew, its state stayed behind: give its backend the old key or path.`;
  }
  const command = code(`/replan ${names.join(' ')} -destroy`);
  return `**The code of ${code(directory)} is deleted, and that destroys nothing.** To remove its resources, comment ${command} on a pull request that has merged, and have that plan applied before you merge this one.`;
}

/** A job summary may have 1 MiB. */
const MAX_ROWS = 1000;

export function discoveryPage(discovery: Discovery, removed?: RemovedStack[]): string {
  const rows = discovery.affected.map(({ name, wave }) => tableRow(code(name), String(wave)));
  return blocks(
    `### ${counted(rows.length, 'stack')} to run`,
    ...discoveryNotes(discovery, removed).slice(0, 100),
    rows.length > 0 && [tableHead('Stack', 'Wave'), ...rows.slice(0, MAX_ROWS)].join('\n'),
    rows.length > MAX_ROWS && `And ${rows.length - MAX_ROWS} more.`,
  );
}

export function explainTooManyJobs(jobs: number): Message {
  return {
    reason: 'bad-input',
    cause: `The affected stacks need ${counted(jobs, 'job')}, and a matrix holds at most ${MAX_MATRIX}. Stacks can share a job only if their environment and their \`matrix\` values are equal.`,
    next: 'Give more stacks the same `matrix` values, or split them between several `discover` steps, each with its own `stacks` globs and its own matrix job.',
  };
}
