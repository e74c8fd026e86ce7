// From a repository to its settings file. First the stacks are made out, from `atlantis.yaml` or from the
// layout. Then each is read with those settings, to see which versions, secrets and logins it still needs.
import { dirname } from 'node:path/posix';
import { unique } from '../collections.ts';
import { isEmpty } from '../json.ts';
import { code, codeList } from '../markdown.ts';
import { Failure } from '../outcome.ts';
import { findBlocks } from '../stacks/expression.ts';
import { isAutomaticVarFile, isModuleFile, isVarFile } from '../stacks/paths.ts';
import { findStacks } from '../stacks/roots.ts';
import {
  NO_SETTINGS_FILE,
  parseSettingsFile,
  SETTINGS_FILE,
  type SettingsFile,
} from '../stacks/settings/settings-file.ts';
import { listNamedFiles } from '../stacks/settings/stack-list.ts';
import { parsedBodies, type SourceTree } from '../stacks/source-tree.ts';
import { readStackCode, type StackCode } from '../stacks/stack.ts';
import { readAtlantisFile } from './atlantis/file.ts';
import { draftFromAtlantis } from './atlantis/projects.ts';
import { type Draft, joinDrafts, type Keys, type Remarks } from './draft.ts';
import { SAMPLE_FILE } from './layouts/files.ts';
import { draftFromLayout } from './layouts/layouts.ts';
import { addNeeds } from './needs.ts';
import { writeSettings } from './settings-text.ts';
import { findStageWord, isProduction } from './stages.ts';
import { type Survey, surveyStacks, USUAL_ENVIRONMENT } from './survey.ts';
import { chooseTool } from './tools.ts';
import { readWorkflows, type Workflow } from './workflows.ts';

export interface Proposal extends Remarks {
  text: string;
}

/** `earlier` is the file that this replaces. Throws when the repository has no stack, or a file that cannot be read. */
export function proposeSettings(
  tree: SourceTree,
  defaultBranch: string,
  earlier = NO_SETTINGS_FILE,
): Proposal {
  const roots = findStacks(tree, { isWanted: () => true, isListed: false, foundUnits: [] });
  const directories = roots.map(({ directory }) => directory);
  const workflows = readWorkflows(tree);
  const atlantis = readAtlantisFile(tree);
  const found = atlantis
    ? draftFromAtlantis(tree, roots, atlantis, defaultBranch)
    : draftFromLayout(tree, roots);
  const stateless = listStatelessRoots(tree, roots, found);
  if (found.stacks.length === 0) {
    throw atlantis && roots.length > 0 ? noProjects(atlantis.path) : noStacks(stateless);
  }

  const placed = addTools(tree, giveEveryStackAnEnvironment(found), workflows);
  const survey = surveyDraft(
    tree,
    writeSettings(placed, directories),
    defaultBranch,
    atlantis?.path,
  );
  const draft = joinDrafts(addNeeds(placed, survey, workflows), keepIdentities(earlier));
  const unused = listUnusedFiles(survey, draft.ignored);
  const tasks = [
    unused.length > 0 &&
      `No stack is given ${codeList(unused)}. Where one needs such a file, name it in \`var-file\` or \`backend-config\`.`,
    stateless.length > 0 &&
      `No \`backend\` block keeps the state of ${codeList(stateless)}, so no stack was made. Add one where Planseal is to apply it.`,
    tree.index.paths.some((path) => path.endsWith('.tm.hcl')) &&
      'Terramate’s files were not read. Where they put one stack after another, say that with `after`.',
  ];
  return {
    text: writeSettings(draft, directories),
    choices: draft.choices,
    tasks: [...draft.tasks, ...tasks.filter((it) => it !== false)],
  };
}

/** No reading of the repository could bring a public key or an account's id back. */
function keepIdentities({ text, defaults, environments }: SettingsFile): Partial<Draft> {
  const kept = [['', defaults] as const, ...environments].map(([name, { inputs, matrix }]) => {
    const key = inputs['public-key']?.text;
    const keys = { ...(key && { 'public-key': key }), ...(!isEmpty(matrix) && { matrix }) };
    return [name, keys as Keys] as const;
  });
  const choice =
    'Of the earlier settings file, only the `public-key` and `matrix` of `defaults` and of each environment are kept. Its rules, such as `approvers`, are gone.';
  return { environments: new Map(kept), choices: text === '' ? [] : [choice] };
}

/** A mistake is reported for the file that it came from, since the settings file is not written yet. */
function surveyDraft(
  tree: SourceTree,
  text: string,
  defaultBranch: string,
  source: string | undefined,
): Survey {
  try {
    return surveyStacks(tree, parseSettingsFile(text), defaultBranch);
  } catch (error) {
    const isAboutSettings =
      error instanceof Failure && (error.message + error.explanation.next).includes(SETTINGS_FILE);
    if (!isAboutSettings || !source) throw error;
    const problem = error.message.replace(code(SETTINGS_FILE), 'It').replace(/^It, line \d+: /, '');
    throw new Failure({
      reason: 'bad-input',
      cause: `The projects of ${code(source)} cannot be translated. ${problem}`,
      next: 'Correct their names or their order there, and run this again.',
    });
  }
}

/** Terragrunt passes a unit's files itself, so beside units nothing can be told. */
function listUnusedFiles({ tree, stacks }: Survey, ignored: string[]): string[] {
  if (stacks.some(({ stackCode }) => stackCode.unit)) return [];
  const used = new Set([
    ...stacks.flatMap(({ listed }) => listNamedFiles(listed)),
    ...ignored.flatMap((directory) => tree.index.ownedBy(directory)),
  ]);
  return tree.index.paths
    .filter((path) => (isVarFile(path) && !isAutomaticVarFile(path)) || path.endsWith('.tfbackend'))
    .filter((path) => !used.has(path) && !SAMPLE_FILE.test(path) && !tree.links.has(path));
}

function noProjects(path: string): Failure {
  return new Failure({
    reason: 'bad-input',
    cause: `No project of ${code(path)} is a directory with Terraform code.`,
    next: 'Correct each `dir`, or move the file away to set up without it. Then run this again.',
  });
}

/** An environment holds the roles and the key. So once some stacks have one, the others need one too. */
function giveEveryStackAnEnvironment(draft: Draft): Draft {
  const names = unique(draft.stacks.map(({ environment }) => environment));
  if (names.length < 2 || !names.includes('')) return draft;
  const environment =
    names.find((name) => isProduction(name) && findStageWord(name) === name) ?? USUAL_ENVIRONMENT;
  const without = draft.stacks.filter((stack) => stack.environment === '');
  return {
    ...draft,
    stacks: draft.stacks.map((stack) =>
      without.includes(stack)
        ? { ...stack, environment, keys: { ...stack.keys, name: stack.keys.name ?? '{dir}' } }
        : stack,
    ),
    choices: [
      ...draft.choices,
      `Nothing names an environment for ${codeList(without.map(({ directory }) => directory))}, so it is ${code(environment)}.`,
    ],
  };
}

function addTools(tree: SourceTree, draft: Draft, workflows: Workflow[]): Draft {
  const stacks = draft.stacks.map((stack) => {
    const tool =
      stack.keys.tool ?? chooseTool(tree, readStackCode(tree, stack.directory), workflows);
    return { ...stack, keys: { ...stack.keys, tool: tool === 'terraform' ? '' : tool } };
  });
  const withTofu = unique(
    stacks.filter(({ keys }) => keys.tool === 'tofu').map((it) => it.directory),
  );
  const choices = withTofu.length > 0 ? [`OpenTofu is the tool of ${codeList(withTofu)}.`] : [];
  return joinDrafts({ ...draft, stacks }, { choices });
}

/** Directories that configure a provider as only a root module does, and that would keep their state on the runner. */
function listStatelessRoots(tree: SourceTree, roots: StackCode[], { stacks }: Draft): string[] {
  const used = new Set([
    ...roots.flatMap(({ modules }) => modules),
    ...stacks.map((it) => it.directory),
  ]);
  const looksLikeRoot = (directory: string): boolean => {
    const bodies = parsedBodies(tree.moduleFiles(directory));
    const has = (type: string): boolean => findBlocks(bodies, type).length > 0;
    return (has('resource') || has('module')) && (has('provider') || roots.length === 0);
  };
  return unique(tree.index.paths.filter(isModuleFile).map(dirname))
    .filter((it) => !used.has(it) && !/(^|\/)(_?modules?|examples?|tests?|\.github)(\/|$)/.test(it))
    .filter(looksLikeRoot);
}

function noStacks(stateless: string[]): Failure {
  return new Failure({
    reason: 'bad-input',
    cause:
      stateless.length > 0
        ? `This repository has no stack: no \`backend\` block keeps the state of ${codeList(stateless)}.`
        : 'This repository has no stack: no directory has a `backend` or `cloud` block, or a `terragrunt.hcl`.',
    next: 'A runner’s disk is gone after each job, so give each root module a remote backend. Then run this again.',
  });
}
