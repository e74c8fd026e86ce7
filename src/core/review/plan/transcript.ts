import * as v from 'valibot';
import { parseJson } from '../../json.ts';
import { anyJson, dictionary, parseAs } from '../../schema.ts';

export interface Diagnostic {
  severity: 'error' | 'warning';
  summary: string;
  detail: string;
  address?: string;
  /** Relative to the directory that the tool ran in. */
  file?: string;
  line?: number;
  endLine?: number;
}

export type Engine = 'terraform' | 'tofu';

export interface ToolVersion {
  engine: Engine;
  version: string;
}

const position = v.object({ line: v.number() });

const message = v.object({
  '@message': v.optional(v.string(), ''),
  type: v.optional(v.string()),
  terraform: v.optional(v.string()),
  tofu: v.optional(v.string()),
  changes: v.optional(v.object({ operation: v.optional(v.string()) })),
  hook: v.optional(
    v.object({
      resource: v.optional(v.object({ addr: v.string() })),
      action: v.optional(v.unknown()),
    }),
  ),
  outputs: v.optional(dictionary(v.object({ sensitive: v.boolean(), value: anyJson }))),
  // The snippet is not read: it quotes var files, and the values of variables.
  diagnostic: v.optional(
    v.object({
      severity: v.string(),
      summary: v.string(),
      detail: v.optional(v.string(), ''),
      address: v.optional(v.string()),
      range: v.nullish(v.object({ filename: v.string(), start: position, end: position })),
    }),
  ),
});

type Stage = 'start' | 'complete' | 'errored';

const STAGES = new Map<string, Stage>([
  ['apply_start', 'start'],
  ['apply_complete', 'complete'],
  ['apply_errored', 'errored'],
]);

/** What a `plan -json` or `apply -json` run has said so far. Its text is not yet scrubbed. */
export class Transcript {
  tool: ToolVersion | undefined;
  outputs: NonNullable<v.InferOutput<typeof message>['outputs']> = {};
  readonly diagnostics: Diagnostic[] = [];
  /** For each address, how far each of its steps (create, delete, …) has come. */
  readonly steps = new Map<string, Map<string, Stage>>();
  /** Whether the tool began anything with side effects. */
  acted = false;
  /** Whether the tool printed its closing summary, which a failed apply never does. */
  concluded = false;

  get errors(): Diagnostic[] {
    return onlyErrors(this.diagnostics);
  }

  /** Takes in a line, and returns the progress to show for it. Diagnostics wait for the end. */
  read(line: string): string[] {
    // A Terragrunt hook can print without a final newline, which leaves its words in front of the message.
    const start = line.indexOf('{"@level"');
    const stray = start < 0 ? line : line.slice(0, start);
    // Stray JSON could be a plan or a state, so it is never shown.
    const shown = stray.trim() === '' || stray.startsWith('{"') ? [] : [stray];
    const text = this.take(parseAs(message, parseJson(line.slice(Math.max(start, 0)))));
    return text ? [...shown, text] : shown;
  }

  private take(parsed: v.InferOutput<typeof message> | undefined): string | undefined {
    if (!parsed) return undefined;
    const { type = '', hook, diagnostic, ...rest } = parsed;
    if (diagnostic) {
      const { severity, range, ...text } = diagnostic;
      const place = range && {
        file: range.filename,
        line: range.start.line,
        endLine: range.end.line,
      };
      this.diagnostics.push({
        severity: severity === 'error' ? 'error' : 'warning',
        ...text,
        ...place,
      });
      return undefined;
    }
    if (type === 'version') {
      this.tool = {
        engine: rest.tofu ? 'tofu' : 'terraform',
        version: rest.tofu ?? rest.terraform ?? '',
      };
    }
    if (type === 'outputs') this.outputs = rest.outputs ?? {};
    if (type === 'change_summary') this.concluded = rest.changes?.operation !== 'plan';
    if (type === 'action_start' || type === 'provision_start') this.acted = true;

    const stage = STAGES.get(type);
    if (stage && hook?.resource && typeof hook.action === 'string' && hook.action !== 'read') {
      this.acted = true;
      const steps = this.steps.get(hook.resource.addr) ?? new Map<string, Stage>();
      this.steps.set(hook.resource.addr, steps.set(hook.action, stage));
    }
    // Progress lines end with `[id=…]`. An id can be a secret that nothing has marked yet, so that is cut off.
    return hook
      ? rest['@message'].replace(/(?<=\.\.\.|after \w+) \[\w+=[^]*\]$/, '')
      : rest['@message'];
  }
}

export function onlyErrors(diagnostics: Diagnostic[]): Diagnostic[] {
  return diagnostics.filter(({ severity }) => severity === 'error');
}

/** The diagnostics in a command's plain output, without the source lines that they quote. */
export function diagnosticsInText(text: string): Diagnostic[] {
  const parts = text
    .replace(/^[│╷╵] ?/gm, '')
    .split(/^(Error|Warning): /m)
    .slice(1);
  const diagnostics: Diagnostic[] = [];
  for (let at = 0; at < parts.length; at += 2) {
    const [summary = '', ...lines] = (parts[at + 1] ?? '').split(/\r?\n/);
    const body = lines.join('\n');
    const [snippet = '', file, line] =
      /^ {2}on (.+?) line (\d+)[,:][^\n]*(?:\n[^\n]+)*/m.exec(body) ?? [];
    diagnostics.push({
      severity: parts[at] === 'Error' ? 'error' : 'warning',
      summary,
      detail: body.replace(snippet, '').trim(),
      ...(file === undefined ? {} : { file, line: Number(line) }),
    });
  }
  return diagnostics;
}

/** Whether the version is 1.`minor` or later. */
export function isAtLeast({ version }: ToolVersion, minor: number): boolean {
  const [major = 0, actual = 0] = version.split('.').map(Number);
  return major > 1 || (major === 1 && actual >= minor);
}
