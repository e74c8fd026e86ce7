// The names of Planseal's artifacts and of the files in them. They are a stored format.
import { shortId } from '../digest.ts';
import { MAX_ENVELOPE_BYTES, open, type Opened } from '../envelope/envelope.ts';
import { downloadFile, type Artifact } from '../github/artifacts.ts';
import type { Job } from './job.ts';

export const ENVELOPE_FILE = 'envelope.age';
export const BRIEF_FILE = 'brief.json';

export function envelopeName(planId: string): string {
  return `planseal-${planId}`;
}

export function briefName(planId: string): string {
  return `planseal-brief-${shortId(planId)}`;
}

export function stateName(kind: 'errored' | 'backup', planId: string, attempt: number): string {
  return `planseal-state-v1-${kind}-${shortId(planId)}-${attempt}`;
}

export async function fetchEnvelope(
  { github, settings }: Job,
  artifact: Artifact,
  id: string,
): Promise<Opened> {
  if (artifact.size > MAX_ENVELOPE_BYTES) return { status: 'altered' };
  const bytes = await downloadFile(github, artifact.id, ENVELOPE_FILE);
  return bytes ? open({ id, bytes }, settings.key) : { status: 'altered' };
}
