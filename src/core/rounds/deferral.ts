// A pull request can add an output together with a stack that reads it. That stack cannot be planned
// until the output exists, and nothing is wrong with it. This tells that failure from every other.
import { getChild, isObject } from '../json.ts';
import { type PlanDocument, priorResources } from '../review/plan/document.ts';
import { findError, findMissingDependencyOutputs } from '../review/plan/ending.ts';
import { splitInstance } from '../review/plan/instances.ts';
import { withoutKeys } from '../review/plan/provisioners.ts';
import type { Diagnostic } from '../review/plan/transcript.ts';
import type { OutputRead } from '../stacks/upstreams.ts';

export interface Deferral {
  upstream: string;
  /** Empty when a data source has failed instead. */
  outputs: string[];
}

/** One place where the stack reads an upstream of this pull request that is not settled. */
export interface AwaitedRead extends OutputRead {
  upstream: string;
  /** The outputs that the upstream's code declares, and those that its state has. */
  declared: string[];
  present: string[];
}

/** `sourceText` gives the lines of code that an error points to. */
export function decideDeferral(
  errors: Diagnostic[],
  reads: AwaitedRead[],
  sourceText: (error: Diagnostic) => string,
): Deferral | undefined {
  const lacking = reads
    .map((read) => ({
      ...read,
      absent: read.declared.filter(
        (name) => !read.present.includes(name) && (read.outputs?.includes(name) ?? true),
      ),
    }))
    .filter(({ absent }) => absent.length > 0);
  const absent = lacking.flatMap((read) => read.absent);

  const isExplained = (error: Diagnostic): boolean => {
    if (findError([error], 'no-remote-state')) {
      return lacking.some(({ source }) => isAboutRemoteState(error, source));
    }
    if (findError([error], 'missing-key')) {
      // An error about an attribute names it. One about an index does not.
      const text = error.detail.includes('"') ? error.detail : sourceText(error);
      return absent.some((name) => text.includes(`"${name}"`));
    }
    return findMissingDependencyOutputs(error)?.every((name) => absent.includes(name)) ?? false;
  };
  const [first] = lacking;
  return first && errors.every(isExplained)
    ? { upstream: first.upstream, outputs: first.absent }
    : undefined;
}

/** The outputs that a failed plan got from a data source. Undefined when it never read it. */
export function listOutputsSeen(
  source: string,
  errors: Diagnostic[],
  partialPlan: PlanDocument | undefined,
): string[] | undefined {
  if (
    errors.some(
      (error) => findError([error], 'no-remote-state') && isAboutRemoteState(error, source),
    )
  ) {
    return [];
  }
  const read = (partialPlan ? priorResources(partialPlan) : []).find(
    ({ type, name }) => type === 'terraform_remote_state' && name === source,
  );
  const outputs = getChild(read?.values, 'outputs');
  return isObject(outputs) ? Object.keys(outputs) : undefined;
}

/** OpenTofu gives the address in the summary of a second error. */
function isAboutRemoteState({ address, summary }: Diagnostic, source: string): boolean {
  const [resource] = splitInstance(address ?? summary.split(': ')[0] ?? '');
  return resource.endsWith(`data.terraform_remote_state.${source}`);
}

/** A data source may look up what an upstream is about to make, and the code does not show that. `upstream` is one that `after` names, and that has changes to apply. */
export function decideDataDeferral(
  errors: Diagnostic[],
  upstream: string | undefined,
): Deferral | undefined {
  const isInData = ({ address = '' }: Diagnostic): boolean =>
    /^(module\.[^.]+\.)*data\./.test(withoutKeys(address));
  return upstream !== undefined && errors.length > 0 && errors.every(isInData)
    ? { upstream, outputs: [] }
    : undefined;
}
