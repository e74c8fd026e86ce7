import * as z from 'zod';
import { Failure } from '../outcome.ts';
import type { Environment } from './inputs.ts';
import { pullOf, pullSchema, type Pull } from './pull.ts';

export type Trigger =
  | { kind: 'pull'; pull: Pull; before: string | undefined }
  | { kind: 'push'; before: string | undefined }
  | { kind: 'comment'; number: number; id: number; author: string; body: string }
  | { kind: 'queue'; number: number; base: string; baseSha: string }
  | { kind: 'ignored'; why: string }
  | { kind: 'other' };

/** The run that this step is a part of. */
export interface Run {
  id: number;
  attempt: number;
  url: string;
  event: string;
  trigger: Trigger;
  actor: string;
  sha: string;
  /** Undefined for tags and pull requests. */
  branch: string | undefined;
  /** `owner/name` */
  repository: string;
  serverUrl: string;
  /** Undefined where the event does not say. */
  private: boolean | undefined;
  defaultBranch: string | undefined;
}

const repository = z.object({
  private: z.boolean().optional(),
  default_branch: z.string().optional(),
});

const eventPayload = z.object({
  action: z.string().nullish(),
  repository: repository.optional(),
  before: z.string().optional(),
  deleted: z.boolean().optional(),
  pull_request: pullSchema.optional(),
  issue: z.object({ number: z.number(), pull_request: z.unknown().optional() }).optional(),
  comment: z
    .object({ id: z.number(), body: z.string(), user: z.object({ login: z.string() }) })
    .optional(),
  merge_group: z
    .object({ head_ref: z.string(), base_ref: z.string(), base_sha: z.string() })
    .optional(),
});

const runnerEnvironment = z.object({
  GITHUB_REPOSITORY: z.string().regex(/^[^/]+\/[^/]+$/),
  GITHUB_RUN_ID: z.coerce.number().int(),
  GITHUB_RUN_ATTEMPT: z.coerce.number().int().default(1),
  GITHUB_EVENT_NAME: z.string(),
  GITHUB_SHA: z.string(),
  GITHUB_REF: z.string().default(''),
  GITHUB_ACTOR: z.string().default(''),
  GITHUB_SERVER_URL: z.url().default('https://github.com'),
});

export function readRun(environment: Environment, payload: unknown): Run {
  const [env, event] = [
    runnerEnvironment.safeParse(environment).data,
    eventPayload.safeParse(payload).data,
  ];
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
    id: env.GITHUB_RUN_ID,
    attempt: env.GITHUB_RUN_ATTEMPT,
    url: `${place.serverUrl}/${place.repository}/actions/runs/${env.GITHUB_RUN_ID}`,
    event: env.GITHUB_EVENT_NAME,
    trigger: triggerOf(env.GITHUB_EVENT_NAME, event, place.repository),
    actor: env.GITHUB_ACTOR,
    sha: env.GITHUB_SHA,
    branch: branchOf(env.GITHUB_REF),
    private: event.repository?.private,
    defaultBranch: event.repository?.default_branch,
  };
}

function branchOf(ref: string): string | undefined {
  return /^refs\/heads\/(.+)/.exec(ref)?.[1];
}

function triggerOf(
  name: string,
  event: z.infer<typeof eventPayload>,
  repositoryName: string,
): Trigger {
  const { pull_request: pull, issue, comment, merge_group: group } = event;
  if (pull) return { kind: 'pull', pull: pullOf(pull, repositoryName), before: event.before };
  if (name === 'issue_comment') {
    if (!issue?.pull_request || !comment) {
      return { kind: 'ignored', why: 'The comment is not on a pull request.' };
    }
    if (event.action !== 'created') {
      return { kind: 'ignored', why: 'Only a new comment can hold a command.' };
    }
    return {
      kind: 'comment',
      number: issue.number,
      id: comment.id,
      author: comment.user.login,
      body: comment.body,
    };
  }
  if (group) {
    const number = Number(/\/pr-(\d+)-[\da-f]+$/.exec(group.head_ref)?.[1]);
    return {
      kind: 'queue',
      number,
      base: branchOf(group.base_ref) ?? group.base_ref,
      baseSha: group.base_sha,
    };
  }
  if (name !== 'push') return { kind: 'other' };
  if (event.deleted) return { kind: 'ignored', why: 'The push deletes a branch or tag.' };
  return { kind: 'push', before: /^0*$/.test(event.before ?? '') ? undefined : event.before };
}

/** GitHub Enterprise Server has no service for the artifact client to talk to. */
export function isEnterpriseServer({ serverUrl }: Run): boolean {
  return !/^github\.com$|\.ghe\.com$|\.localhost$/i.test(new URL(serverUrl).hostname);
}
