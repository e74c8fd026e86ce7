import * as v from 'valibot';
import type { Environment } from '../environment.ts';
import { Failure } from '../outcome.ts';
import { dictionary, numericString, parseAs } from '../schema.ts';
import { type Command, parseCommands } from './commands.ts';
import { OWN_MARKER } from './own-words.ts';
import { type Pull, pullSchema, toPull } from './pull.ts';

export type Trigger =
  /** `before` is the commit that the branch was at until this event. `isReworded` is an edit that leaves the base as it is. */
  | { kind: 'pull'; pull: Pull; before: string | undefined; isReworded?: boolean }
  | { kind: 'push'; before: string | undefined }
  | {
      kind: 'comment';
      number: number;
      id: number;
      author: string;
      commands: Command[];
      mentionsDestroy?: boolean;
    }
  | { kind: 'queue'; number: number; base: string; baseSha: string }
  /** `amendedPull` is set when a person's comment on a pull request was edited or deleted. */
  | { kind: 'ignored'; why: string; amendedPull?: number }
  /** Such as a schedule or a dispatch. `inputs` are the names of those that a dispatch was given. */
  | { kind: 'other'; inputs?: string[] };

/** The run that this step is a part of. */
export interface Run {
  id: number;
  attempt: number;
  url: string;
  event: string;
  trigger: Trigger;
  /** Who started the run, and who started this attempt of it. */
  actor: string;
  triggeringActor: string;
  sha: string;
  /** Undefined for tags and pull requests. */
  branch: string | undefined;
  /** `owner/name` */
  repository: string;
  serverUrl: string;
  apiUrl: string;
  /** Undefined where the event does not say. */
  private: boolean | undefined;
  defaultBranch: string | undefined;
}

const repository = v.object({
  private: v.optional(v.boolean()),
  default_branch: v.optional(v.string()),
});

const eventPayload = v.object({
  action: v.nullish(v.string()),
  repository: v.optional(repository),
  before: v.optional(v.string()),
  deleted: v.optional(v.boolean()),
  inputs: v.nullish(dictionary(v.unknown())),
  changes: v.optional(v.object({ base: v.optional(v.unknown()) })),
  pull_request: v.optional(pullSchema),
  issue: v.optional(
    v.object({
      number: v.number(),
      pull_request: v.optional(v.unknown()),
      body: v.nullish(v.string()),
    }),
  ),
  comment: v.optional(
    v.object({ id: v.number(), body: v.string(), user: v.object({ login: v.string() }) }),
  ),
  merge_group: v.optional(
    v.object({ head_ref: v.string(), base_ref: v.string(), base_sha: v.string() }),
  ),
});

const url = v.pipe(v.string(), v.url());

const runnerEnvironment = v.object({
  GITHUB_REPOSITORY: v.pipe(v.string(), v.regex(/^[^/]+\/[^/]+$/)),
  GITHUB_RUN_ID: numericString,
  GITHUB_RUN_ATTEMPT: v.optional(numericString, '1'),
  GITHUB_EVENT_NAME: v.string(),
  GITHUB_SHA: v.string(),
  GITHUB_REF: v.optional(v.string(), ''),
  GITHUB_ACTOR: v.optional(v.string(), ''),
  GITHUB_TRIGGERING_ACTOR: v.optional(v.string()),
  GITHUB_SERVER_URL: v.optional(url, 'https://github.com'),
  GITHUB_API_URL: v.optional(url, 'https://api.github.com'),
});

export function parseRun(environment: Environment, payload: unknown): Run {
  const [env, event] = [parseAs(runnerEnvironment, environment), parseAs(eventPayload, payload)];
  if (!env || !event) {
    throw new Failure({
      reason: 'unsupported',
      cause: 'The `GITHUB_*` variables or the event file are missing or malformed.',
      next: 'Run Planseal as a step of a GitHub Actions workflow.',
    });
  }
  const place = { serverUrl: env.GITHUB_SERVER_URL, repository: env.GITHUB_REPOSITORY };
  return {
    ...place,
    apiUrl: env.GITHUB_API_URL,
    id: env.GITHUB_RUN_ID,
    attempt: env.GITHUB_RUN_ATTEMPT,
    url: `${place.serverUrl}/${place.repository}/actions/runs/${env.GITHUB_RUN_ID}`,
    event: env.GITHUB_EVENT_NAME,
    trigger: parseTrigger(env.GITHUB_EVENT_NAME, event, place.repository),
    actor: env.GITHUB_ACTOR,
    triggeringActor: env.GITHUB_TRIGGERING_ACTOR ?? env.GITHUB_ACTOR,
    sha: env.GITHUB_SHA,
    branch: branchName(env.GITHUB_REF),
    private: event.repository?.private,
    defaultBranch: event.repository?.default_branch,
  };
}

export function parseRunId(runUrl: string): number {
  return Number(runUrl.split('/').at(-1));
}

function branchName(ref: string): string | undefined {
  return /^refs\/heads\/(.+)/.exec(ref)?.[1];
}

function parseTrigger(
  name: string,
  event: v.InferOutput<typeof eventPayload>,
  repositoryName: string,
): Trigger {
  const { pull_request: pull, issue, comment, merge_group: group } = event;
  if (pull) {
    const isReworded = event.action === 'edited' && event.changes?.base === undefined;
    return { kind: 'pull', pull: toPull(pull, repositoryName), before: event.before, isReworded };
  }
  if (name === 'issue_comment') {
    const isElsewhere = issue?.pull_request === undefined && !takesCommands(issue?.body ?? '');
    if (!issue || !comment || isElsewhere) {
      return {
        kind: 'ignored',
        why: 'The comment is not on a pull request, the overview or a drift issue.',
      };
    }
    if (event.action !== 'created') {
      return {
        kind: 'ignored',
        why: 'Only a new comment can hold a command.',
        amendedPull: OWN_MARKER.test(comment.body) ? undefined : issue.number,
      };
    }
    return {
      kind: 'comment',
      number: issue.number,
      id: comment.id,
      author: comment.user.login,
      commands: parseCommands(comment.body),
      mentionsDestroy: /allow-destroy/i.test(comment.body),
    };
  }
  if (group) {
    // The event names its pull request only in the branch: `gh-readonly-queue/BASE/pr-NUMBER-SHA`.
    const number = Number(/\/pr-(\d+)-[\da-f]+$/.exec(group.head_ref)?.[1]);
    return {
      kind: 'queue',
      number,
      base: branchName(group.base_ref) ?? group.base_ref,
      baseSha: group.base_sha,
    };
  }
  if (name === 'workflow_dispatch' || name === 'repository_dispatch') {
    const given = Object.entries(event.inputs ?? {}).filter(
      ([, value]) => ![null, '', false, 'false'].includes(value as string),
    );
    return { kind: 'other', inputs: given.map(([input]) => input) };
  }
  if (name !== 'push') return { kind: 'other' };
  if (event.deleted) return { kind: 'ignored', why: 'The push deletes a branch or tag.' };
  // A new branch has only zeros as its `before`.
  return { kind: 'push', before: /^0*$/.test(event.before ?? '') ? undefined : event.before };
}

/** Whether an issue's text is that of the overview or of a drift issue. */
function takesCommands(body: string): boolean {
  return new URLSearchParams(OWN_MARKER.exec(body)?.[1]).has('commit');
}

/** GitHub Enterprise Server has no service for the artifact client to talk to. */
export function isEnterpriseServer({ serverUrl }: Run): boolean {
  return !/^github\.com$|\.ghe\.com$|\.localhost$/i.test(new URL(serverUrl).hostname);
}

/** The pull request that the event is about, or else the one that the input `pr-number` names. */
export function namedPullNumber(
  trigger: Trigger,
  prNumber: number | undefined,
): number | undefined {
  if (trigger.kind === 'comment' || trigger.kind === 'queue') return trigger.number;
  return prNumber ?? (trigger.kind === 'pull' ? trigger.pull.number : undefined);
}
