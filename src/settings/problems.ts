import { code } from '../markdown.ts';
import { Failure } from '../outcome.ts';

export function missingDirectory(given: string): string {
  return `names ${code(given)}, which is no directory. It takes a path from the workspace, after \`actions/checkout\``;
}

export function missingProgram(program: string): string {
  return `names ${code(program)}, which is neither on \`PATH\` nor an executable file. Install it in an earlier step`;
}

export function badInputs(problems: string[]): Failure {
  const [only, another] = problems;
  return new Failure({
    reason: 'bad-input',
    cause:
      another === undefined ? `The input ${only ?? ''}` : `${problems.length} inputs are wrong.`,
    detail: another && problems.map((problem) => `- ${problem}`).join('\n'),
    next: 'Correct the workflow and run it again.',
  });
}
