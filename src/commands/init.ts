// `planseal init`: works out the three kinds of file, shows them, writes those that are not there yet,
// and ends with what is left for a person to do.

import type { Workstation } from '../adapters/workstation/workstation.ts';
import { unique } from '../core/collections.ts';
import { code, codeList, counted } from '../core/markdown.ts';
import { Failure } from '../core/outcome.ts';
import { type Proposal, proposeSettings } from '../core/setup/propose.ts';
import { tabulateStacks } from '../core/setup/report.ts';
import { ROLES_IGNORE_FILE, writeRoles } from '../core/setup/roles/roles.ts';
import { surveyStacks } from '../core/setup/survey.ts';
import { listLastTasks } from '../core/setup/tasks.ts';
import {
  listLogins,
  UNKNOWN_ACTION,
  WORKFLOW_FILE,
  writeWorkflow,
} from '../core/setup/workflow-text.ts';
import { listPlansealSteps, readWorkflows } from '../core/setup/workflows.ts';
import {
  parseEarlierSettings,
  parseSettingsFile,
  SETTINGS_FILE,
} from '../core/stacks/settings/settings-file.ts';
import { type CheckOptions, examine } from './check.ts';
import { setUpGitHub } from './init/github.ts';

export interface InitOptions extends Omit<CheckOptions, 'json'> {
  force?: boolean;
  'dry-run'?: boolean;
  yes?: boolean;
  action?: string;
}

/** More would push the steps that every repository needs out of sight. */
const MAX_NOTES = 8;

interface NewFile {
  path: string;
  text: string;
  /** `keep` is for a file that is there, and differs. */
  step: 'write' | 'replace' | 'keep' | 'same';
}

export async function init(workstation: Workstation, options: InitOptions): Promise<void> {
  const { terminal, copy } = workstation;
  const { force = false, 'dry-run': isDryRun = false } = options;
  const github = options.github ? await workstation.logIn(options.repo) : undefined;
  const statedBranch = options['default-branch'] ?? github?.defaultBranch;
  const defaultBranch = statedBranch ?? copy.defaultBranch;

  const proposal = chooseSettings(workstation, defaultBranch, force);
  const drafted = surveyStacks(copy.tree, parseSettingsFile(proposal.text), defaultBranch);
  const roles = listLogins(drafted).map((cloud) => writeRoles(drafted, cloud));
  const otherWorkflows = findOwnWorkflows(workstation, force).filter((it) => it !== WORKFLOW_FILE);
  const workflow = writeWorkflow(
    drafted,
    options.action ?? workstation.ownAction ?? UNKNOWN_ACTION,
  );
  const files = [
    { path: SETTINGS_FILE, text: proposal.text },
    (otherWorkflows.length === 0 || force) && { path: WORKFLOW_FILE, text: workflow },
    ...roles,
    roles.length > 0 && ROLES_IGNORE_FILE,
  ]
    .filter((file) => file !== false)
    .map(({ path, text }) => ({ path, text, step: chooseStep(copy.read(path), text, force) }));
  const written = files.filter(({ step }) => step === 'write' || step === 'replace');

  terminal.section(`Found ${counted(drafted.stacks.length, 'stack')}`, tabulateStacks(drafted));
  terminal.list('Chosen', [
    statedBranch === undefined &&
      `The default branch is ${code(defaultBranch)}. \`--default-branch\` names another.`,
    ...proposal.choices,
    roles.length === 0 &&
      'No stack uses AWS, Azure or Google Cloud, so the workflow has no login, and there are no roles.',
  ]);
  for (const { path, text } of written) {
    if (isDryRun) terminal.section(path, text.trimEnd().split('\n'));
    else copy.write(path, text);
  }
  terminal.list(
    'Files',
    files.map((file) => describeFile(file, isDryRun)),
  );

  const tree = copy.tree.withFiles(new Map(written.map(({ path, text }) => [path, text])));
  const setUp = github && (await setUpGitHub(workstation, github, { ...drafted, tree }, options));
  const isGitHubSetUp = setUp?.isDone ?? false;
  const survey = setUp
    ? surveyStacks(tree, parseSettingsFile(setUp.settingsText), defaultBranch)
    : { ...drafted, tree };
  const { mistakes, notes } = await examine(
    workstation,
    survey,
    isGitHubSetUp ? github : undefined,
  );

  const tasks = [
    ...proposal.tasks,
    otherWorkflows.length > 0 &&
      (force
        ? `Planseal also runs in ${codeList(otherWorkflows)}. Delete what ${code(WORKFLOW_FILE)} replaces.`
        : `Planseal already runs in ${codeList(otherWorkflows)}, so no workflow was written. For a new one, delete that, and run this again.`),
    ...roles.filter(({ path }) => written.some((it) => it.path === path)).flatMap((it) => it.tasks),
    ...mistakes,
    ...notes.slice(0, MAX_NOTES),
    notes.length > MAX_NOTES &&
      `\`planseal check\` has ${notes.length - MAX_NOTES} more such notes.`,
    ...(setUp?.tasks ?? []),
    ...listLastTasks(survey, isGitHubSetUp),
  ];
  terminal.list('Left to do', tasks, { numbered: true });
}

/** A settings file that is there is the team's own, so the workflow is fitted to that one. */
function chooseSettings({ copy }: Workstation, defaultBranch: string, force: boolean): Proposal {
  const file = force ? undefined : copy.readSettings();
  return file
    ? { text: file.text, choices: [], tasks: [] }
    : proposeSettings(
        copy.tree,
        defaultBranch,
        parseEarlierSettings(copy.read(SETTINGS_FILE) ?? ''),
      );
}

/** The workflows that run Planseal already. Throws when an unrelated one has the name that `init` would use. */
function findOwnWorkflows({ copy }: Workstation, force: boolean): string[] {
  const workflows = readWorkflows(copy.tree);
  const own = unique([
    ...listPlansealSteps(workflows).map(({ workflow }) => workflow.path),
    ...workflows.filter(({ mistake }) => mistake).map(({ path }) => path),
  ]);
  if (force || own.length > 0 || copy.read(WORKFLOW_FILE) === undefined) return own;
  throw new Failure({
    reason: 'bad-input',
    cause: `${code(WORKFLOW_FILE)} already exists, and does not run Planseal. Nothing was written.`,
    next: 'Rename it, or replace it with `--force`.',
  });
}

function chooseStep(present: string | undefined, text: string, force: boolean): NewFile['step'] {
  if (present === undefined) return 'write';
  if (present === text) return 'same';
  return force ? 'replace' : 'keep';
}

function describeFile({ path, step }: NewFile, isDryRun: boolean): string {
  const texts = {
    write: isDryRun ? 'would be written.' : 'was written.',
    replace: isDryRun ? 'would be replaced.' : 'was replaced.',
    same: 'already exists, and stays as it is.',
    keep: 'already exists, and stays as it is. To have it written anew, delete it and run this again. `--force` replaces every file, with your edits.',
  };
  return `${code(path)} ${texts[step]}`;
}
