import { stripVTControlCharacters } from 'node:util';
import { diagnosticText, scrubDiagnostic } from '../../core/render/diagnostics.ts';
import {
  type Diagnostic,
  diagnosticsInText,
  onlyErrors,
} from '../../core/review/plan/transcript.ts';
import { resolveFrom } from '../../core/stacks/paths.ts';
import type { Log } from '../runner/log.ts';
import type { Execution } from '../runner/process.ts';

/** GitHub shows ten annotations of each kind, and the step's own message needs one of them. */
const MAX_ANNOTATIONS = 9;

/** Logs diagnostics, annotates those that have a place in the repository, and returns them scrubbed. */
export function reportDiagnostics(
  log: Log,
  sourceDirectory: string,
  diagnostics: Diagnostic[],
): Diagnostic[] {
  const annotated = { error: 0, warning: 0 };
  return diagnostics.map((raw) => {
    const diagnostic = scrubDiagnostic(raw, log.secrets);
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

/** The errors of a command that failed, of which there is always one. Only stderr is read, since stdout may be a plan or a state. */
export function readErrors(execution: Execution): Diagnostic[] {
  const text = stripVTControlCharacters(execution.readStderr());
  const errors = onlyErrors(diagnosticsInText(text));
  const lastLines = text.trim().split('\n').slice(-30).join('\n');
  return errors.length > 0
    ? errors
    : [{ severity: 'error', summary: 'The command failed', detail: lastLines }];
}
