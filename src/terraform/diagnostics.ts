import { diagnosticsInText, errorsAmong, type Diagnostic } from '../plan/transcript.ts';
import { diagnosticText, scrubbed } from '../report/diagnostics.ts';
import type { Log } from '../runner/log.ts';
import { withoutColours, type Execution } from '../runner/process.ts';
import { resolveFrom } from '../stacks/paths.ts';

/** GitHub shows ten of a kind, and the step's own verdict needs one. */
const MAX_ANNOTATIONS = 9;

/** Logs diagnostics, annotates those that have a place in the repository, and returns them scrubbed. */
export function disclose(
  log: Log,
  sourceDirectory: string,
  diagnostics: Diagnostic[],
): Diagnostic[] {
  const annotated = { error: 0, warning: 0 };
  return diagnostics.map((raw) => {
    const diagnostic = scrubbed(raw, log.secrets);
    const { severity, summary, detail, line, endLine } = diagnostic;
    const file = diagnostic.file && resolveFrom(sourceDirectory, diagnostic.file);
    log.info(diagnosticText(diagnostic));
    if (file && !file.includes('.terraform/') && annotated[severity]++ < MAX_ANNOTATIONS) {
      log.annotate(severity, detail || summary, {
        title: summary,
        file,
        startLine: line,
        endLine,
      });
    }
    return diagnostic;
  });
}

/** Never empty. Only stderr is read: stdout may be a plan or a state. */
export function errorsIn({ stderr }: Execution): Diagnostic[] {
  const text = withoutColours(stderr);
  const errors = errorsAmong(diagnosticsInText(text));
  const lastLines = text.trim().split('\n').slice(-30).join('\n');
  return errors.length > 0
    ? errors
    : [{ severity: 'error', summary: 'The command failed', detail: lastLines }];
}
