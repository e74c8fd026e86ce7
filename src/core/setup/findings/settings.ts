// The mistakes in the settings file that a job would otherwise be the first to meet.
import { groupBy, unique } from '../../collections.ts';
import { code, codeList } from '../../markdown.ts';
import { idleRuleNote } from '../../render/discovery.ts';
import { isVarFile, ROLES_FOLDER } from '../../stacks/paths.ts';
import { type ApprovalPolicy, namesCodeOwners } from '../../stacks/settings/approval.ts';
import {
  CODE_OWNERS_FILES,
  parseCodeOwners,
  resolveOwners,
} from '../../stacks/settings/code-owners.ts';
import { findNearest } from '../../stacks/settings/problems.ts';
import { SETTINGS_FILE } from '../../stacks/settings/settings-file.ts';
import { listNamedFiles } from '../../stacks/settings/stack-list.ts';
import { findTwinInSettings } from '../../stacks/shared-state.ts';
import type { SourceTree } from '../../stacks/source-tree.ts';
import { findStateClaim } from '../../stacks/states/owners.ts';
import { BLANKS } from '../draft.ts';
import { nameStacks, type Survey, type SurveyedStack } from '../survey.ts';
import { listDoubts } from './doubts.ts';
import { type Findings, joinFindings } from './finding.ts';

export function checkSettings(survey: Survey): Findings {
  const { tree, stacks, discovery } = survey;
  const units = stacks.filter(
    ({ stackCode, spec }) => stackCode.unit && !/terragrunt/i.test(spec.tool ?? ''),
  );
  const ownerless = stacks.filter((stack) => namesCodeOwners(resolveApproval(tree, stack)));
  return joinFindings(
    {
      mistakes: [
        stacks.length === 0 &&
          'There is no stack. Give a root module a `backend` block, or name its directory in `dirs`.',
        ...stacks.flatMap(({ problems }) => problems),
        ...discovery.idleRules.map(idleRuleNote),
        ...findSharedStates(survey),
        units.length > 0 &&
          `Terraform alone cannot plan the Terragrunt units ${codeList(nameStacks(units))}. Give them \`tool: terragrunt\`.`,
        ownerless.length > 0 &&
          `\`CODEOWNERS\` names no owner for ${codeList(nameStacks(ownerless))}, so nobody could approve. Add a line for each directory to that file.`,
      ],
    },
    ...stacks.map((stack) => findMissingFiles(tree, stack)),
    {
      notes: [...findBlanks(survey), ...listDoubts(survey), ...discovery.notes],
    },
  );
}

/** The stack's rules for approval, with the owners of its directory in place of the word `CODEOWNERS`. */
export function resolveApproval(tree: SourceTree, { spec, listed }: SurveyedStack): ApprovalPolicy {
  const { approval } = spec.rules;
  if (!namesCodeOwners(approval)) return approval;
  const path = CODE_OWNERS_FILES.find((it) => tree.index.hasFile(it));
  const rules = parseCodeOwners((path && tree.readText(path)) ?? '');
  return resolveOwners(approval, listed.directory, rules, tree.index);
}

function findSharedStates({ file, stacks }: Survey): string[] {
  const twins = stacks.flatMap(({ listed, stackCode }) => {
    const twin = findTwinInSettings(file, listed, stackCode);
    return twin === undefined ? [] : [[listed.name, twin]];
  });
  // A store that the code leaves open may be given by the job, and so may an endpoint or a workspace's name.
  const placed = stacks.filter((stack) => {
    const own = stack.states.getOwn();
    const isWhole = own && !own.isGuess && Object.values(own.store).every(Boolean);
    return isWhole && !stack.spec.beforePlan && stack.spec.args.init.length === 0;
  });
  const sameClaim = groupBy(placed, (stack) =>
    JSON.stringify([
      findStateClaim(stack),
      stack.states.getOwn()?.workspaces,
      Object.entries(stack.listed.env).filter(([name]) => name.includes('ENDPOINT')),
    ]),
  );
  const shared = [...sameClaim.values()].filter((group) => group.length > 1).map(nameStacks);
  return [...shared, ...twins.filter(([name = '']) => !shared.flat().includes(name))].map(
    (names) =>
      `${codeList(names.toSorted())} use one state, and would overwrite each other. Give each its own \`workspace\` or \`backend-config\`.`,
  );
}

/** `before-plan` may write a file that git lacks. */
function findMissingFiles(tree: SourceTree, { listed, spec }: SurveyedStack): Partial<Findings> {
  if (spec.beforePlan) return {};
  const missing = listNamedFiles(listed).filter(
    (path) => !tree.index.hasFile(tree.followLinks(path).at(-1) ?? path),
  );
  const mistakes = missing.map((path) => {
    const others = tree.index.paths.filter((it) => isVarFile(it) || it.endsWith('.tfbackend'));
    const nearest =
      others.length > 0 ? ` The nearest file is ${code(findNearest(path, others))}.` : '';
    return `${code(listed.name)} needs ${code(path)}, which is missing or ignored by git.${nearest} Correct the path, which starts at the stack’s directory, or have \`before-plan\` write the file.`;
  });
  return { mistakes };
}

function findBlanks({ tree, file }: Survey): string[] {
  const roles = tree.index.under(ROLES_FOLDER).filter((path) => path.endsWith('.tf'));
  const texts = [[SETTINGS_FILE, file.text], ...roles.map((path) => [path, tree.readText(path)])];
  return texts.flatMap(([path = '', text = '']) => {
    const left = unique(text.match(/\b[A-Z_]+\b/g) ?? []).filter((word) => BLANKS.includes(word));
    return left.length > 0 ? `Fill in ${codeList(left, 10)} in ${code(path)}.` : [];
  });
}
