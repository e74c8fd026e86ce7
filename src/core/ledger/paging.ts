// A status's link has little room. So a value is compressed, and cut into as many statuses as it needs.
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { remember } from '../collections.ts';
import { sha256 } from '../digest.ts';
import { type CommitStatus, splitLink } from './statuses.ts';

/** GitHub has been seen to cut a link at 1,024 characters. */
const MAX_LINK_LENGTH = 999;

/** What the words `&page=DIGEST.NUMBER.COUNT&data=` can take. */
const PAGE_HEADER_LENGTH = 36;

/** Each page is a copy of `start`, with more in its link. */
export function cutIntoPages(value: unknown, start: CommitStatus): CommitStatus[] {
  const data = deflateRawSync(JSON.stringify(value)).toString('base64url');
  const room = MAX_LINK_LENGTH - start.link.length - PAGE_HEADER_LENGTH;
  const count = Math.ceil(data.length / room);
  const digest = digestData(data);
  return Array.from({ length: count }, (_, at) => ({
    ...start,
    link: `${start.link}&page=${digest}.${at}.${count}&data=${data.slice(at * room, (at + 1) * room)}`,
  }));
}

function digestData(data: string): string {
  return sha256(data).slice(0, 12);
}

/** Each value, with its last page. One whose job died before that was never written. `statuses` are oldest first. */
export function joinPages<Status extends CommitStatus>(
  statuses: Status[],
): { value: unknown; status: Status; runUrl: string }[] {
  const additions = new Map<string, string[]>();
  return statuses.flatMap((status) => {
    const {
      runUrl,
      values: { page = '', data },
    } = splitLink(status.link);
    if (data === undefined) return [];
    const [digest = '', at, count] = page.split('.');
    const parts = remember(additions, `${runUrl} ${digest}`, () => []);
    parts[Number(at)] = data;
    if (Number(at) + 1 !== Number(count) || digestData(parts.join('')) !== digest) return [];
    return { value: decodeData(parts.join('')), status, runUrl };
  });
}

function decodeData(data: string): unknown {
  return JSON.parse(inflateRawSync(Buffer.from(data, 'base64url')).toString());
}
