import { code } from '../markdown.ts';
import { Failure } from '../outcome.ts';

export function missingDirectory(given: string): string {
  return `names ${code(given)}, which is no directory. It takes a path from the workspace, after \`actions/checkout\``;
}

export function missingProgram(program: string): string {
  return `names ${code(program)}, which is neither on \`PATH\` nor an executable file. Install it in an earlier step`;
}

const CORRECT =
  'If a secret or variable is at fault, correct it and re-run this job. If the workflow is, commit the fix, since a re-run repeats the old one.';

/** For an apply that a merge started, and that a commit may have to mend. */
export const THEN_APPLY =
  'Pushing a fix to the workflow applies nothing, so then comment `/approve ID`, with the plan’s id, on the merged pull request.';

export function badInputs(problems: string[], { afterMerge = false } = {}): Failure {
  const [only, another] = problems;
  return new Failure({
    reason: 'bad-input',
    cause:
      another === undefined ? `The input ${only ?? ''}` : `${problems.length} inputs are wrong.`,
    detail: another && problems.map((problem) => `- ${problem}`).join('\n'),
    next: afterMerge ? `${CORRECT} ${THEN_APPLY}` : CORRECT,
  });
}
