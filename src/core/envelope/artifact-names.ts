// The names of Planseal's artifacts, and of the files in them. They are part of the stored formats.
import { shortId } from '../digest.ts';

export const ENVELOPE_FILE = 'envelope.age';
export const REPORT_FILE = 'report.json';
export const FACTS_FILE = 'facts.bin';
export const RECEIPT_FILE = 'receipt.json';

export function envelopeArtifactName(planId: string): string {
  return `planseal-${planId}`;
}

/** A random word follows each of these. */
export const REPORT_PREFIX = 'planseal-report-v1-';
export const FACTS_PREFIX = 'planseal-round-v1-';

export function stateArtifactName(
  kind: 'errored' | 'backup' | 'local',
  planId: string,
  attempt: number,
): string {
  return `planseal-state-v1-${kind}-${shortId(planId)}-${attempt}`;
}

export function receiptArtifactName(planId: string): string {
  return `planseal-receipt-v1-${shortId(planId)}`;
}
