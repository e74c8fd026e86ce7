import { clip, fence } from '../markdown.ts';
import type { Diagnostic } from '../review/plan/transcript.ts';
import type { Secrets } from '../review/secrets/secrets.ts';

export function scrubDiagnostic(diagnostic: Diagnostic, secrets: Secrets): Diagnostic {
  const { summary, detail, address } = diagnostic;
  return {
    ...diagnostic,
    summary: secrets.scrub(summary),
    detail: secrets.scrub(detail),
    address: address && secrets.scrubAddress(address),
  };
}

export function diagnosticText({
  severity,
  summary,
  detail,
  address,
  file,
  line,
}: Diagnostic): string {
  const place = [address, file !== undefined && `${file} line ${line ?? 1}`]
    .filter(Boolean)
    .join(', ');
  const title = `${severity === 'error' ? 'Error' : 'Warning'}: ${summary}`;
  return [title, place && `  at ${place}`, clip(detail, 3000)].filter(Boolean).join('\n');
}

export function diagnosticsBlock(diagnostics: Diagnostic[], limit = 4000): string | undefined {
  return diagnostics.length > 0
    ? fence(diagnostics.map(diagnosticText).join('\n\n'), 'text', limit)
    : undefined;
}
