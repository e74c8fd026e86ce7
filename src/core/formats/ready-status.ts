// The commit status `planseal-ready`. It is for people and for branch protection: no plan's state depends on it.
import { clip } from '../markdown.ts';
import { type CommitStatus, type ListedStatus, MAX_DESCRIPTION } from './record.ts';

export const READY_CONTEXT = 'planseal-ready';
const PLANNING = '#planning';

export interface ReadyStatus {
  id: number;
  state: string;
  description: string;
  runUrl: string;
  /** Whether it says that its run has begun to make plans. */
  isPlanning: boolean;
}

export function encodeReadyStatus(
  { state, description }: Pick<CommitStatus, 'state' | 'description'>,
  runUrl: string,
  isPlanning: boolean,
): CommitStatus {
  return {
    context: READY_CONTEXT,
    state,
    description: clip(description.replaceAll('`', ''), MAX_DESCRIPTION),
    target_url: isPlanning ? runUrl + PLANNING : runUrl,
  };
}

export function decodeReadyStatus({
  id,
  state,
  description,
  target_url: link,
}: ListedStatus & { state: string }): ReadyStatus {
  const [runUrl = ''] = (link ?? '').split('#');
  return {
    id,
    state,
    description: description ?? '',
    runUrl,
    isPlanning: link === runUrl + PLANNING,
  };
}
