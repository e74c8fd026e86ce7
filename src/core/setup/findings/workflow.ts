// Where the workflows do not give the stacks what they need.
import { groupBy } from '../../collections.ts';
import { code, codeList } from '../../markdown.ts';
import type { Survey } from '../survey.ts';
import { listPlansealSteps, runsRounds, type Workflow } from '../workflows.ts';
import { type Findings, joinFindings } from './finding.ts';
import { checkJob } from './jobs.ts';
import { checkRounds } from './rounds.ts';

/** `inputs` are the names of the action's inputs. */
export function checkWorkflows(survey: Survey, workflows: Workflow[], inputs: string[]): Findings {
  const steps = listPlansealSteps(workflows);
  const own = groupBy(steps, ({ workflow }) => workflow);
  const unreadable = workflows.flatMap(({ mistake }) => mistake ?? []);
  const rivals = workflows
    .filter((it) => !own.has(it) && appliesByItself(it))
    .map(({ path }) => path);
  return joinFindings(
    {
      mistakes: [
        ...unreadable,
        steps.length + unreadable.length === 0 &&
          'No workflow runs Planseal. `planseal init` writes one.',
        ...[...own.keys()].flatMap(listUnknownNeeds),
      ],
      notes: [
        ...steps
          .filter(({ action }) => action === 'owner/planseal')
          .map(
            ({ workflow }) =>
              `In ${code(workflow.path)}, replace \`OWNER\` with the account that hosts Planseal.`,
          ),
        rivals.length > 0 &&
          `An apply also runs in ${codeList(rivals)}, with none of Planseal’s checks. If that is for the same stacks, remove it in the pull request that adds Planseal.`,
      ],
    },
    ...steps.map((step) => checkJob(survey, step, inputs)),
    ...[...own]
      .filter(([workflow]) => runsRounds(workflow))
      .map(([workflow, itsSteps]) => checkRounds(survey, workflow, itsSteps, workflows)),
  );
}

function listUnknownNeeds({ path, jobs }: Workflow): string[] {
  return jobs
    .flatMap(({ needs }) => needs)
    .filter((id) => !jobs.some((job) => job.id === id))
    .map(
      (id) => `In ${code(path)}, \`needs\` names ${code(id)}, which is no job. Correct the name.`,
    );
}

function appliesByItself({ jobs }: Workflow): boolean {
  return jobs.some(({ steps }) =>
    steps.some(({ text }) => /\b(terraform|tofu|terragrunt)\b.*\bapply\b|\/tf-via-pr@/i.test(text)),
  );
}
