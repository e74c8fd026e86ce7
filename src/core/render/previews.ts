// The words for a plan whose base is not the branch that applies its stack.
import { code } from '../markdown.ts';
import type { Message } from '../outcome.ts';
import type { Preview } from '../stacks/settings/rule-history.ts';
import { SETTINGS_FILE } from '../stacks/settings/settings-file.ts';
import type { Words } from './next-steps.ts';

function nameBase({ base }: Preview): string {
  return base === undefined ? 'a tag' : code(base);
}

/** What a reviewer must know of it. */
export function describePreview(preview: Preview): string {
  const { branch, allowsRunOnBase } = preview;
  // A plan job does not know the apply job's inputs, so it cannot rule the first kind of run out.
  const onBase = allowsRunOnBase ? `, or a run that is itself on ${nameBase(preview)},` : '';
  const only = ` Only the pull request’s own run under an environment’s approval${onBase} can apply this plan.`;
  return `**This is a preview: merging does not apply it.** It is for ${nameBase(preview)}, and the stack is applied by merges into ${code(branch)}.${only}`;
}

/** The way to get the change applied, as a sentence. */
export function describeStepToBranch(preview: Preview): string {
  const { base, branch, allowsRunOnBase } = preview;
  const bring = `To have the change applied, bring it to ${code(branch)} in a pull request.`;
  if (base === undefined || !allowsRunOnBase) return bring;
  return `${bring} If merges into ${code(base)} are meant to apply it, give the stack ${code(`branch: ${base}`)} in ${code(SETTINGS_FILE)} on ${code(branch)}, and add ${code(base)} to the workflow’s \`push\` branches.`;
}

export function explainWrongBranch(preview: Preview): Words & Pick<Message, 'next'> {
  return {
    cause: `The plan is for ${nameBase(preview)}, and this stack is applied only from ${code(preview.branch)}.`,
    next: describeStepToBranch(preview),
  };
}
