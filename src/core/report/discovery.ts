import { groupBy } from '../collections.ts';
import type { IdleRule } from '../config/idle-rules.ts';
import { SETTINGS_FILE } from '../config/settings-file.ts';
import { blocks, code, codeList, counted, tableHead, tableRow } from '../markdown.ts';
import type { Message } from '../outcome.ts';
import type { DeletedStack } from '../stacks/deleted.ts';
import type { Discovery } from '../stacks/discovery.ts';

export const MAX_MATRIX = 256;

export function discoveryNotes({ idleRules, deleted, unowned, notes }: Discovery): string[] {
  const passedOver = `**No stack reads ${codeList(unowned, 20)}, so nothing is planned for that change.** If a plan job takes it as a \`var-file\` or \`backend-config\`, add it to \`watch\`. If it is a root module without a \`backend\` block, name its directory in \`stacks\`.`;
  return [
    ...idleRules.slice(0, 20).map(idleRuleNote),
    ...deleted.slice(0, 20).map(deletionNote),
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

export function discoveryPage(discovery: Discovery): string {
  const rows = discovery.affected.map(({ name, wave }) => tableRow(code(name), String(wave)));
  return blocks(
    `### ${counted(rows.length, 'stack')} to run`,
    ...discoveryNotes(discovery).slice(0, 100),
    rows.length > 0 && [tableHead('Stack', 'Wave'), ...rows].join('\n'),
  );
}

export function explainTooManyStacks({ affected }: Discovery): Message {
  const directories = affected.map(({ directory }) => directory);
  // The shallowest level at which the directories fall into groups that each fit.
  const groupsAt = (depth: number): [string, string[]][] => [
    ...groupBy(directories, (it) => it.split('/').slice(0, depth).join('/')),
  ];
  const groups =
    [1, 2, 3, 4]
      .map(groupsAt)
      .find((level) => level.every(([, members]) => members.length <= MAX_MATRIX)) ?? [];
  const example =
    groups.length <= 12
      ? groups.map(([prefix, members]) => `- ${code(`${prefix}/**`)}: ${members.length}`).join('\n')
      : '';
  return {
    reason: 'bad-input',
    cause: `${counted(directories.length, 'stack')} are affected, and a matrix holds at most ${MAX_MATRIX}.`,
    next: 'Split them between several `discover` steps, each with its own `stacks` globs and its own matrix job.',
    detail: example,
  };
}
