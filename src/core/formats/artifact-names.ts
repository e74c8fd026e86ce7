// The names of Planseal's artifacts, and of the files in them. They are part of the stored formats.
import { shortId } from '../digest.ts';

export const ENVELOPE_FILE = 'envelope.age';
export const REVIEW_FILE = 'review.json';
export const BRIEF_FILE = 'brief.json';
export const MESSAGE_FILE = 'message.md';
export const RECEIPT_FILE = 'receipt.json';

export function envelopeArtifactName(planId: string): string {
  return `planseal-${planId}`;
}

export function briefArtifactName(planId: string): string {
  return `planseal-brief-${shortId(planId)}`;
}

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

export function messageArtifactName(nonce: string): string {
  return `planseal-message-v1-${nonce}`;
}
