// The inputs that the settings file can give a stack.
import { unique } from '../../collections.ts';
import { VERSION_KEYS } from '../versions/ranges.ts';

/** The inputs that decide what a stack's plan holds. */
export const PLAN_KEYS = [
  'tool',
  'workspace',
  'var',
  'var-file',
  'backend-config',
  'target',
  'replace',
  'destroy',
  'refresh-only',
  'init-args',
  'plan-args',
  'include',
  'watch',
  'before-plan',
  'after-apply',
];
/** The keys that a pull request cannot loosen for itself. `after` is one too, but it is kept apart since it adds up. */
export const RULE_KEYS = [
  'branch',
  'approval',
  'environment',
  'approvers',
  'required-approvals',
  'allow-self-approval',
  'keep-approvals',
  'emergency-approvers',
  'protect',
  'policy-command',
  'verify-live',
  'apply',
  'after-apply',
];
/** Those that can give a stack a state of its own. */
export const STATE_KEYS = ['workspace', 'backend-config', 'init-args', 'before-plan'];

/** A plan is applied by the version that made it, so a new version leaves a waiting plan as it is. */
const OTHER_KEYS = [
  ...VERSION_KEYS,
  'public-key',
  'apply-args',
  'lock-timeout',
  'retention-days',
  'max-age',
  'show-values',
  'backup-state',
];
export const STACK_KEYS = unique([...PLAN_KEYS, ...RULE_KEYS, ...OTHER_KEYS]);

export const SECRET_KEYS = ['encryption-key', 'token', 'members-token', 'redact'];
/** Each of these inputs is one command line, so the items of a list are joined with spaces. */
export const COMMAND_LINES = ['init-args', 'plan-args', 'apply-args', 'policy-command'];
