// Settings that are most often a mistake, though something outside the repository can make them right.
import { distance } from 'fastest-levenshtein';
import { groupBy, memoized } from '../../collections.ts';
import { code, codeList } from '../../markdown.ts';
import { isBackendFile, resolveFrom } from '../../stacks/paths.ts';
import { globMatcher, splitGlobs } from '../../stacks/scope.ts';
import type { SourceTree } from '../../stacks/source-tree.ts';
import { listMissingBackendKeys, readBackendSettings } from '../backends.ts';
import { CLOUDS } from '../clouds.ts';
import { PROGRAMS } from '../programs.ts';
import { nameStacks, type Survey, type SurveyedStack } from '../survey.ts';
import { listUnsetVariables } from '../unset-variables.ts';

/** Each is said once, with all the stacks that it holds for. */
export function listDoubts({ tree, stacks }: Survey): string[] {
  const matchesNothing = memoized((glob) => !tree.index.paths.some(globMatcher([glob])));
  const doubts = stacks.flatMap((stack) =>
    [
      ...doubtState(tree, stack),
      ...doubtValues(tree, stack),
      ...splitGlobs(stack.spec.watch)
        .wanted.filter(matchesNothing)
        .map(
          (glob) =>
            `${code(glob)} in \`watch\` matches no file. It starts at the repository’s root.`,
        ),
    ].flatMap((text) => (text ? { stack, text } : [])),
  );
  return [...groupBy(doubts, ({ text }) => text)].map(
    ([text, same]) => `For ${codeList(nameStacks(same.map(({ stack }) => stack)))}: ${text}`,
  );
}

/** Terragrunt and a build can write the backend's settings. */
function doubtState(tree: SourceTree, { stackCode, spec }: SurveyedStack): (string | false)[] {
  if (stackCode.unit || spec.beforePlan) return [];
  const { backendConfig } = spec.args;
  const path = readBackendSettings(tree, stackCode, backendConfig).get('path');
  const isOutside =
    path?.kind === 'literal' && resolveFrom(stackCode.directory, path.text) === undefined;
  const missing = listMissingBackendKeys(tree, stackCode, backendConfig);
  return [
    (stackCode.backend ?? 'local') === 'local' &&
      !isOutside &&
      'the state would be a file on the runner, which is gone after the job. Add a remote backend.',
    missing.length > 0 &&
      `the backend lacks ${codeList(missing)}. Unless the workflow gives that, add it to \`backend-config\`.`,
  ];
}

function doubtValues(tree: SourceTree, stack: SurveyedStack): (string | false)[] {
  const { listed, spec } = stack;
  const unset = listUnsetVariables(tree, stack).map(({ name }) => name);
  const outside = [
    ...spec.args.variables.flatMap((it) => (it.kind === 'file' ? it.file : [])),
    ...spec.args.backendConfig.filter(isBackendFile),
  ].filter((path) => resolveFrom(listed.directory, path) === undefined);
  const { tool = '' } = spec;
  const meant = Object.values(PROGRAMS).find(({ command }) =>
    [1, 2].includes(distance(tool, command)),
  );
  return [
    unset.length > 0 &&
      `nothing in the repository sets ${codeList(unset)}. Unless the workflow does, use \`var\`, \`var-file\` or \`env\`.`,
    outside.length > 0 &&
      `a job will lack ${codeList(outside)}, outside the repository. Commit such a file, or give its values with \`env\`.`,
    meant !== undefined &&
      `${code(`tool: ${tool}`)} is no program that the workflow installs. The nearest is ${code(meant.command)}.`,
    ...Object.values(CLOUDS).map(
      ({ planKey, applyKey }) =>
        planKey in listed.matrix &&
        listed.matrix[planKey] === listed.matrix[applyKey] &&
        `${code(planKey)} is the same as ${code(applyKey)}, so unreviewed code can change your cloud. Give plans a role that only reads.`,
    ),
  ];
}
