// The gate decides whether a plan may be applied. It has four stages, because each needs evidence
// that is costly, or unsafe, to gather before the one before has passed:
//
//   1. record.ts       What the commit statuses say
//   2. envelope.ts     What was sealed, against this checkout, GitHub and the approvals
//   3. after-init.ts   What only the tool can tell. The checkout's code first runs here
//   4. after-start.ts  What happened while this job was busy with stage 3
//
// Every stage is pure: the apply command gathers the facts and hands them in. Terraform's own check,
// that the state has not moved, comes after all four.
import type { Refusal } from './refusal.ts';

export interface Refused {
  kind: 'refused';
  refusal: Refusal;
}

export interface AlreadyApplied {
  kind: 'already-applied';
}

/** A stage's answer. A pass carries what the stage has established for the next one. */
export type Verdict<Established = unknown> = ({ kind: 'pass' } & Established) | Refused;

/** One condition of the gate. It returns undefined when the condition holds. */
export type Check<Facts> = (facts: Facts) => Refusal | undefined;

export function refuse(refusal: Refusal): Refused {
  return { kind: 'refused', refusal };
}

export function firstRefusal<Facts>(checks: Check<Facts>[], facts: Facts): Refusal | undefined {
  for (const check of checks) {
    const refusal = check(facts);
    if (refusal) return refusal;
  }
  return undefined;
}
