import { split } from 'shlex';
import type { Environment } from '../../environment.ts';
import { code, codeChoices } from '../../markdown.ts';
import { cleanGlob } from '../paths.ts';
import { type Setting, SETTINGS_FILE } from './settings-file.ts';

const SECONDS = { s: 1, m: 60, h: 3600, d: 86_400 };

/** Reads inputs as people type them, and gathers every complaint so that all are reported at once. */
export class Inputs {
  readonly problems: string[] = [];
  private readonly environment: Environment;
  private readonly fromFile: Partial<Record<string, Setting>>;

  /** `fromFile` has what the settings file says. The step's own input wins over that. */
  constructor(environment: Environment, fromFile: Record<string, Setting> = {}) {
    this.environment = environment;
    this.fromFile = fromFile;
  }

  complain(name: string, problem: string): void {
    const line = this.ownText(name) === undefined ? this.fromFile[name]?.line : undefined;
    const where = line ? `, from line ${line} of ${code(SETTINGS_FILE)},` : '';
    this.problems.push(`${code(name)}${where} ${problem}.`);
  }

  text(name: string): string | undefined {
    return this.ownText(name) ?? (this.fromFile[name]?.text.trim() || undefined);
  }

  /** The step's own input, whatever the settings file says. */
  ownText(name: string): string | undefined {
    return this.environment[`INPUT_${name.toUpperCase()}`]?.trim() || undefined;
  }

  list(name: string): string[] {
    const lines = (this.text(name) ?? '').split(/\r\n?|\n/);
    return lines.map((line) => line.trim()).filter(Boolean);
  }

  /** Globs from the repository's root. */
  globs(name: string): string[] {
    return this.list(name).flatMap((glob) => {
      const clean = cleanGlob(glob);
      // A list that is written on one line would be one glob, which matches nothing.
      if (/,\s/.test(glob.replace(/\{.*\}/, ''))) {
        this.complain(name, `takes one glob a line, without commas between, not ${code(glob)}`);
        return [];
      }
      if (!/^!?\.\.(\/|$)|^!$/.test(clean)) return clean;
      this.complain(name, `takes globs from the repository’s root, not ${code(glob)}`);
      return [];
    });
  }

  keyword<T extends string>(name: string, choices: readonly T[]): T | undefined {
    if (this.text(name) === undefined) return undefined;
    return this.parsed(name, `one of ${codeChoices(choices)}`, (text) =>
      choices.find((choice) => choice === text.toLowerCase()),
    );
  }

  boolean(name: string): boolean {
    return this.keyword(name, ['true', 'false']) === 'true';
  }

  /** Undefined stands for `auto`. */
  booleanOrAuto(name: string): boolean | undefined {
    const choice = this.keyword(name, ['auto', 'true', 'false']) ?? 'auto';
    return choice === 'auto' ? undefined : choice === 'true';
  }

  integer(name: string, least: number, most: number): number | undefined {
    return this.parsed(name, `a whole number from ${least} to ${most}`, (text) =>
      /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most
        ? Number(text)
        : undefined,
    );
  }

  /** In seconds. */
  duration(name: string): number | undefined {
    return this.parsed(name, 'a duration such as `90s`, `30m` or `12h`', (text) => {
      const compact = text.toLowerCase().replaceAll(' ', '');
      if (!/^(0|(\d{1,7}[smhd])+)$/.test(compact)) return undefined;
      const parts = [...compact.matchAll(/(\d+)([smhd])/g)];
      return parts.reduce(
        (sum, [, count, unit]) => sum + Number(count) * SECONDS[unit as keyof typeof SECONDS],
        0,
      );
    });
  }

  /** Words quoted as in a shell. Nothing is expanded. */
  words(name: string, text = this.text(name)): string[] {
    try {
      return split((text ?? '').replace(/\\\r?\n/g, ' '));
    } catch {
      this.complain(name, 'has a quote that is not closed. Quote its words as in a shell');
      return [];
    }
  }

  /** Undefined when the input is left out, or when `parse` rejects it, which adds a complaint. */
  parsed<T>(name: string, accepts: string, parse: (text: string) => T | undefined): T | undefined {
    const text = this.text(name);
    const value = text === undefined ? undefined : parse(text);
    if (text !== undefined && value === undefined) {
      this.complain(name, `takes ${accepts}, not ${code(text)}`);
    }
    return value;
  }
}
