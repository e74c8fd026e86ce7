// Translates a custom workflow into keys. Planseal runs `init`, `plan` and `apply` itself, so it keeps
// their flags, and the commands that come before the plan or after the apply.
import { join as joinWords } from 'shlex';
import { code } from '../../markdown.ts';
import { readToolArguments, type ToolCommand } from '../../stacks/settings/arguments.ts';
import { Inputs } from '../../stacks/settings/inputs.ts';
import type { Keys } from '../draft.ts';
import type { AtlantisStep, AtlantisWorkflow, Project } from './file.ts';
import { type Part, readStep } from './steps.ts';

export function translateWorkflow(
  { plan, apply, ...others }: AtlantisWorkflow,
  project: Project,
): { keys: Keys; left: string[] } {
  const given = {
    WORKSPACE: project.workspace,
    PROJECT_NAME: project.name ?? '',
    REPO_REL_DIR: project.dir,
  };
  // A step can use the variables of those before it.
  const read = (steps: AtlantisStep[]): Part[] =>
    steps.reduce<Part[]>(
      (before, step) => [...before, ...readStep(step, { ...given, ...listVariables(before) })],
      [],
    );
  const planning = read(plan?.steps ?? ['init', 'plan']);
  const applying = read(apply?.steps ?? ['apply']);
  const [beforePlan, afterPlan] = splitAt(planning, 'plan');
  const [beforeApply, afterApply] = splitAt(applying, 'apply');
  const parts = [...planning, ...applying];

  const env = { ...listVariables(applying), ...listVariables(planning) };
  const workspace = planning.findLast((part) => part.kind === 'workspace')?.name;
  const twoValued = Object.entries(listVariables(applying)).filter(
    ([name, value]) => env[name] !== value,
  );

  const flags = sortFlags(parts);
  const [tool = ''] = parts.flatMap((it) => (it.kind === 'flags' ? (it.tool ?? []) : []));
  // Without the tool's own command, one of the others stands in for it, and must not run as well.
  const plans = planning.some((part) => runs(part, 'plan'));
  const builds = plans ? beforePlan : [];
  return {
    keys: {
      ...(tool && tool !== 'terraform' && { tool }),
      ...(workspace && workspace !== 'default' && { workspace }),
      ...flags.keys,
      // A script may read Atlantis's variables without the step showing it.
      env: { ...(builds.length + afterApply.length > 0 && given), ...env },
      'before-plan': isolate(builds),
      'after-apply': isolate(afterApply),
    },
    left: [
      ...parts.flatMap((it) => (it.kind === 'left' ? it.what : [])),
      ...flags.left,
      ...(plans ? [] : beforePlan).map(
        (it) =>
          `${code(it)}, which plans in a way of its own. Give its flags with \`var-file\` and \`backend-config\``,
      ),
      ...afterPlan.map(
        (it) => `${code(it)}, which runs after the plan. \`policy-command\` can judge a plan`,
      ),
      ...beforeApply.map(
        (it) =>
          `${code(it)}, which runs before or in place of the apply. Only the saved plan runs there`,
      ),
      ...twoValued.map(
        ([name]) => `the apply’s own value of ${code(name)}. A stack has one \`env\``,
      ),
      ...Object.keys(others).map((stage) => `the stage ${code(stage)}`),
    ],
  };
}

function listVariables(parts: Part[]): Record<string, string> {
  return Object.fromEntries(
    parts.flatMap((it) => (it.kind === 'variable' ? [[it.name, it.value]] : [])),
  );
}

function runs(part: Part, command: ToolCommand): boolean {
  return part.kind === 'flags' && part.command === command;
}

/** The commands before the tool's own, and those after it. */
function splitAt(parts: Part[], command: ToolCommand): [string[], string[]] {
  const found = parts.findLastIndex((part) => runs(part, command));
  const at = found < 0 ? parts.length : found;
  const texts = (some: Part[]): string[] =>
    some.flatMap((it) => (it.kind === 'command' ? it.text : []));
  return [texts(parts.slice(0, at)), texts(parts.slice(at))];
}

/** Atlantis starts a shell for each command, and Planseal one for all. */
function isolate(commands: string[]): string[] {
  return commands.map((text, at) =>
    at < commands.length - 1 && /\b(cd|exit|exec|export|set)\b/.test(text) ? `(\n${text}\n)` : text,
  );
}

/** Gives each flag to the key that is meant for it. */
function sortFlags(parts: Part[]): { keys: Keys; left: string[] } {
  const flags = parts.flatMap((part) =>
    part.kind === 'flags' ? part.words.map((word) => ({ command: part.command, word })) : [],
  );
  const read = flags.map(({ command, word }) => {
    const inputs = new Inputs({ [`INPUT_${command.toUpperCase()}-ARGS`]: joinWords([word]) });
    return { command, args: readToolArguments(inputs, {}, []), problems: inputs.problems };
  });
  // A saved plan keeps its variables, so those that only the apply was given have no effect.
  const variables = read
    .filter(({ command }) => command !== 'apply')
    .flatMap(({ args }) => args.variables);
  const listOthers = (command: ToolCommand): string =>
    joinWords(read.flatMap(({ args }) => args[command]));
  return {
    keys: {
      'var-file': variables.flatMap((it) => (it.kind === 'file' ? it.file : [])),
      var: variables.flatMap((it) => (it.kind === 'value' ? `${it.name}=${it.value}` : [])),
      'backend-config': [...new Set(read.flatMap(({ args }) => args.backendConfig))],
      'init-args': listOthers('init'),
      'plan-args': listOthers('plan'),
      'apply-args': listOthers('apply'),
    },
    left: read.flatMap(({ problems }) =>
      problems.map((it) => `a flag, since ${it.replace(/\.$/, '')}`),
    ),
  };
}
