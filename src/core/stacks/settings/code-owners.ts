// In `approvers`, the word CODEOWNERS stands for the owners of the stack's directory.
import { join } from 'node:path/posix';
import ignore from 'ignore';
import { unique } from '../../collections.ts';
import { type PathIndex, TERRAGRUNT_FILE } from '../paths.ts';
import { type ApprovalPolicy, CODE_OWNERS } from './approval.ts';

/** GitHub uses the first of these that exists. */
export const CODE_OWNERS_FILES = ['.github/CODEOWNERS', 'CODEOWNERS', 'docs/CODEOWNERS'];

export interface OwnersRule {
  matches: (path: string) => boolean;
  /** People and teams, in lower case. An owner who is given by email address cannot be matched to a login, and is left out. */
  owners: string[];
}

export function parseCodeOwners(text: string): OwnersRule[] {
  return text.split(/\r\n?|\n/).flatMap((line) => {
    const [pattern = '', ...owners] = line
      .trim()
      .replace(/(^|\s)#.*/, '')
      .split(/(?<!\\)\s+/);
    // The patterns are gitignore's, but GitHub skips a line that has `!` or a range of characters.
    if (pattern === '' || /^!|\[.*\]/.test(pattern)) return [];

    const rule = ignore({ ignorecase: false }).add(pattern);
    // And for GitHub, `docs/*` means only the files that lie directly in `docs`.
    const depth =
      pattern.endsWith('/*') && !pattern.includes('**')
        ? pattern.split('/').filter(Boolean).length
        : undefined;
    return {
      matches: (path: string) =>
        rule.ignores(path) && (depth ?? path.split('/').length) === path.split('/').length,
      owners: owners
        .filter((owner) => owner.startsWith('@'))
        .map((owner) => owner.slice(1).toLowerCase()),
    };
  });
}

/**
 * The policy with the directory's owners in place of the word. If it has none, the word stays, and the gate refuses.
 * Owners are given for files, so a directory's are those of a new configuration file in it.
 */
export function resolveOwners(
  policy: ApprovalPolicy,
  directory: string,
  rules: OwnersRule[],
  index: PathIndex,
): ApprovalPolicy {
  const unit = join(directory, TERRAGRUNT_FILE);
  const file = index.hasFile(unit) ? unit : join(directory, 'any-new-file.tf');
  const owners = rules.findLast(({ matches }) => matches(file))?.owners ?? [];
  if (owners.length === 0) return policy;

  const resolve = (list: string[]): string[] =>
    unique(list.flatMap((entry) => (entry === CODE_OWNERS ? owners : entry)));
  return {
    ...policy,
    approvers: resolve(policy.approvers),
    emergencyApprovers: resolve(policy.emergencyApprovers),
  };
}
