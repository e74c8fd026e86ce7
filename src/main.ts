import { privateParts } from './envelope/key.ts';
import { GitHub } from './github/client.ts';
import { blocks } from './markdown.ts';
import { stopFor, type Job } from './modes/job.ts';
import { forkRefusal } from './modes/screen.ts';
import { Failure, isStop, type Result } from './outcome.ts';
import { parseJson } from './plan/json.ts';
import { AS_SUBSTRING } from './plan/secrets.ts';
import { isSecretName } from './plan/telltales.ts';
import { stopStatus, stopText } from './report/status.ts';
import { Journal } from './runner/journal.ts';
import { Log } from './runner/log.ts';
import { machine, readText } from './runner/machine.ts';
import { setResult, Summary } from './runner/outputs.ts';
import { requestPostStep, waivePostStepIfDone } from './runner/post-step.ts';
import { cancellation } from './runner/process.ts';
import { Scratch } from './runner/scratch.ts';
import { isEnterpriseServer, readRun, type Run } from './settings/event.ts';
import { readSettings, type Mode } from './settings/settings.ts';

/** Each is loaded only when it is asked for. */
const MODES: Record<Mode, (job: Job) => Promise<Result>> = {
  plan: async (job) => (await import('./modes/plan.ts')).plan(job),
  apply: async (job) => (await import('./modes/apply.ts')).apply(job),
  drift: async (job) => (await import('./modes/drift.ts')).drift(job),
  discover: async (job) => (await import('./modes/discover.ts')).discover(job),
  summary: async (job) => (await import('./modes/summary.ts')).summary(job),
};

export function main(): Promise<void> {
  const scratch = Scratch.create();
  requestPostStep(scratch);
  return runStep(scratch, (job) => MODES[job.settings.mode](job));
}

/** The post step, when the main step has left something unreported. */
export function finish(scratch: Scratch): Promise<void> {
  return runStep(scratch.reopen(), async (job) => (await import('./modes/resume.ts')).resume(job));
}

/** The one error boundary. Whatever happens, the plaintext goes and the outcome is set. */
async function runStep(scratch: Scratch, work: (job: Job) => Promise<Result>): Promise<void> {
  // Should the work ever stall with nothing to wait for, Node would end the step as green.
  process.exitCode = 1;
  const step = { log: new Log(), summary: new Summary(), scratch, cancelled: cancellation() };
  const { log } = step;
  let run: Run | undefined;
  let result: Result;
  try {
    run = readRun(process.env, parseJson(readText(process.env.GITHUB_EVENT_PATH ?? '') ?? '{}'));
    result =
      forkRefusal(run, process.env) ?? (await Promise.race([work(jobOf(run, step)), crash()]));
  } catch (error) {
    result = stopFor(error, log);
  } finally {
    if (!scratch.inUse) scratch.remove();
  }

  setResult(result);
  step.summary.write(
    isStop(result)
      ? blocks('### Planseal', stopStatus(result, undefined, run?.url ?? ''))
      : result.message,
  );
  if (isStop(result)) {
    log.annotate('error', blocks(stopText(result), result.detail), {
      title: `Planseal: ${result.reason}`,
    });
  } else log.info(result.message);
  waivePostStepIfDone(scratch);
  // A library that failed can leave timers behind, which would keep the step alive.
  process.stdout.write('', () => process.exit(isStop(result) ? 1 : 0));
}

/** Brings what a library throws from an event handler to the error boundary. */
function crash(): Promise<never> {
  return new Promise((_, reject) => process.on('uncaughtException', reject));
}

function jobOf(run: Run, step: Pick<Job, 'log' | 'summary' | 'scratch' | 'cancelled'>): Job {
  const settings = readSettings(process.env, machine);
  if (isEnterpriseServer(run) && ['plan', 'apply', 'summary'].includes(settings.mode)) {
    throw new Failure({
      reason: 'unsupported',
      cause:
        'This is GitHub Enterprise Server, which lacks the artifact service that plans are stored in.',
      next: 'Run this workflow on github.com or GitHub Enterprise Cloud.',
    });
  }
  step.log.hide([settings.token, ...privateParts(settings.key), ...settings.redact]);
  // The job's cloud credentials can turn up in an error, and the runner does not mask comments.
  step.log.secrets.add(
    Object.entries(process.env).flatMap(([name, value = '']) =>
      isSecretName(name) && !/^(OLD)?PWD$/.test(name) && value.length >= AS_SUBSTRING ? value : [],
    ),
  );
  return {
    ...step,
    run,
    settings,
    github: new GitHub(settings.token, run),
    journal: new Journal(step.scratch),
  };
}
