// `planseal check`: reads the repository as `discover` would, and says what a job would stumble over.

import type { Administration } from '../adapters/github/administration.ts';
import type { Workstation } from '../adapters/workstation/workstation.ts';
import { counted } from '../core/markdown.ts';
import { type Findings, joinFindings } from '../core/setup/findings/finding.ts';
import { checkSettings } from '../core/setup/findings/settings.ts';
import { checkWorkflows } from '../core/setup/findings/workflow.ts';
import { findGaps } from '../core/setup/github/gaps.ts';
import { describeWanted } from '../core/setup/github/settings.ts';
import { listStacksAsData, tabulateStacks } from '../core/setup/report.ts';
import { type Survey, surveyStacks } from '../core/setup/survey.ts';
import { readWorkflows } from '../core/setup/workflows.ts';
import { NO_SETTINGS_FILE } from '../core/stacks/settings/settings-file.ts';

export interface CheckOptions {
  json?: boolean;
  github?: boolean;
  repo?: string;
  'default-branch'?: string;
}

/** Resolves to whether all is well. */
export async function check(workstation: Workstation, options: CheckOptions): Promise<boolean> {
  const { terminal, copy } = workstation;
  const file = copy.readSettings() ?? NO_SETTINGS_FILE;
  const github = options.github ? await workstation.logIn(options.repo) : undefined;
  const defaultBranch = options['default-branch'] ?? github?.defaultBranch ?? copy.defaultBranch;
  const survey = surveyStacks(copy.tree, file, defaultBranch);
  const { mistakes, notes } = await examine(workstation, survey, github);

  if (options.json) {
    terminal.write(JSON.stringify({ stacks: listStacksAsData(survey), mistakes, notes }, null, 2));
  } else {
    terminal.section(counted(survey.stacks.length, 'stack'), tabulateStacks(survey));
    terminal.list('Worth a look', notes);
    terminal.list(counted(mistakes.length, 'mistake'), mistakes);
    const unread = github ? '' : ' `--github` checks GitHub’s settings too.';
    if (mistakes.length === 0) terminal.write(`No mistakes.${unread}`);
  }
  return mistakes.length === 0;
}

/** All that `check` finds. `init` ends with it too. */
export async function examine(
  { actionInputs }: Workstation,
  survey: Survey,
  github: Administration | undefined,
): Promise<Findings> {
  const workflows = readWorkflows(survey.tree);
  const wanted = describeWanted(survey, workflows);
  return joinFindings(
    checkWorkflows(survey, workflows, actionInputs),
    checkSettings(survey),
    github ? findGaps(survey, workflows, wanted, await github.readSettings(wanted)) : {},
  );
}
