// A saved plan keeps what its data sources answered. This finds the answers that have changed since,
// where a plan made just now shows that they would alter the saved plan's changes.
import { unique } from '../../collections.ts';
import { objectKeys } from '../../json.ts';
import type { Secrets } from '../secrets/secrets.ts';
import { classifyAction } from './changes.ts';
import { findReferences, isConfigured } from './configuration.ts';
import {
  type PlanDocument,
  priorResources,
  type RawChange,
  type StateResource,
} from './document.ts';
import type { Drift } from './drift.ts';
import { changesByAddress, listTouched } from './live-resources.ts';
import {
  isEquivalent,
  isMarkedAt,
  listDifferences,
  pathsOverlap,
  valueAt,
  type ValuePath,
} from './value-paths.ts';

/** Data sources whose answers say nothing new about the world. */
const NOT_COMPARED = new Set([
  // These describe who is logged in, and the plan job has another role than the apply job.
  'aws_caller_identity',
  'aws_iam_session_context',
  'azuread_client_config',
  'azurerm_client_config',
  'google_client_config',
  'google_client_openid_userinfo',
  // These are worked out from their arguments and the job's files.
  'archive_file',
  'aws_iam_policy_document',
  'cloudinit_config',
  // `checkUpstreams` has compared the outputs that the code reads.
  'terraform_remote_state',
]);

/** A place in a data source's answer, or in a planned change. An output's address is `output.NAME`. */
interface Place {
  address: string;
  path: ValuePath;
}

export interface DataDifferences {
  /** Where the data sources now answer differently. */
  answers: Place[];
  /** Where the saved plan's changes would now come out differently. */
  changes: Place[];
}

/** Undefined when no answer differs, or no change does. */
export function findDataDifferences(
  saved: PlanDocument,
  fresh: PlanDocument,
): DataDifferences | undefined {
  const answers = listChangedAnswers(saved, fresh);
  if (answers.length === 0) return undefined;
  const changes = listAlteredChanges(saved, fresh);
  const mayMatter = changes.length > 0 || listUnknownReaders(saved, answers).length > 0;
  return mayMatter ? { answers, changes } : undefined;
}

/**
 * A token or the time of day differs in every plan, so no new plan could ever match it. `again` is a
 * second fresh plan, and only what is the same in both counts.
 */
export function findStaleAnswers(
  { saved, fresh, again }: Record<'saved' | 'fresh' | 'again', PlanDocument>,
  { answers, changes }: DataDifferences,
  { usesPlanTime, secrets }: { usesPlanTime: boolean; secrets: Secrets },
): Drift[] {
  const [answersNow, answersAgain] = [readAnswers(fresh), readAnswers(again)];
  const steady = answers.filter(({ address, path }) =>
    isEquivalent(
      valueAt(answersNow.get(address)?.values, path),
      valueAt(answersAgain.get(address)?.values, path),
    ),
  );
  const [changesNow, changesAgain] = [readChanges(fresh), readChanges(again)];
  const altered = changes.filter(({ address, path }) =>
    isEquivalent(
      valueAt(changesNow.get(address)?.after, path),
      valueAt(changesAgain.get(address)?.after, path),
    ),
  );

  // The tool's list of what feeds the changes misses `count` and a module's `for_each`. So where only
  // an answer can have altered a change, one is blamed without that list. Otherwise it has to be on it.
  const hasOtherCause = usesPlanTime || hasOtherChangedInput(saved, fresh, answers);
  const listed = (hasOtherCause ? steady : answers).filter((it) => feedsChanges(saved, it));
  const causes = listed.length > 0 || hasOtherCause ? listed : steady;

  const affected = [
    ...altered.map(({ address }) => address),
    ...listUnknownReaders(saved, steady),
  ].map((address) => secrets.scrubAddress(address));
  if (affected.length === 0) return [];
  // No review shows an answer, and it may be a secret that nothing marks. So its values are left out.
  return unique(causes.map(({ address }) => address)).map((address) => ({
    address: secrets.scrubAddress(address),
    deleted: false,
    attributes: [],
    effect: 'used',
    alters: unique(affected),
  }));
}

function feedsChanges(plan: PlanDocument, { address, path }: Place): boolean {
  return plan.relevant_attributes.some(
    ({ resource, attribute }) =>
      (address === resource || address.startsWith(`${resource}[`)) &&
      pathsOverlap(attribute ?? [], path),
  );
}

/** Whether the changes also take a value that differs for another reason, such as the job's own role. */
function hasOtherChangedInput(saved: PlanDocument, fresh: PlanDocument, answers: Place[]): boolean {
  const valuesNow = new Map(priorResources(fresh).map((it) => [it.address, it.values]));
  const compared = new Set(answers.map(({ address }) => address));
  return priorResources(saved)
    .filter(({ address }) => valuesNow.has(address) && !compared.has(address))
    .some(({ address, values }) =>
      listDifferences(values, valuesNow.get(address)).some((path) =>
        feedsChanges(saved, { address, path }),
      ),
    );
}

/** The data sources that a plan has read, and not put off until the apply. */
function readAnswers(plan: PlanDocument): Map<string, StateResource> {
  const changes = changesByAddress(plan);
  const isDeferred = (address: string): boolean =>
    changes.get(address)?.change.actions.includes('read') === true;
  return new Map(
    priorResources(plan)
      .filter(({ mode, address }) => mode === 'data' && !isDeferred(address))
      .map((it) => [it.address, it]),
  );
}

function readChanges(plan: PlanDocument): Map<string, RawChange> {
  return new Map([
    ...[...changesByAddress(plan)].map(([address, { change }]) => [address, change] as const),
    ...Object.entries(plan.output_changes).map(([name, it]) => [`output.${name}`, it] as const),
  ]);
}

function listChangedAnswers(saved: PlanDocument, fresh: PlanDocument): Place[] {
  const answersNow = readAnswers(fresh);
  return [...readAnswers(saved).values()].flatMap(({ address, type, values }) => {
    const now = answersNow.get(address);
    if (!now || NOT_COMPARED.has(type)) return [];
    const paths = listDifferences(values, now.values);
    // If its arguments differ, it was asked another question, and the cause lies in what those refer to.
    if (paths.some((path) => isConfigured(saved, address, path))) return [];
    return paths.map((path) => ({ address, path }));
  });
}

function listAlteredChanges(saved: PlanDocument, fresh: PlanDocument): Place[] {
  const changesNow = readChanges(fresh);
  const resources = [
    ...listTouched(saved),
    ...saved.resource_changes.filter((it) => classifyAction(it) === 'read'),
  ];
  const ofResources = resources.flatMap(({ address, change }) => {
    const now = changesNow.get(address);
    // The fresh plan lacks a resource that it would no longer create, and a data source that it has read.
    if (!now) return change.actions.includes('create') ? [{ address, path: [] }] : [];
    return listAlteredValues(change, now).map((path) => ({ address, path }));
  });
  const ofOutputs = Object.entries(saved.output_changes).flatMap(([name, change]) => {
    const now = fresh.output_changes[name];
    if (!now || change.actions.join() === 'no-op') return [];
    return listAlteredValues(change, now).map((path) => ({ address: `output.${name}`, path }));
  });
  return [...ofResources, ...ofOutputs];
}

/** Where two plans set different values. What both leave as they found it is no part of a change. */
function listAlteredValues(saved: RawChange, fresh: RawChange): ValuePath[] {
  return listDifferences(saved.after, fresh.after).filter((path) => {
    const isKnown = ({ after, after_unknown: unknown }: RawChange): boolean =>
      (valueAt(after, path) ?? null) !== null || !isMarkedAt(unknown, path);
    const isSet = ({ before, after }: RawChange): boolean =>
      !isEquivalent(valueAt(before, path), valueAt(after, path));
    return isKnown(saved) && isKnown(fresh) && (isSet(saved) || isSet(fresh));
  });
}

/** A value that is unknown until the apply cannot be compared. These resources have one that refers to an answer. */
function listUnknownReaders(saved: PlanDocument, answers: Place[]): string[] {
  const names = new Set(answers.map(({ address, path }) => [address, path[0]].join('.')));
  return listTouched(saved)
    .filter(({ address, change: { after_unknown: unknown } }) =>
      objectKeys(unknown)
        .filter((attribute) => valueAt(unknown, [attribute]) === true)
        .flatMap((attribute) => findReferences(saved, address, attribute))
        .some((reference) => names.has(reference)),
    )
    .map(({ address }) => address);
}
