// Runs every rule over a plan, and redacts what they find.
import { groupBy, unique } from '../../collections.ts';
import { asList, getChild, isObject, isSame, marksAny, objectKeys } from '../../json.ts';
import { classifyAction } from '../plan/changes.ts';
import { findExpressions, findReferences } from '../plan/configuration.ts';
import type { Redaction } from '../plan/diff.ts';
import type { PlanDocument, ResourceChange } from '../plan/document.ts';
import { splitInstance } from '../plan/instances.ts';
import { findAzapiRisks } from './azapi.ts';
import { createLossTest, findLostGuard } from './guards.ts';
import { findOpenedPorts } from './internet.ts';
import { comparePolicies, findLockouts } from './policies.ts';
import { redactFinding } from './redact.ts';
import {
  fillUnknown,
  type Risk,
  type RiskFinding,
  type Transition,
  UNKNOWN_VALUE,
  unreviewable,
} from './risk.ts';
import { findGrantedRoles } from './roles.ts';
import { findRestarts, findWeakenedSettings } from './settings.ts';
import { findStatements, readPolicyDocument } from './statements.ts';

/** These hold only the user's own values, whatever those are named. */
const HAS_NO_EFFECT = /^(terraform_data$|(null|local|random|time)_)/;
const HOLDS_POLICY = /^((\w+_)?polic(y|ies)(_document)?)$/;
/** These policies only limit what other policies grant, so allowing everything is their starting point. */
const ONLY_LIMITS = /^aws_(vpc_endpoint(_policy)?|organizations_policy)$/;

export function findRisks(document: PlanDocument, redaction: Redaction): Risk[] {
  const resources = document.resource_changes.filter(
    ({ mode, type, deposed }) =>
      mode === 'managed' && deposed === undefined && !HAS_NO_EFFECT.test(type),
  );
  const leavesUnguarded = createLossTest(resources);
  const deferred = document.resource_changes.filter(
    ({ mode, type }) => mode === 'data' && type === 'aws_iam_policy_document',
  );
  const deferredByName = groupBy(deferred, ({ address }) => splitInstance(address)[0]);

  return resources.flatMap((resource) => {
    const findSource = (attribute: string): ResourceChange | undefined =>
      findPolicyDocument(
        resource,
        findReferences(document, resource.address, attribute),
        deferredByName,
      );
    const risks = judgeResource(resource, leavesUnguarded, findSource)
      .filter(
        (finding) => finding.change.kind !== 'unknown' || isSetByCode(document, resource, finding),
      )
      .map((finding) => redactFinding(resource, finding, redaction));
    return [
      ...groupBy(risks, (risk) => JSON.stringify({ ...risk, isRecent: undefined })).values(),
    ].map(([first]) => first);
  });
}

type FindSource = (attribute: string) => ResourceChange | undefined;

function judgeResource(
  resource: ResourceChange,
  leavesUnguarded: (resource: ResourceChange) => boolean,
  findSource: FindSource,
): RiskFinding[] {
  const { type, change } = resource;
  const action = classifyAction(resource);
  const before = change.before ?? undefined;

  if (action === 'delete') {
    const transition = { type, before, after: undefined };
    const isPolicy = /^aws_(?!iam_policy$)\w+_policy$/.test(type);
    const findings = [
      ...findLostGuard(transition),
      ...(isPolicy ? findWiderPolicies(transition, findSource) : []),
    ];
    return findings.length > 0 && leavesUnguarded(resource) ? findings : [];
  }
  if (action !== 'create' && action !== 'update' && action !== 'replace') return [];

  const transition = { type, before, after: fillUnknown(change.after, change.after_unknown) };
  return [
    ...findOpenedPorts(transition),
    ...(action === 'update' ? findRestarts(transition) : []),
    ...findWeakenedSettings(transition),
    ...findWiderPolicies(transition, findSource),
    ...findGrantedRoles(transition),
    ...findAzapiRisks(transition),
  ];
}

function findWiderPolicies(
  { type, before, after }: Transition,
  findSource: FindSource,
): RiskFinding[] {
  if (!type.startsWith('aws_') || (before === undefined && ONLY_LIMITS.test(type))) return [];
  const attributes = objectKeys(after ?? before).filter(
    (name) => HOLDS_POLICY.test(name) || name === 'content',
  );

  return attributes.flatMap((attribute) => {
    const [was, is] = [getChild(before, attribute), getChild(after, attribute)];
    if (isSame(was, is)) return [];
    const [path, earlier, known] = [[attribute], findStatements(was), findStatements(is)];
    const isUnknown =
      is === UNKNOWN_VALUE ||
      asList(is).some((block) => getChild(block, 'policy') === UNKNOWN_VALUE);
    if (!isUnknown) {
      const lockouts = before === undefined ? [] : findLockouts(path, earlier, known);
      return [...comparePolicies(path, earlier, known), ...lockouts];
    }

    // A policy document that is read during the apply still has its statements in the plan.
    const source = findSource(attribute)?.change;
    const foreseen = readPolicyDocument(fillUnknown(source?.after, source?.after_unknown));
    // Without all the statements, one that seems to be gone may not be.
    const hasAll =
      source !== undefined &&
      !['source_policy_documents', 'override_policy_documents'].some((key) =>
        marksAny(getChild(source.after_unknown, key)),
      );
    const findings = comparePolicies(path, earlier, [...known, ...foreseen])
      .filter(({ change }) => hasAll || change.kind === 'gains')
      .map((finding): RiskFinding =>
        marksAny(source?.after_sensitive) ? { ...finding, change: { kind: 'withheld' } } : finding,
      );
    const isPolicy = earlier.length > 0 || source !== undefined || attribute === 'policy';
    return before !== undefined && isPolicy ? [...findings, unreviewable(path)] : findings;
  });
}

/** The one deferred document that the references lead to. Of several instances, that is the one with the resource's own key. */
function findPolicyDocument(
  { address }: ResourceChange,
  references: string[],
  deferred: Map<string, ResourceChange[]>,
): ResourceChange | undefined {
  const candidates = unique(references.flatMap((reference) => deferred.get(reference) ?? []));
  const narrowed = [
    candidates,
    candidates.filter((it) => references.includes(it.address)),
    candidates.filter((it) => splitInstance(it.address)[1] === splitInstance(address)[1]),
  ];
  return narrowed.find(({ length }) => length === 1)?.[0];
}

/**
 * A provider calls an attribute unknown when it will fill it in itself, as it does for much of a
 * replaced resource. That is no doing of the code's.
 */
function isSetByCode(
  document: PlanDocument,
  resource: ResourceChange,
  { path: [attribute = ''] }: RiskFinding,
): boolean {
  const expressions = findExpressions(document, resource.address);
  if (getChild(expressions, attribute) !== undefined) return true;
  // The plan's configuration leaves dynamic blocks out, so a block that is partly known may be one.
  if (getChild(resource.change.after_unknown, attribute) !== true) {
    return classifyAction(resource) === 'update';
  }
  const mayBeDynamic = asList(getChild(resource.change.before, attribute)).some(isObject);
  return classifyAction(resource) === 'update' && (expressions === undefined || mayBeDynamic);
}
