import { getChild, type Json, marksAny } from '../../json.ts';
import { clip } from '../../markdown.ts';
import type { Redaction } from '../plan/diff.ts';
import type { ResourceChange } from '../plan/document.ts';
import { HIDDEN, type Secrets } from '../secrets/secrets.ts';
import type { Risk, RiskChange, RiskFinding } from './risk.ts';

/** A longer value is cut. */
const MAX_QUOTED_LENGTH = 120;

/** A finding whose values may not be shown keeps its attribute and its kind. */
export function redactFinding(
  { address, change: raw }: ResourceChange,
  { path, quotes = [path], kind, change, isRecent }: RiskFinding,
  { secrets, showValues }: Redaction,
): Risk {
  const isMarked = quotes.some(
    (names) => marksPath(raw.before_sensitive, names) || marksPath(raw.after_sensitive, names),
  );
  // An unmarked copy of a secret policy would not be recognised in pieces.
  const isSecretCopy = [raw.before, raw.after].some((side) => {
    const text = getChild(side, path[0] ?? '');
    return typeof text === 'string' && secrets.scrub(text) === HIDDEN;
  });
  const quotesValues = change.kind !== 'unknown' && change.kind !== 'destroyed';
  const isWithheld = quotesValues && (!showValues || isMarked || isSecretCopy);
  return {
    address: secrets.scrubAddress(address),
    attribute: path.map((name) => secrets.scrub(name)).join('.'),
    kind,
    change: isWithheld ? { kind: 'withheld' } : scrubChange(change, secrets),
    ...(isRecent && { isRecent }),
  };
}

/** Whether anything at, above or below the path is marked, in any element of the lists on the way. */
function marksPath(marks: Json | undefined, [name, ...rest]: string[]): boolean {
  if (name === undefined || marks === true) return marksAny(marks);
  if (Array.isArray(marks)) return marks.some((item) => marksPath(item, [name, ...rest]));
  return marksPath(getChild(marks, name) ?? false, rest);
}

function scrubChange(change: RiskChange, secrets: Secrets): RiskChange {
  const show = (text: string): string => clip(secrets.scrub(text), MAX_QUOTED_LENGTH);
  switch (change.kind) {
    case 'values': {
      const { ports, setting, before, after } = change;
      return {
        ...change,
        ports: ports && show(ports),
        setting: setting && show(setting),
        before: before && show(before),
        after: after && show(after),
      };
    }
    case 'gains': {
      const { what, on, to, as } = change;
      return {
        ...change,
        what: show(what),
        on: on && show(on),
        to: to && show(to),
        as: as && show(as),
      };
    }
    case 'loses':
    case 'drops':
    case 'denies':
      return { ...change, what: show(change.what) };
    default:
      return change;
  }
}
