// Data starts to expire, expires sooner, or more of it does.
import { asList, getChild, isEmpty, isObject, type Json } from '../../../json.ts';
import type { Setting } from '../changed-settings.ts';
import { saferHigher } from '../levels.ts';
import { readTexts } from '../risk.ts';
import { type Judgement, listMissing, listTexts, readScalar } from './meaning.ts';
import { readSwitch } from './safeguards.ts';

/** How long data is kept. Where there is none, or 0, it is kept for ever. */
const LIFETIME =
  /(^|\.)(\w*expiration_ms|delete_after\w*|selection\.count_number|\w*expiration\.(days|noncurrent_days)|delete_objects_transition\.condition\.max_age|default_(message_)?ttl(_seconds)?|condition\.(age|older_than))$/;
const SCOPE = /(^|\.)(filter|filters|prefix|prefix_match|matches_(prefix|suffix)|tag_prefixes)$/;
const DELETES = /^(\w*expiration|delete_\w+)$/;

/** Whether a rule of a lifecycle deletes, and does not only move objects to cheaper storage. */
export function deletesData(rule: Json | undefined): boolean {
  if (readTexts(rule, 'action').some((text) => /^delete$/i.test(text))) return true;
  const has = (value: Json | undefined): boolean =>
    isObject(value)
      ? Object.entries(value).some(([key, item]) =>
          DELETES.test(key) ? listTexts(item).some((it) => Number(it) > 0) : has(item),
        )
      : asList(value).some(has);
  return has(rule);
}

export function judgeExpiry({
  type,
  place,
  name,
  isNew,
  before,
  after,
  holders,
}: Setting): Judgement {
  if (isNew) return undefined;
  if (/(^|\.)(ttl\.enabled|time_to_live\w*)$/.test(place)) {
    return readSwitch(after) === true ? 'expiry' : undefined;
  }
  if (name === 'tag_status' || name === 'tag_state') {
    return /^any$/i.test(readScalar(after) ?? '') && before ? 'expiry' : undefined;
  }
  if (/^expir\w+_(date|time)$/.test(name)) {
    const [was, is] = [before, after].map((side) => Date.parse(readScalar(side) ?? ''));
    return (is ?? 0) < (was ?? 0) ? 'expiry' : undefined;
  }
  const rule = holders
    .slice(0, -1)
    .findLast(
      (it) =>
        getChild(it, 'action') ??
        getChild(it, 'actions') ??
        getChild(it, 'status') ??
        getChild(it, 'enabled'),
    );
  if (LIFETIME.test(place) && !/cloudfront|cdn|cache|backend/.test(type + place)) {
    if (place.includes('condition.') && !deletesData(rule)) return undefined;
    const [was = 0, is = 0] = [before, after].map((side) => saferHigher(side) || Infinity);
    return is < was ? 'expiry' : undefined;
  }
  if (!/lifecycle|management_policy/.test(`${type}.${place}`) || !deletesData(rule)) {
    return undefined;
  }
  if (name === 'status' || name === 'enabled') {
    return readSwitch(before) === false && readSwitch(after) ? 'expiry' : undefined;
  }
  // A rule that loses its prefix, or gets a shorter one, takes in more.
  const isWider = (lost: string): boolean =>
    listTexts(after).length === 0 || listTexts(after).some((it) => lost.startsWith(it));
  const isInner = asList(after).some(isObject);
  return SCOPE.test(place) &&
    !isInner &&
    !isEmpty(before) &&
    listMissing(before, after).some(isWider)
    ? 'expiry'
    : undefined;
}
