import type { Secrets } from '../secrets/secrets.ts';
import type { Change } from './changes.ts';
import type { Transcript } from './transcript.ts';

export interface ReceiptLine {
  address: string;
  /** `unfinished` was under way when the tool stopped. `half` is a replacement with one step done. */
  status: 'finished' | 'failed' | 'unfinished' | 'half' | 'not-started';
  /** The steps that were planned, or for `half` the one that was done. */
  steps: string[];
  tainted: boolean;
}

const REPORTED_STEPS = ['create', 'update', 'delete'];

/** What became of each planned change. The tool reports nothing on moves, imports and forgets. */
export function buildReceipt(
  planned: Pick<Change, 'address' | 'steps'>[],
  transcript: Transcript,
  taintedAddresses: string[],
  secrets: Secrets,
): ReceiptLine[] {
  const scrub = (address: string): string => secrets.scrubAddress(address);
  const progress = new Map(
    [...transcript.steps].map(([address, steps]) => [scrub(address), steps]),
  );
  const blamed = new Set(transcript.errors.map(({ address }) => scrub(address ?? '')));
  const tainted = new Set(taintedAddresses.map(scrub));

  return planned.flatMap((change): ReceiptLine[] => {
    const address = scrub(change.address);
    const steps = change.steps.filter((step) => REPORTED_STEPS.includes(step));
    const stages = steps.map((step) => progress.get(address)?.get(step));
    const done = steps.filter((_, index) => stages[index] === 'complete');
    const line = (status: ReceiptLine['status'], named = steps): ReceiptLine[] => [
      { address, status, steps: named, tainted: status !== 'not-started' && tainted.has(address) },
    ];
    if (steps.length === 0) return [];
    if (done.length === steps.length) return line('finished');
    if (done.length > 0) return line('half', done);
    if (stages.includes('errored') || blamed.has(address)) return line('failed');
    return line(stages.includes('start') ? 'unfinished' : 'not-started');
  });
}
