import * as core from '@actions/core';
import { HIDDEN, Secrets } from '../../core/review/secrets/secrets.ts';
import { MIN_SUBSTRING_SECRET } from '../../core/review/secrets/spellings.ts';

/** Each mask slows every later line of the job. Beyond this many, only Planseal's own hiding applies. */
const MAX_RUNNER_MASKS = 500;

/** Text in which the runner finds no command: it acts on a leading `::`, and on `##[` anywhere. */
function inert(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\n\t]/gu, '')
    .replace(/^([^\S\n]*):(?=:)/gm, '$1: ')
    .replaceAll('##[', '## [');
}

type LogOutput = Pick<
  typeof core,
  'setSecret' | 'info' | 'error' | 'warning' | 'notice' | 'startGroup' | 'endGroup' | 'group'
>;

/** The step's log and annotations, and the secrets that must stay out of them. */
export class Log {
  private readonly output: LogOutput;
  readonly secrets = new Secrets();
  private readonly masked = new Set<string>();
  private inPrivateKey = false;

  constructor(output: LogOutput = core) {
    this.output = output;
  }

  /** Hides values from here on, and asks the runner to hide them in the job's later steps. */
  hide(values: Iterable<string>): void {
    for (const value of values) {
      this.secrets.add([value]);
      // The runner has no shortest mask: a line that is only `{` would blank every brace.
      for (const line of value.split(/\r?\n/).map((it) => it.trim())) {
        if (
          line.length < MIN_SUBSTRING_SECRET ||
          this.masked.has(line) ||
          this.masked.size >= MAX_RUNNER_MASKS
        ) {
          continue;
        }
        this.masked.add(line);
        this.output.setSecret(line);
      }
    }
  }

  /** Text that is already free of secrets. */
  info(text: string): void {
    this.output.info(inert(text));
  }

  /** Lines from another program. A private key arrives a line at a time, so it is tracked here. */
  relay(lines: string[]): void {
    const shown = lines.map((line) => {
      const hidden = this.inPrivateKey;
      if (/-----BEGIN [A-Z ]*PRIVATE KEY/.test(line)) this.inPrivateKey = true;
      if (/-----END |complete after|errored after/.test(line)) this.inPrivateKey = false;
      return hidden ? HIDDEN : this.secrets.scrub(line);
    });
    if (shown.length > 0) this.info(shown.join('\n'));
  }

  annotate(
    severity: 'error' | 'warning' | 'notice',
    text: string,
    place?: core.AnnotationProperties,
  ): void {
    this.output[severity](
      inert(text),
      place && { ...place, title: place.title && inert(place.title) },
    );
  }

  warn(text: string): void {
    this.annotate('warning', text);
  }

  /** Text that is already free of secrets, folded under a title. */
  fold(title: string, text: string): void {
    this.output.startGroup(inert(title));
    this.info(text);
    this.output.endGroup();
  }

  group<T>(title: string, work: () => Promise<T>): Promise<T> {
    return this.output.group(inert(title), work);
  }
}
