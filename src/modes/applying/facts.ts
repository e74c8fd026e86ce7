// Gathers what the gate asks about. Nothing here decides, and nothing runs the tool on the stack.
import { join } from 'node:path';
import { memoized, unique } from '../../collections.ts';
import type { Contents } from '../../envelope/envelope.ts';
import type { Manifest } from '../../envelope/manifest.ts';
import { bearsOn, type ApprovalFacts } from '../../gate/approval.ts';
import { lackingOf } from '../../gate/base.ts';
import type { Evidence, Facts } from '../../gate/facts.ts';
import { historyOf, progressOf } from '../../gate/history.ts';
import type { Recorded } from '../../gate/record.ts';
import { objectionInRecord } from '../../gate/verdict.ts';
import { getArtifact } from '../../github/artifacts.ts';
import {
  commentFor,
  readConversation,
  type Conversation,
  type Posted,
} from '../../github/comments.ts';
import { canWrite, readReviews } from '../../github/pulls.ts';
import { originOf, readDeployments, runCreatedAt } from '../../github/runs.ts';
import type { ToolVersion } from '../../plan/transcript.ts';
import { sealShownIn } from '../../report/comment.ts';
import type { Checkout } from '../../runner/checkout.ts';
import { isDirectory } from '../../runner/machine.ts';
import { badInputs } from '../../settings/problems.ts';
import { resolveFrom } from '../../stacks/paths.ts';
import { readStack } from '../../stacks/stack.ts';
import { Tool } from '../../terraform/tool.ts';
import { inBackground, type Job } from '../job.ts';
import { recordedScope, sourceDirectoryOf } from '../planning/site.ts';
import { fetchEnvelope } from '../storage.ts';
import { gainOfBase } from '../target.ts';
import type { Located } from './locate.ts';

export interface Gathered {
  facts: Facts;
  /** The stack's own comment, whichever plan it shows. */
  comment: Posted | undefined;
  /** There once the envelope is open. */
  opened?: { contents: Contents; tool: Tool };
}

export async function gatherFacts(
  job: Job,
  checkout: Checkout,
  located: Located,
): Promise<Gathered> {
  const { settings, run, github } = job;
  const { target, records, subject, stranger } = located;
  const stack = subject?.stack ?? settings.stack.name;
  const history = historyOf(records, stack);
  const conversation = inBackground(readConversation(github, target.pull?.number));
  // Where the record alone settles the matter, nothing more is fetched.
  const live =
    subject &&
    progressOf(history, subject).kind === 'waiting' &&
    !objectionInRecord({ history, subject });
  const found =
    live && subject.plan !== undefined
      ? await examine(job, checkout, { ...located, subject }, conversation)
      : undefined;

  return {
    comment: commentFor(await conversation, { kind: 'plan', stack }),
    opened: found?.opened,
    facts: {
      request: {
        repository: run.repository,
        stack: settings.stack,
        protect: settings.protect,
        maxAge: settings.maxAge,
      },
      history,
      subject,
      siblings: records
        .filter(
          ({ state, dir }) =>
            state === 'planned' &&
            dir === settings.stack.directory &&
            settings.planId === undefined,
        )
        .map((it) => it.stack),
      stranger: history.length === 0 ? stranger : undefined,
      code: subject ? checkout.digest(recordedScope(checkout, subject)) : '',
      pull: target.pull,
      now: github.now,
      envelope: found?.envelope ?? { status: 'missing' },
    },
  };
}

type Found = Located & { subject: Recorded };

async function examine(
  job: Job,
  checkout: Checkout,
  found: Found,
  conversation: Promise<Conversation>,
): Promise<Pick<Gathered, 'opened'> & Pick<Facts, 'envelope'>> {
  const { github, log } = job;
  const { target, subject } = found;
  const people = inBackground(peopleOf(job, found, conversation));
  const gain = inBackground(gainOfBase(job, target, checkout));
  const snapshot = inBackground(checkout.snapshot());
  const versionOf = harmlessVersions(
    job,
    join(checkout.root, resolveFrom('.', subject.dir ?? '.') ?? '.'),
  );
  // Most likely this one, so it is asked while the envelope is fetched.
  void versionOf(job.settings.tool ?? 'terraform');
  const artifact = await getArtifact(github, subject.artifact);
  if (!artifact || artifact.expired) {
    return { envelope: { status: artifact ? 'expired' : 'missing' } };
  }

  const [opened, origin] = await Promise.all([
    fetchEnvelope(job, artifact, subject.plan ?? ''),
    originOf(github, artifact.runId, subject.commit, target.base),
  ]);
  if (opened.status !== 'open') return { envelope: opened };
  const { contents } = opened;
  const { manifest } = contents;
  log.hide(manifest.plaintext?.secrets ?? []);

  const tool = toolFor(job, checkout, manifest);
  const scope = recordedScope(checkout, { dir: manifest.directory, ...manifest.code });
  const files = (await snapshot)(scope);
  const [version, behind, asked] = await Promise.all([versionOf(tool.setup.command), gain, people]);
  const evidence: Evidence = {
    manifest,
    origin,
    ...visibility(found, manifest, await conversation),
    files,
    lacking: behind && lackingOf(behind, scope, checkout.tree, checkout.blobOf),
    tool: version,
    people: asked,
  };
  return {
    envelope: { status: 'open', ...evidence },
    opened: { contents, tool: new Tool(job, tool.setup, version) },
  };
}

/**
 * The tool's version, unless asking could run code that nobody has approved: a Terragrunt unit's
 * hooks, or a program given by its path. Those are asked after the gate.
 */
function harmlessVersions(
  job: Job,
  directory: string,
): (command: string) => Promise<ToolVersion | undefined> {
  return memoized((command) => {
    const harmless = /^(terraform|tofu)$/.test(command) && isDirectory(directory);
    const setup = { command, directory, sourceDirectory: '.', workspace: 'default', variables: [] };
    return harmless ? inBackground(new Tool(job, setup).version()) : Promise.resolve(undefined);
  });
}

function toolFor(job: Job, checkout: Checkout, { tool, directory, workspace }: Manifest): Tool {
  const sourceDirectory = sourceDirectoryOf(readStack(checkout.tree, directory));
  return new Tool(job, {
    command: job.settings.tool ?? tool.command,
    directory: join(checkout.root, directory),
    sourceDirectory,
    workspace,
    variables: [],
  });
}

/** Where reviewers see the plan, and since when. */
function visibility(
  { subject, records }: Found,
  manifest: Manifest,
  conversation: Conversation,
): Pick<Evidence, 'review' | 'publishedAt'> {
  const shownIn = (comment: Posted | undefined): string | undefined =>
    comment && sealShownIn(comment);
  if (manifest.review !== null) {
    const own = commentFor(conversation, { kind: 'plan', stack: subject.stack });
    return { review: { shown: shownIn(own), sealed: manifest.review }, publishedAt: subject.at };
  }
  const overview = commentFor(conversation, { kind: 'summary', stack: '' });
  const showing = records.filter(
    ({ state, upto = 0, review }) =>
      state === 'summary' && upto >= subject.id && review !== undefined,
  );
  const [first, latest] = [showing[0], showing.at(-1)];
  if (subject.report === undefined || (!first && !overview)) {
    return { review: undefined, publishedAt: subject.at };
  }
  return {
    review: latest && { shown: shownIn(overview), sealed: latest.review ?? '' },
    publishedAt: first?.at,
  };
}

async function peopleOf(
  { settings, run, github }: Job,
  { target: { pull }, subject }: Found,
  conversation: Promise<Conversation>,
): Promise<Omit<ApprovalFacts, 'plan'>> {
  const policy = settings.approval;
  const byEnvironment = policy.kind === 'environment' || policy.kind === 'both';
  if (!pull && (policy.kind === 'review' || policy.kind === 'both')) {
    throw badInputs([
      `\`approval\` is \`${policy.kind}\`, and this plan has no pull request to review. Set \`environment\` to approve the deployment instead.`,
    ]);
  }
  const [reviews, deployments, createdAt] = await Promise.all([
    pull && policy.kind !== 'environment' ? readReviews(github, pull.number) : [],
    byEnvironment ? readDeployments(github) : [],
    byEnvironment && subject.runUrl !== run.url ? runCreatedAt(github) : undefined,
  ]);
  const remarks =
    policy.kind === 'environment' ? [] : [...reviews, ...(await conversation).remarks];
  const writers: string[] = [];
  for (const login of unique(
    remarks.filter((remark) => bearsOn(remark, subject.plan ?? '')).map((remark) => remark.login),
  )) {
    if (await canWrite(github, login)) writers.push(login);
  }
  return {
    policy,
    pull,
    remarks,
    writers,
    deployments,
    run: { id: run.id, attempt: run.attempt, createdAt },
  };
}
