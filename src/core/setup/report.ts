// The stacks, as `init` and `check` print them.
import { clip, counted, visible } from '../markdown.ts';
import type { ApprovalPolicy } from '../stacks/settings/approval.ts';
import { VERSION_KEYS } from '../stacks/versions/ranges.ts';
import { resolveApproval } from './findings/settings.ts';
import { PROGRAMS } from './programs.ts';
import type { Survey } from './survey.ts';

const MAX_UPSTREAMS = 3;

/** A table in plain text, with its head first. */
export function tabulateStacks({ tree, stacks }: Survey): string[] {
  const head = ['Order', 'Stack', 'Tools', 'Applied', 'Approval', 'After'];
  const rows = stacks.map((stack) => {
    const { wave, listed, versions, upstreams, branch, spec } = stack;
    const more =
      upstreams.length > MAX_UPSTREAMS ? [`${upstreams.length - MAX_UPSTREAMS} more`] : [];
    return [
      String(wave + 1),
      listed.name,
      VERSION_KEYS.flatMap((key) =>
        versions[key] ? `${PROGRAMS[key].command} ${versions[key]}` : [],
      ).join(', '),
      `${spec.rules.timing} (${branch})`,
      clip(describeApproval(resolveApproval(tree, stack)), 80),
      [...upstreams.slice(0, MAX_UPSTREAMS), ...more].join(', '),
    ].map(visible);
  });
  const widths = head.map((title, at) =>
    Math.max(title.length, ...rows.map((row) => row[at]?.length ?? 0)),
  );
  return [head, ...rows].map((row) =>
    row
      .map((cell, at) => cell.padEnd(widths[at] ?? 0))
      .join('  ')
      .trimEnd(),
  );
}

function describeApproval({ kind, required, approvers, environment }: ApprovalPolicy): string {
  const byReview =
    approvers.length > 0 ? `${required} of ${approvers.join(', ')}` : counted(required, 'writer');
  const byEnvironment = `reviewers of ${environment}`;
  return {
    none: 'none',
    review: byReview,
    environment: byEnvironment,
    both: `${byReview}, and ${byEnvironment}`,
  }[kind];
}

/** For `check --json`. Scripts rely on these names. */
export function listStacksAsData({ tree, stacks }: Survey): object[] {
  return stacks.map((stack) => {
    const { listed, wave, upstreams, versions, branch, spec } = stack;
    const { kind, required, approvers } = resolveApproval(tree, stack);
    return {
      name: listed.name,
      directory: listed.directory,
      environment: listed.environment,
      wave,
      after: upstreams,
      tool: spec.tool ?? 'terraform',
      ...versions,
      branch,
      apply: spec.rules.timing,
      approval: kind,
      'required-approvals': required,
      approvers,
    };
  });
}
