import { closest } from 'fastest-levenshtein';
import { code } from '../../markdown.ts';
import { Failure } from '../../outcome.ts';

export function missingDirectory(given: string): string {
  return `names ${code(given)}, which is no directory. It takes a path from the workspace, after \`actions/checkout\``;
}

export function missingProgram(program: string): string {
  return `names ${code(program)}, which is neither on \`PATH\` nor an executable file. Install it in an earlier step`;
}

const CORRECT =
  'If a secret or variable is at fault, correct it and re-run this job. If the workflow is at fault, commit the fix, because a re-run uses the old workflow.';

/** For an apply that a merge started, when the workflow may be at fault. */
export const APPLY_AFTER_FIX =
  'A push that only fixes the workflow applies nothing, so push the fix and then comment `/approve ID`, with the plan’s id, on the merged pull request.';

/** Each problem is a sentence that starts with the input's name. */
export function badInputs(problems: string[], { afterMerge = false } = {}): Failure {
  const next = afterMerge ? `${CORRECT} ${APPLY_AFTER_FIX}` : CORRECT;
  if (problems.length === 1) {
    return new Failure({ reason: 'bad-input', cause: `The input ${problems.join()}`, next });
  }
  const detail = problems.map((problem) => `- ${problem}`).join('\n');
  return new Failure({
    reason: 'bad-input',
    cause: `${problems.length} inputs are wrong.`,
    next,
    detail,
  });
}

/** For "did you mean". */
export function findNearest(typed: string, known: string[]): string {
  return known.length > 0 ? closest(typed, known) : typed;
}
