import { groupBy } from '../collections.ts';
import { blocks, code, codeList, counted, tableHead, tableRow } from '../markdown.ts';
import type { Message } from '../outcome.ts';
import type { Discovery } from '../stacks/discovery.ts';

export const MAX_MATRIX = 256;

export function discoveryNotes({ deleted, unowned, notes }: Discovery): string[] {
  const gone = `**The code of ${codeList(deleted, 10)} is deleted or moved, and that destroys nothing.** Unless its state moved with it, its resources remain. To remove them, restore the code and plan with \`destroy: true\` first.`;
  const passedOver = `**No stack reads ${codeList(unowned, 20)}, so nothing is planned for that change.** If a plan job takes it as a \`var-file\` or \`backend-config\`, add it to \`watch\`. If it is a root module without a \`backend\` block, name its directory in \`stacks\`.`;
  return [deleted.length > 0 && gone, unowned.length > 0 && passedOver, ...notes].filter(
    (note) => note !== false,
  );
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
