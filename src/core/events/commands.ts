// What people say to Planseal in comments, reviews and deployment approvals.
import { PLAN_ID_LENGTH, SHORT_ID_LENGTH } from '../digest.ts';
import { ownLines } from './own-words.ts';
import { splitOffFlags, type ReplanWords } from './replan-flags.ts';

export type Command =
  | { name: 'approve'; ids: string[] }
  /** `reason` is empty when none is given. */
  | { name: 'emergency'; ids: string[]; reason: string }
  | ({ name: 'replan' } & ReplanWords)
  | { name: 'apply'; stack: string | undefined };

const ID = `[\\da-f]{${SHORT_ID_LENGTH},${PLAN_ID_LENGTH}}\\b`;
const ALLOW_DESTROY = `allow-destroy +${ID}(?:,? +${ID})*`;

/** A command is a line that starts with it. */
export function parseCommands(body: string): Command[] {
  const lines = ownLines(body);
  const inCode = (line: string): boolean => line.startsWith('`');
  const parse = (line: string): Command[] => parseCommand(line.replaceAll('`', ''));
  // People copy a command with its backticks. Beside other words, though, that is how one is talked about.
  const isOnlyCommands = lines.every((line) => parse(line).length > 0 || isOnlyAllowDestroy(line));
  return lines.filter((line) => isOnlyCommands || !inCode(line)).flatMap(parse);
}

function parseCommand(line: string): Command[] {
  const [, word, rest = ''] = /^\/(approve|emergency|replan|apply)(?:\s+(.*))?$/i.exec(line) ?? [];
  const name = word?.toLowerCase();
  if (name === 'replan') return [{ name, ...splitOffFlags(rest) }];
  if (name === 'apply') return [{ name, stack: rest || undefined }];
  if (name === 'emergency') return [parseEmergency(rest)];
  if (name !== 'approve' || rest.endsWith('?')) return [];
  // Only the ids that come straight after the word are approved, not one in a remark further on.
  const [list = ''] =
    new RegExp(`^(?:(?:${ID}|and|plans?|allow-destroy)[\\s,]*)*`, 'i').exec(rest) ?? [];
  return [{ name, ids: parseIds(list) }];
}

function parseEmergency(words: string): Command {
  const [list = ''] = new RegExp(`^(?:${ID}[\\s,]*)*`, 'i').exec(words) ?? [];
  const reason = words.slice(list.length).replace(/^[\s:–—-]+/, '');
  const hasWords = /[\p{L}\p{N}]/u.test(reason.replace(new RegExp(ALLOW_DESTROY, 'gi'), ''));
  return { name: 'emergency', ids: parseIds(list), reason: hasWords ? reason : '' };
}

/** The ids of the plans that a comment asks to have applied, by approving them or by declaring an emergency. */
export function listApprovedIds(commands: Command[]): string[] {
  return commands.flatMap((command) =>
    command.name === 'approve' || command.name === 'emergency' ? command.ids : [],
  );
}

/** A name may have spaces in it, so the whole text is tried as one name, and so is each word. */
export function isForStack(command: { stack: string | undefined }, stack: string): boolean {
  const typed = command.stack ?? stack;
  return [typed, ...splitStackNames(typed)].some((name) => isNameOf(name, stack));
}

/** `/apply` takes a stack, its directory or its environment. */
export function asksToApply(command: { stack: string | undefined }, stack: NamedStack): boolean {
  return [stack.name, stack.directory, stack.environment].some(
    (name) => name !== '' && isForStack(command, name),
  );
}

export interface NamedStack {
  name: string;
  directory: string;
  environment: string;
}

export function splitStackNames(typed: string): string[] {
  return typed.split(/,?\s+/);
}

export function isNameOf(typed: string, stack: string): boolean {
  return typed === stack || typed.replace(/^\.\/(?=.)|(?<=.)\/$/g, '') === stack;
}

function parseIds(text: string): string[] {
  return text.toLowerCase().match(new RegExp(`\\b${ID}`, 'g')) ?? [];
}

export function matchesAnyId(planId: string, ids: string[]): boolean {
  return ids.some((id) => planId.startsWith(id));
}

export function approves(body: string, planId: string): boolean {
  return parseCommands(body).some(
    (command) => command.name === 'approve' && matchesAnyId(planId, command.ids),
  );
}

/** Undefined when the text declares no emergency for this plan. */
export function findEmergencyReason(body: string, planId: string): string | undefined {
  return parseCommands(body)
    .filter((command) => command.name === 'emergency')
    .find(({ ids }) => matchesAnyId(planId, ids))?.reason;
}

export function namesPlan(body: string, planId: string): boolean {
  return matchesAnyId(planId, ownLines(body).flatMap(parseIds));
}

/** Words that may lead up to `allow-destroy` without a comma. */
const LEAD_IN = `(?:(?:/approve|${ID}|and|approved|i|lgtm|ok|okay|please|so|yes|👍)\\s+)*`;
const SAID = new RegExp(`^${LEAD_IN}(?:${ALLOW_DESTROY}\\s*)+$`, 'i');
/** Any of these makes a sentence a question, a denial, a condition, or an instruction to someone else. */
const HEDGE =
  /\?|n['’]t\b|\b(not|no|never|nobody|cannot|dont|without|if|unless|until|once|when|before|after|should|would|could|might|maybe|needs?|must|type|write|say|says|said|comment|reply|post|send|use|add|example)\b/i;

function isOnlyAllowDestroy(line: string): boolean {
  return SAID.test(line.replaceAll('`', ''));
}

/** A line that ends in a colon, a comma or a hedge is a sentence that goes on in the next line. */
function joinRunOnLines(lines: string[]): string[] {
  const runsOn = (line: string): boolean =>
    /[:,]\W*$/.test(line) || HEDGE.test(/[\w'’]+$/.exec(line)?.[0] ?? '');
  return lines
    .map((line) => line + (runsOn(line) ? ' ' : '\n'))
    .join('')
    .split('\n');
}

/** `allow-destroy ID` is said when it is a clause of its own, in a sentence that does not hedge. Otherwise it is only mentioned. */
export function allowsDestroy(body: string, planId: string): boolean {
  const said = joinRunOnLines(ownLines(body))
    .flatMap((line) => line.replace(/[`*]|^- /g, '').split(/(?<=[.!?])\s+/))
    .filter((sentence) => !HEDGE.test(sentence))
    .flatMap((sentence) => sentence.split(new RegExp(`[.!;:()–—]| - |,(?! *${ID})`, 'i')))
    .filter((clause) => SAID.test(clause.replaceAll(',', ' ').replace(/ +/g, ' ').trim()))
    .flatMap((clause) => clause.match(new RegExp(ALLOW_DESTROY, 'gi')) ?? []);
  return matchesAnyId(planId, said.flatMap(parseIds));
}
