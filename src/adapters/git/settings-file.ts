import { join } from 'node:path';
import { code } from '../../core/markdown.ts';
import { Failure } from '../../core/outcome.ts';
import { missingFiles } from '../../core/stacks/gaps.ts';
import {
  NO_SETTINGS_FILE,
  parseSettingsFile,
  SETTINGS_FILE,
  type SettingsFile,
} from '../../core/stacks/settings/settings-file.ts';
import { readText } from '../runner/machine.ts';
import { runGit } from './git.ts';

export const MISNAMED = SETTINGS_FILE.replace('.yml', '.yaml');

/** Throws for a file that is there and cannot be used, since going on without it would drop its rules. */
export async function readSettingsFile(root: string): Promise<SettingsFile> {
  const text = readText(join(root, SETTINGS_FILE));
  if (text !== undefined) return parseSettingsFile(text);
  const tracked = (await runGit(root, ['ls-files', '--', SETTINGS_FILE, MISNAMED])).split('\n');
  if (tracked.includes(SETTINGS_FILE)) throw missingFiles([SETTINGS_FILE]);
  if (!tracked.includes(MISNAMED)) return NO_SETTINGS_FILE;
  throw misnamedSettings();
}

export function misnamedSettings(): Failure {
  return new Failure({
    reason: 'bad-input',
    cause: `Planseal does not read ${code(MISNAMED)}.`,
    next: `Rename it to ${code(SETTINGS_FILE)}, and commit that.`,
  });
}
