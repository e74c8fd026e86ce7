// A comment's run does not show on the pull request. A workflow for one stack has no summary job to
// say that a command was turned down, so its own step replies.
import { bestEffort } from '../../adapters/runner/best-effort.ts';
import { asksToApply } from '../../core/events/commands.ts';
import { isAttempt } from '../../core/ledger/events.ts';
import { code, codeList } from '../../core/markdown.ts';
import type { Message } from '../../core/outcome.ts';
import { describeAnswer } from '../../core/render/answers.ts';
import { listCommands } from '../../core/rounds/request.ts';
import { listPossibleStacks } from '../../core/stacks/roots.ts';
import type { Settings } from '../../core/stacks/settings/settings.ts';
import type { Services } from '../job/services.ts';

type ReplySettings = Pick<Settings, 'stack' | 'file' | 'comment'>;

function mayReply({ comment }: ReplySettings): boolean {
  return comment === 'always' || comment === 'changes';
}

export async function replyToCommand(
  { run: { trigger }, github, log }: Services,
  settings: ReplySettings,
  message: Message,
): Promise<void> {
  if (trigger.kind !== 'comment' || !mayReply(settings)) return;
  const text = describeAnswer({ idle: [{ why: 'turned-down', message }], isPartly: false }) ?? '';
  await bestEffort(log, 'The command could not be answered.', () =>
    github.putReply(trigger.number, trigger.id, text),
  );
}

/** For a command that names other stacks than this step's. Another job may serve them, so only a word that can be no stack is answered. */
export async function replyToUnknownName(
  services: Services,
  settings: ReplySettings,
  name: 'apply' | 'replan',
): Promise<void> {
  const { run, github, git, ledgers } = services;
  const { trigger } = run;
  const commands = listCommands(trigger).flatMap((it) =>
    it.name === name && 'stack' in it ? it : [],
  );
  if (trigger.kind !== 'comment' || commands.length === 0 || !mayReply(settings)) return;
  if (!(await github.hasWriteAccess(trigger.author))) return;

  const { tree } = await git.open(settings.stack.workingDirectory, run);
  const { records } = await ledgers.readPull(trigger.number);
  const known = [
    ...listPossibleStacks(tree, settings.file),
    ...records
      .filter(isAttempt)
      .map(({ stack, scope }) => ({ name: stack, directory: scope.directory, environment: '' })),
  ];
  if (commands.some((command) => known.some((stack) => asksToApply(command, stack)))) return;
  await replyToCommand(services, settings, {
    reason: 'bad-input',
    cause: `${codeList(commands.map(({ stack }) => stack ?? ''))} is no stack that has been planned here, and no directory with a configuration.`,
    next: `For this workflow’s stack, comment ${code(`/${name} ${settings.stack.name}`)}.`,
  });
}
