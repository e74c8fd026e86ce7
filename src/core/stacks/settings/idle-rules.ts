// A rule that matches no stack protects nothing, while the team believes that it does.
import { unique } from '../../collections.ts';
import type { SettingsEdit } from '../changed-files.ts';
import { RULE_KEYS } from './keys.ts';
import type { Layer, Setting, SettingsFile } from './settings-file.ts';
import { isIgnored, matchesEntry, type StackPlace } from './stack-list.ts';

export interface IdleRule extends Setting {
  key: 'dirs' | 'environments';
  /** Whether the change that is being looked at brings it. */
  isNew: boolean;
}

/** `stacks` are all that the repository has. */
export function findIdleRules(
  file: SettingsFile,
  stacks: StackPlace[],
  edit: SettingsEdit | undefined,
): IdleRule[] {
  const identify = ({ key, text }: Omit<IdleRule, 'isNew'>): string => `${key} ${text}`;
  const old = edit?.before ? listIdle(edit.before, stacks).map(identify) : [];
  return listIdle(file, stacks).map((rule) => ({
    ...rule,
    isNew: edit !== undefined && !old.includes(identify(rule)),
  }));
}

function listIdle(file: SettingsFile, stacks: StackPlace[]): Omit<IdleRule, 'isNew'>[] {
  const directories = unique(stacks.map(({ directory }) => directory));
  const matchesNothing = (entry: Layer): boolean =>
    !directories.some((directory) => matchesEntry(entry, directory));

  // An entry that ignores its directories leaves no stack to match. One environment's part of an entry has that entry's globs.
  const globs = file.stacks
    .filter(({ ignore, only, environments }) => ignore !== true && !(only && !environments))
    .flatMap((entry) => {
      const excluded = entry.dirs.filter(({ text }) => text.startsWith('!'));
      const wanted = entry.dirs.filter((glob) => !excluded.includes(glob));
      if (wanted.length === 0) {
        return { text: excluded.map(({ text }) => text).join(', '), line: entry.line };
      }
      return wanted.filter(
        (glob) =>
          !isIgnored(file, glob.text) && matchesNothing({ ...entry, dirs: [glob, ...excluded] }),
      );
    });

  const environments = [...file.environments]
    .filter(([, { inputs }]) => RULE_KEYS.some((key) => inputs[key]))
    .filter(([name]) => !stacks.some(({ environment }) => environment === name))
    .map(([text, { line }]) => ({ text, line }));

  return [
    ...globs.map((glob) => ({ ...glob, key: 'dirs' as const })),
    ...environments.map((name) => ({ ...name, key: 'environments' as const })),
  ];
}
