// Before there were reports, a plan's brief and a red job's message each had an artifact of its own.

import { strFromU8 } from 'fflate';
import { parseBrief } from '../brief.ts';
import type { EventText } from '../report.ts';

/** `files` are the artifact's. Returns undefined when it is neither. */
export function migrateText(files: Partial<Record<string, Uint8Array>>): EventText | undefined {
  const { 'brief.json': brief, 'message.md': message } = files;
  if (brief) return { status: '', brief: parseBrief(strFromU8(brief)) };
  return message && { status: strFromU8(message) };
}
