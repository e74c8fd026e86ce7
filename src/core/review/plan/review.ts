import { groupBy, unique } from '../../collections.ts';
import type { Counts } from '../../counts.ts';
import { compactDigest } from '../../digest.ts';
import { findRisks } from '../risks/find.ts';
import type { Risk } from '../risks/risk.ts';
import { type Change, countChanges, describeChanges } from './changes.ts';
import { type AttributeChange, diffAttributes, type Redaction } from './diff.ts';
import type { PlanDocument } from './document.ts';
import { describeDrift, type Drift } from './drift.ts';
import { findRenames, type Rename } from './renames.ts';

export interface Invocation {
  address: string;
  trigger?: { address: string; event: string };
  attributes: AttributeChange[];
}

/** All that a reviewer may see of a plan. Nothing in it is secret. */
export interface Review {
  changes: Change[];
  counts: Counts;
  risks: Risk[];
  outputs: { name: string; action: string; attributes: AttributeChange[] }[];
  invocations: Invocation[];
  drift: Drift[];
  renames: Rename[];
  failedChecks: { address: string; messages: string[] }[];
}

export function buildReview(document: PlanDocument, redaction: Redaction): Review {
  const { secrets } = redaction;
  const changes = describeChanges(document, redaction);
  return {
    changes,
    counts: countChanges(changes),
    risks: findRisks(document, redaction),
    outputs: Object.entries(document.output_changes)
      .filter(([, { actions }]) => actions.join() !== 'no-op')
      .map(([name, { actions, ...change }]) => {
        // Each part goes under the output's name, so that the name is judged like an attribute's.
        const parts = Object.entries(change).map(
          ([part, value]) => [part, { [name]: value }] as const,
        );
        return {
          name,
          action: actions.join(),
          attributes: diffAttributes(Object.fromEntries(parts), redaction),
        };
      }),
    invocations: document.action_invocations.map(
      ({ lifecycle_action_trigger: trigger, ...it }) => ({
        address: secrets.scrubAddress(it.address),
        trigger: trigger && {
          address: secrets.scrubAddress(trigger.triggering_resource_address),
          event: trigger.action_trigger_event,
        },
        attributes: diffAttributes(
          {
            after: it.config_values,
            after_sensitive: it.config_sensitive,
            after_unknown: it.config_unknown,
          },
          redaction,
        ),
      }),
    ),
    drift: describeDrift(
      document,
      redaction,
      findRisks({ ...document, resource_changes: document.resource_drift }, redaction),
    ),
    // A block with a hidden key could not be pasted.
    renames: findRenames(document).filter(({ from, to }) =>
      [from, to].every((it) => secrets.scrubAddress(it) === it),
    ),
    failedChecks: document.checks
      .filter(({ status }) => status === 'fail' || status === 'error')
      .map(({ address, instances }) => ({
        address: address.to_display,
        messages: unique(
          instances.flatMap(({ problems }) =>
            problems.map(({ message }) => secrets.scrub(message)),
          ),
        ),
      })),
  };
}

/** Drift that the plan acts on, or that is dangerous. The rest is in attributes that nothing uses. */
export function significantDrift({ drift }: Review): Drift[] {
  return drift.filter(({ effect, risks }) => effect !== 'none' || risks !== undefined);
}

/** For each thing that a plan changes, a digest of the change as the reviewer sees it. */
export type ChangeDigests = Record<string, string>;

export function digestEachChange({ changes, outputs, invocations, drift }: Review): ChangeDigests {
  type Named = [name: string, change: object];
  const entries: Named[] = [
    ...changes.map((it): Named => [
      it.deposed ? `${it.address} (deposed ${it.deposed})` : it.address,
      it,
    ]),
    ...outputs.map((it): Named => [`output.${it.name}`, it]),
    ...invocations.map((it): Named => [it.address, it]),
    // A refresh-only plan has no changes but the drift that it records.
    ...(changes.length === 0 ? drift : []).map((it): Named => [it.address, it]),
  ];
  const signatures: ChangeDigests = {};
  // Hidden keys can give several resources one name.
  groupBy(entries, (entry) => entry[0]).forEach((same, name) => {
    signatures[name] = shortDigest(same);
  });
  return signatures;
}

/** 64 bits: enough to notice that changes differ, and no proof that they are the same. */
export function shortDigest(value: object): string {
  return compactDigest(JSON.stringify(value)).slice(0, 16);
}
