// What `init` and `check` make of a repository's files, without a disk.
import { parse } from 'yaml';
import { checkSettings } from '../../src/core/setup/findings/settings.ts';
import { checkWorkflows } from '../../src/core/setup/findings/workflow.ts';
import { proposeSettings } from '../../src/core/setup/propose.ts';
import { surveyStacks } from '../../src/core/setup/survey.ts';
import { WORKFLOW_FILE, writeWorkflow } from '../../src/core/setup/workflow-text.ts';
import { readWorkflows } from '../../src/core/setup/workflows.ts';
import { parseSettingsFile } from '../../src/core/stacks/settings/settings-file.ts';
import { treeOf } from './documents.ts';
import { ACTION } from './runner.ts';

export async function surveyOf(files, text) {
  return surveyStacks(await treeOf(files), parseSettingsFile(text), 'main');
}

/** `stacks` has, by name, each stack's keys as its jobs would read them. */
export async function propose(files) {
  const { text, choices, tasks } = proposeSettings(await treeOf(files), 'main');
  const survey = await surveyOf(files, text);
  const stacks = survey.stacks.map(({ listed: { name, inputs, env }, upstreams }) => [
    name,
    {
      ...Object.fromEntries(Object.entries(inputs).map(([key, value]) => [key, value.text])),
      ...(Object.keys(env).length > 0 && { env }),
      ...(upstreams.length > 0 && { after: upstreams }),
    },
  ]);
  return {
    text,
    file: parse(text),
    survey,
    stacks: Object.fromEntries(stacks),
    said: [...choices, ...tasks].join('\n'),
    mistakes: checkSettings(survey).mistakes,
  };
}

/** `edit` changes the workflow that `init` writes for `writtenFor`, by default the same settings. */
export async function findMistakes(files, text, edit = (it) => it, writtenFor = text) {
  const workflow = edit(writeWorkflow(await surveyOf(files, writtenFor), 'example/planseal@v1'));
  const survey = await surveyOf({ ...files, ...(workflow && { [WORKFLOW_FILE]: workflow }) }, text);
  const inWorkflow = checkWorkflows(survey, readWorkflows(survey.tree), Object.keys(ACTION.inputs));
  return [...checkSettings(survey).mistakes, ...inWorkflow.mistakes];
}
