// The one result of a step that has worked on several stacks in turn.
import { sumCounts } from '../counts.ts';
import { blocks, code, counted, tableHead, tableRow } from '../markdown.ts';
import { type Outputs, RED_OUTCOMES, type Result } from '../outcome.ts';
import { stackHeading } from './review.ts';
import { redStatus } from './status.ts';

export interface StackResult {
  stack: string;
  result: Result;
}

/** From the worst to the one that says least. */
const OUTCOMES = [
  'failed',
  'refused',
  'stale',
  'drifted',
  'pending',
  'applied',
  'planned',
  'deferred',
  'already-applied',
  'no-changes',
  'in-sync',
  'skipped',
];
/** GitHub drops a step's summary whole when it has more than 1 MiB. */
const MAX_SUMMARY_BYTES = 1024 * 1024 - 1000;

function getOutcome(result: Result): string {
  return result.kind === 'green' ? result.outcome : RED_OUTCOMES[result.message.reason];
}

/** The outcome is the worst, and the counts are sums. An output that is about one plan is not set. */
export function combineResults(results: [StackResult, ...StackResult[]], runUrl: string): Result {
  const rank = ({ result }: StackResult): number => OUTCOMES.indexOf(getOutcome(result));
  const { result: worst } = results.reduce((a, b) => (rank(b) < rank(a) ? b : a));
  const all = results.map(({ result }) => result.outputs ?? {});
  const sum = (values: (number | undefined)[]): number | undefined =>
    values.some((it) => it !== undefined) ? values.reduce((a = 0, b = 0) => a + b) : undefined;
  const counts = all.flatMap((it) => it.counts ?? []);
  const outputs: Outputs = {
    hasChanges: all.some(({ hasChanges }) => hasChanges),
    counts: counts.length > 0 ? sumCounts(counts) : undefined,
    drifted: sum(all.map(({ drifted }) => drifted)),
    risks: sum(all.map(({ risks }) => risks)),
  };
  return { ...worst, outputs, jobSummary: renderJobSummary(results, runUrl) };
}

/** Red stacks get their room first. */
function renderJobSummary(results: StackResult[], runUrl: string): string {
  const rows = results.map(({ stack, result }) =>
    tableRow(
      code(stack),
      getOutcome(result) + (result.kind === 'red' ? `: ${code(result.message.reason)}` : ''),
    ),
  );
  const table = [tableHead('Stack', 'Outcome'), ...rows].join('\n');
  const pages = results
    .toSorted((a, b) => Number(b.result.kind === 'red') - Number(a.result.kind === 'red'))
    .flatMap(({ stack, result }) =>
      result.kind === 'red'
        ? (result.jobSummary ??
          blocks(
            stackHeading(stack, result.message.reason),
            redStatus(result.message, undefined, runUrl),
          ))
        : (result.jobSummary ?? []),
    );

  let room = MAX_SUMMARY_BYTES - Buffer.byteLength(table);
  const fitting = pages.filter((page) => {
    const size = Buffer.byteLength(page) + 2;
    if (size > room) return false;
    room -= size;
    return true;
  });
  const left = pages.length - fitting.length;
  return blocks(
    table,
    ...fitting,
    left > 0 &&
      `_Left out for size: ${counted(left, 'stack')}. Raise \`max-jobs\` to see every review here._`,
  );
}
