// What `init` has made out of a repository, before it is written as a settings file.
import type { StackPlace } from '../stacks/settings/stack-list.ts';

/** Keys of the settings file, with their values spelled out for one stack. */
export type Keys = Record<string, string | string[] | Record<string, string>>;

export interface DraftStack extends StackPlace {
  keys: Keys;
}

/** Each is a sentence or two of Markdown. */
export interface Remarks {
  /** Where the repository did not say, and `init` had to choose. */
  choices: string[];
  /** What only a person can settle. */
  tasks: string[];
}

export interface Draft extends Remarks {
  stacks: DraftStack[];
  /** The keys of each environment. Those under the empty name are for every stack. */
  environments: Map<string, Keys>;
  /** Root modules that are to be no stacks. */
  ignored: string[];
}

export function joinDrafts(...drafts: Partial<Draft>[]): Draft {
  return {
    stacks: drafts.flatMap(({ stacks = [] }) => stacks),
    environments: drafts
      .flatMap(({ environments = [] }) => [...environments])
      .reduce(
        (all, [name, keys]) => all.set(name, { ...all.get(name), ...keys }),
        new Map<string, Keys>(),
      ),
    ignored: drafts.flatMap(({ ignored = [] }) => ignored),
    choices: drafts.flatMap(({ choices = [] }) => choices),
    tasks: drafts.flatMap(({ tasks = [] }) => tasks),
  };
}

/** Words in capitals that stand where only the team knows the value. `check` names those that are left. */
export const BLANKS = [
  'ACCOUNT_ID',
  'PLAN_CLIENT_ID',
  'APPLY_CLIENT_ID',
  'TENANT_ID',
  'SUBSCRIPTION_ID',
  'PROJECT_NUMBER',
  'PROJECT_ID',
  'STATE_BUCKET',
  'STATE_ACCOUNT',
  'STATE_CONTAINER',
];
