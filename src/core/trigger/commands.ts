// What people say to Planseal in comments, reviews and deployment approvals.
import { SHORT_ID_LENGTH } from '../digest.ts';

export type Command =
  | { name: 'approve'; ids: string[] }
  | { name: 'replan'; stack: string | undefined }
  | { name: 'apply'; stack: string | undefined };

const ID = `[\\da-f]{${SHORT_ID_LENGTH},64}\\b`;

/** The writer's own lines: not quotes, code blocks or hidden text, and none of Planseal's. */
function spokenLines(body: string): string[] {
  if (body.startsWith('<!-- planseal')) return [];
  return body
    .replace(/<!--[^]*?(-->|$)/g, '')
    .replace(/(?<=^|\n)[ \t]*(```|~~~)[^]*?(\n[ \t]*\1|$)/g, '')
    .split(/\r?\n/)
    .map((line) => line.replaceAll('`', '').trim())
    .filter((line) => !line.startsWith('>'));
}

/** A command is a line that starts with it. */
export function parseCommands(body: string): Command[] {
  return spokenLines(body).flatMap((line): Command[] => {
    const [, word, rest = ''] = /^\/(approve|replan|apply)(?:\s+(.*))?$/i.exec(line) ?? [];
    const name = word?.toLowerCase();
    if (name === 'approve') return [{ name, ids: parseIds(rest) }];
    return name === 'replan' || name === 'apply' ? [{ name, stack: rest || undefined }] : [];
  });
}

export function isForStack(command: { stack: string | undefined }, stack: string): boolean {
  const typed = command.stack ?? stack;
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

export function namesPlan(body: string, planId: string): boolean {
  return matchesAnyId(planId, spokenLines(body).flatMap(parseIds));
}

export function allowsDestroy(body: string, planId: string): boolean {
  const phrases = spokenLines(body)
    .join('\n')
    .match(new RegExp(`(?<![\\w-])allow-destroy[ \\t]+${ID}`, 'gi'));
  return matchesAnyId(planId, (phrases ?? []).flatMap(parseIds));
}
