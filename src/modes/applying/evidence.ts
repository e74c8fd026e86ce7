// What the gate can ask only once the envelope is open. Nothing here runs the tool on the stack.
import { join } from 'node:path';
import { memoized } from '../../collections.ts';
import type { Contents } from '../../envelope/envelope.ts';
import type { Manifest } from '../../envelope/manifest.ts';
import { lackingOf } from '../../gate/base.ts';
import type { Evidence, Facts } from '../../gate/facts.ts';
import { visibilityOf, type OnShow } from '../../gate/visibility.ts';
import { getArtifact } from '../../github/artifacts.ts';
import {
  overviewComment,
  planComment,
  type Conversation,
  type Posted,
} from '../../github/comments.ts';
import { originOf } from '../../github/runs.ts';
import type { ToolVersion } from '../../plan/transcript.ts';
import { sealShownIn } from '../../report/comment.ts';
import type { Checkout } from '../../runner/checkout.ts';
import { isDirectory } from '../../runner/machine.ts';
import { resolveFrom } from '../../stacks/paths.ts';
import { Tool, type ToolSetup } from '../../terraform/tool.ts';
import { readGainOfBase } from '../changes.ts';
import { inBackground, type Job } from '../job.ts';
import { fetchEnvelope } from '../storage.ts';
import type { Found } from './locate.ts';
import { readPeople } from './people.ts';

export interface Examined extends Pick<Facts, 'envelope'> {
  opened?: { contents: Contents; tool: Tool };
}

export async function examine(
  job: Job,
  checkout: Checkout,
  found: Found,
  pending: Promise<Conversation>,
): Promise<Examined> {
  const { github, settings, log } = job;
  const { target, subject, records } = found;
  const askVersion = harmlessVersions(job, checkout, subject.dir ?? '.');
  // Most likely this tool, so it is asked while the envelope is fetched.
  void askVersion(settings.tool ?? 'terraform');
  const asking = inBackground(readPeople(job, found, pending));
  const comparing = inBackground(readGainOfBase(job, target, checkout));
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

  const setup = setupFor(job, checkout, manifest);
  const scope = checkout.scope({ dir: manifest.directory, ...manifest.code });
  const [people, gain, conversation] = await Promise.all([asking, comparing, pending]);
  const evidence: Evidence = {
    manifest,
    origin,
    people,
    ...visibilityOf(subject, records, manifest.review, {
      own: onShow(planComment(conversation, subject.stack)),
      overview: onShow(overviewComment(conversation)),
    }),
    files: checkout.asFound(scope),
    lacking: gain && lackingOf(gain, scope, checkout),
    tool: await askVersion(setup.command),
  };
  return {
    envelope: { status: 'open', ...evidence },
    opened: { contents, tool: new Tool(job, setup, evidence.tool) },
  };
}

function onShow(comment: Posted | undefined): OnShow | undefined {
  return comment && { seal: sealShownIn(comment) };
}

/**
 * The tool's version, unless asking could run code that nobody has approved: a Terragrunt unit's
 * hooks, or a program given by its path. Those are asked after the gate.
 */
function harmlessVersions(
  job: Job,
  { root }: Checkout,
  path: string,
): (command: string) => Promise<ToolVersion | undefined> {
  const directory = join(root, resolveFrom('.', path) ?? '.');
  return memoized((command) => {
    const harmless = /^(terraform|tofu)$/.test(command) && isDirectory(directory);
    const setup = { command, directory, sourceDirectory: '.', workspace: 'default', variables: [] };
    return harmless ? inBackground(new Tool(job, setup).version()) : Promise.resolve(undefined);
  });
}

function setupFor({ settings }: Job, checkout: Checkout, manifest: Manifest): ToolSetup {
  const { tool, directory, workspace } = manifest;
  return {
    command: settings.tool ?? tool.command,
    directory: join(checkout.root, directory),
    sourceDirectory: checkout.stack(directory).sourceDirectory,
    workspace,
    variables: [],
  };
}
