// A comment's run is on the default branch whatever it checks out, so it gets the private key and the
// role that writes. GitHub's rule for an environment's branches therefore cannot keep a side branch's
// code from being applied. This does.
import type { Run } from '../events/event.ts';
import type { Pull } from '../events/pull.ts';
import type { Target } from '../ledger/target.ts';
import { needsDeploymentApproval } from '../stacks/settings/approval.ts';
import {
  listStackVersions,
  type Preview,
  type RuleHistory,
} from '../stacks/settings/rule-history.ts';
import type { SettingsFile } from '../stacks/settings/settings-file.ts';
import type { Settings } from '../stacks/settings/settings.ts';
import { describeStack, type StackPlace } from '../stacks/settings/stack-list.ts';

/** Returns undefined when `base` is the branch that applies the stack. */
export function findPreview(
  { file, readSpecOf }: Pick<Settings, 'file' | 'readSpecOf'>,
  history: RuleHistory,
  place: StackPlace,
  base: string | undefined,
): Preview | undefined {
  const { defaultBranch, versions } = history;
  const others = listStackVersions(file, history, place);
  const stacks = [describeStack(file, place), ...others.map(({ stack }) => stack)];
  // Another branch's copy of the file may be from before the key was set, so only the default branch's silence means the default.
  const branches = [
    ...others
      .filter(({ version }) => version === versions[0])
      .map(({ stack }) => stack.inputs.branch?.text ?? defaultBranch),
    ...stacks.flatMap(({ inputs }) => inputs.branch?.text ?? []),
  ];
  const branch = branches.find((name) => name !== base);
  if (branch === undefined) return undefined;
  return {
    base,
    branch,
    allowsOwnRun: stacks.every((it) => needsDeploymentApproval(readSpecOf(it).spec.rules.approval)),
    allowsRunOnBase: ![file, ...versions.map((it) => it.file)].some(namesAnyBranch),
  };
}

function namesAnyBranch({ defaults, environments, stacks }: SettingsFile): boolean {
  return [defaults, ...environments.values(), ...stacks].some(({ inputs }) => inputs.branch);
}

export type FindPreview = (place: StackPlace) => Preview | undefined;

/** Returns a function that tells whether a stack's plan is a preview which this run may not apply. */
export function createPreviewFinder(
  settings: Pick<Settings, 'file' | 'readSpecOf'>,
  history: RuleHistory,
  { base, pull }: Pick<Target, 'base' | 'pull'>,
  run: RunFacts,
): FindPreview {
  return (place) => {
    const preview = findPreview(settings, history, place, base);
    return preview && !mayRunApply(preview, run, pull) ? preview : undefined;
  };
}

type RunFacts = Pick<Run, 'event' | 'branch' | 'trigger'>;

/** Whether this run is one of the two kinds that may apply a preview. */
function mayRunApply(preview: Preview, run: RunFacts, pull: Pull | undefined): boolean {
  const { trigger, event, branch } = run;
  const isOwnRun =
    pull !== undefined &&
    (trigger.kind === 'pull'
      ? trigger.pull.number === pull.number
      : event !== 'issue_comment' && branch === pull.headBranch);
  const isOnBase = branch === preview.base && (branch !== undefined || trigger.kind !== 'pull');
  return (preview.allowsOwnRun && isOwnRun) || (preview.allowsRunOnBase && isOnBase);
}
