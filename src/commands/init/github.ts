// `init --github`. Each step can be repeated, and a private key is on the disk before anything depends on it.
import type { Administration } from '../../adapters/github/administration.ts';
import type { KeyPair } from '../../adapters/workstation/key-files.ts';
import type { Workstation } from '../../adapters/workstation/workstation.ts';
import { code } from '../../core/markdown.ts';
import { Failure } from '../../core/outcome.ts';
import { describeChange, listChanges } from '../../core/setup/github/changes.ts';
import { addPublicKeys, chooseKeyStep } from '../../core/setup/github/keys.ts';
import {
  describeWanted,
  explainAbsentBranch,
  type WantedEnvironment,
} from '../../core/setup/github/settings.ts';
import type { Survey } from '../../core/setup/survey.ts';
import { PUBLIC_KEY_VARIABLE } from '../../core/setup/workflow-text.ts';
import { readWorkflows } from '../../core/setup/workflows.ts';
import { SETTINGS_FILE } from '../../core/stacks/settings/settings-file.ts';

export interface GitHubSetUp {
  /** False after a dry run, or when the person said no. */
  isDone: boolean;
  settingsText: string;
  tasks: string[];
}

interface KeyToStore {
  kind: 'add' | 'upload';
  environment: WantedEnvironment;
  saved: KeyPair | undefined;
}

export async function setUpGitHub(
  { terminal, copy, openKeyFiles }: Workstation,
  github: Administration,
  survey: Survey,
  options: { 'dry-run'?: boolean; yes?: boolean },
): Promise<GitHubSetUp> {
  const wanted = describeWanted(survey, readWorkflows(survey.tree));
  if (!wanted.hasRounds) throw notTheTeamWorkflow();
  const settings = await github.readSettings(wanted);
  const [absent] = settings.absentBranches;
  if (absent !== undefined) {
    throw new Failure({ reason: 'bad-input', ...explainAbsentBranch(absent) });
  }

  const keyFiles = openKeyFiles(github.repository);
  const changes = listChanges(wanted, settings);
  const keys: KeyToStore[] = [];
  const tasks: string[] = [];
  for (const environment of wanted.environments) {
    const saved = await keyFiles.read(environment.name);
    const step = chooseKeyStep(survey, environment, settings, saved?.publicKey);
    if (step.kind === 'task') tasks.push(step.text);
    else if (step.kind !== 'done') keys.push({ kind: step.kind, environment, saved });
  }

  const steps = [
    ...changes.map(describeChange),
    ...keys.map((key) => describeKey(key, keyFiles.folder)),
  ];
  const unchanged = { settingsText: survey.file.text, tasks };
  terminal.list(
    `What this command ${options['dry-run'] ? 'would do' : 'will do'} on GitHub, in ${github.repository}`,
    steps.length > 0 ? steps : ['Nothing needs to change.'],
  );
  if (options['dry-run']) return { ...unchanged, isDone: false };
  if (steps.length === 0) return { ...unchanged, isDone: true };
  if (!options.yes && !(await terminal.confirm('Make these changes?'))) {
    return { ...unchanged, isDone: false };
  }

  const pairs = await Promise.all(
    keys.map(async (key) => ({
      ...key,
      ...(key.saved ?? (await keyFiles.create(key.environment.name))),
    })),
  );
  const added = pairs.filter(({ kind }) => kind === 'add');
  const settingsText = added.length > 0 ? addPublicKeys(survey, added) : survey.file.text;
  if (added.length > 0) copy.write(SETTINGS_FILE, settingsText);
  // An environment is limited to its branches before it is given its key.
  for (const change of changes) await github.makeChange(change);
  for (const { environment, privateKey } of pairs) {
    await github.storeSecret(environment.name, environment.keySecret ?? '', privateKey);
  }
  terminal.write('Those changes are made.\n');

  const hadKey =
    settings.variables.includes(PUBLIC_KEY_VARIABLE) ||
    survey.file.defaults.inputs['public-key'] !== undefined;
  const later = [
    keys.length > 0 &&
      `Copy the private keys in ${code(keyFiles.folder)} to your team’s password manager. GitHub never gives a secret back, and you need them to open a state that an apply could not save.`,
    added.length > 0 &&
      hadKey &&
      'Until the new `public-key` is merged, plans are encrypted for the earlier key. If an apply then ends in `wrong-key`, comment `/replan`.',
  ];
  return { isDone: true, settingsText, tasks: [...tasks, ...later.filter((it) => it !== false)] };
}

function describeKey({ kind, environment, saved }: KeyToStore, folder: string): string {
  const name = code(environment.name);
  const source = saved
    ? `Take the key pair for ${name} from ${code(folder)}.`
    : `Make a key pair for ${name}, and keep it in ${code(folder)}.`;
  const publishing = kind === 'add' ? ` Add its public half to ${code(SETTINGS_FILE)}.` : '';
  return `${source} Store its private half as that environment’s secret ${code(environment.keySecret ?? '')}.${publishing}`;
}

function notTheTeamWorkflow(): Failure {
  return new Failure({
    reason: 'bad-input',
    cause:
      '`init --github` sets GitHub up for the workflow that `init` writes, and this repository runs Planseal in another way.',
    next: '`planseal check --github` names the settings that yours needs. Or delete that workflow, and run this again.',
  });
}
