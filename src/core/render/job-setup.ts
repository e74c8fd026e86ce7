// The words for a plan that would go wrong because of the way that its jobs are set up. Each message names
// the fix. In an apply job, `report/apply.ts` adds how to get the new plan that has to follow it.
import { groupBy } from '../collections.ts';
import type { PolicyRun } from '../envelope/plan-result.ts';
import { code, codeList, fence } from '../markdown.ts';
import type { Message } from '../outcome.ts';
import type { CheckoutSetting, MissingContent } from '../review/findings/missing-content.ts';
import type { WrongVariable } from '../review/plan/given-variables.ts';

function needsNewPlan(cause: string, next: string): Message {
  return { reason: 'bad-input', cause, next, planSpent: true };
}

const MISSING_CONTENT: Record<CheckoutSetting, { has: string; fix: string }> = {
  lfs: { has: 'Git LFS has left only pointers for', fix: '`lfs: true`' },
  submodules: { has: 'Nothing is checked out in the submodule', fix: '`submodules: recursive`' },
  'sparse-checkout': {
    has: 'The sparse checkout leaves out',
    fix: 'a `sparse-checkout` that takes them in',
  },
};

export function explainMissingContent(missing: MissingContent[]): Message {
  const groups = [...groupBy(missing, ({ setting }) => setting)];
  const causes = groups.map(([setting, same]) => {
    const paths = same.map(({ path }) => path);
    return `${MISSING_CONTENT[setting].has} ${codeList(paths, 3)}.`;
  });
  const fixes = groups.map(([setting]) => MISSING_CONTENT[setting].fix).join(' and ');
  return needsNewPlan(
    `The checkout lacks the content of files that the stack names, or that its commands may read. ${causes.join(' ')}`,
    `Give \`actions/checkout\` ${fixes} in both the plan job and the apply job. If the stack does not use them, exclude them with \`!\` in \`watch\` instead.`,
  );
}

export function explainWrongVariables(wrong: WrongVariable[]): Message {
  const names = (why: WrongVariable['why']): string[] =>
    wrong.filter((it) => it.why === why).map(({ name }) => name);
  const [empty, other] = [names('empty'), names('other-secret')];
  const causes = [
    empty.length > 0 &&
      `The plan has an empty value for ${codeList(empty)}, and this job has one that is set.`,
    other.length > 0 &&
      `The plan would write another secret for ${codeList(other)} than this job has.`,
    'A saved plan keeps its variables, so this job’s value would not be used.',
  ];
  return needsNewPlan(
    causes.filter(Boolean).join(' '),
    'Give the plan job the same value, from a secret of the repository, since an environment’s secrets do not reach that job. If only a provider or a write-only argument takes it, declare it with `ephemeral = true` instead. If the plan’s value is right, take this job’s away.',
  );
}

export function explainOtherPath(
  addresses: string[],
  { planned, current }: { planned: string; current: string },
): Message {
  return needsNewPlan(
    `The plan was made in ${code(planned)}, and this checkout is ${code(current)}. Through \`abspath\` or \`path.cwd\`, the old path is in ${codeList(addresses, 3)}, so the apply would fail part of the way.`,
    'Use `path.module` instead, or check out at the same path in both jobs.',
  );
}

export function explainStrayArchives(paths: string[]): Message {
  return needsNewPlan(
    `The plan wrote ${codeList(paths, 3)} outside the checkout, from where no file travels with it, and this job could not build the same again.`,
    'Put `output_path` under `path.module`.',
  );
}

export function explainFailedBuild({ exitCode, output }: PolicyRun): Message {
  return {
    reason: 'before-plan',
    cause: `\`before-plan\` failed with exit code ${exitCode ?? 'none'}, so nothing was planned.`,
    next: 'Mend the commands or what they build, and commit that. If the cause lay outside the repository, re-run this job.',
    detail: output && fence(output.slice(-5000), 'text', 6000),
  };
}
