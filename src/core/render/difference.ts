// How a plan differs from the one that it replaces. The plan job cannot open the earlier envelope,
// so each review carries digests of its redacted changes for the next one to read.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { differingKeys } from '../collections.ts';
import { shortId } from '../digest.ts';
import { parseJson } from '../json.ts';
import { code, codeList } from '../markdown.ts';
import { type ChangeDigests, shortDigest } from '../review/plan/review.ts';
import { dictionary, parseAs } from '../schema.ts';

const BLOCK = /\n<!-- planseal:changes ([\da-f]{16}) ([\w+/=]*) -->$/;
const MAX_PACKED_LENGTH = 5950;
/** More would not fit even when packed. */
const MAX_SIGNATURES = 1000;

export interface PreviousPlan {
  id: string;
  digest: string | undefined;
  /** Undefined when there were too many to keep. */
  signatures?: ChangeDigests;
}

export function changeDigestBlock(signatures: ChangeDigests): string {
  const few = Object.keys(signatures).length <= MAX_SIGNATURES;
  const packed = few
    ? Buffer.from(deflateSync(strToU8(JSON.stringify(signatures)))).toString('base64')
    : '';
  return `<!-- planseal:changes ${shortDigest(signatures)} ${packed.length <= MAX_PACKED_LENGTH ? packed : ''} -->`;
}

export function parsePreviousPlan(review: string, id: string): PreviousPlan {
  const [, digest, packed] = BLOCK.exec(`\n${review}`) ?? [];
  try {
    const text = strFromU8(inflateSync(Buffer.from(packed ?? '', 'base64')));
    return { id, digest, signatures: parseAs(dictionary(v.string()), parseJson(text)) };
  } catch {
    return { id, digest };
  }
}

export function describeDifference(
  { id, digest, signatures: before }: PreviousPlan,
  now: ChangeDigests,
): string {
  const plan = `plan ${code(shortId(id))}`;
  const caveat = 'Hidden values, and those known only after apply, were not compared.';
  if (digest === shortDigest(now)) {
    return `It replaces ${plan}, whose review read the same. ${caveat}`;
  }
  if (!before) return `**Differs from ${plan},** which it replaces. Read it afresh.`;
  const names = differingKeys(before, now);
  const parts = Object.entries({
    added: names.filter((name) => !(name in before)),
    dropped: names.filter((name) => !(name in now)),
    altered: names.filter((name) => name in before && name in now),
  }).flatMap(([how, which]) => (which.length > 0 ? `${how} ${codeList(which)}` : []));
  return `**Differs from ${plan}:** ${parts.join('; ')}. ${caveat}`;
}
