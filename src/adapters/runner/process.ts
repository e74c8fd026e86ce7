import { spawn } from 'node:child_process';
import { closeSync, existsSync, openSync, readSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { StringDecoder } from 'node:string_decoder';
import { setTimeout as sleep } from 'node:timers/promises';
import { code } from '../../core/markdown.ts';
import { Failure } from '../../core/outcome.ts';
import { CANCELLED } from '../../core/render/tool-errors.ts';
import type { Exit } from '../../core/review/plan/ending.ts';
import { readText } from './machine.ts';

export interface Program {
  file: string;
  args: string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** Interrupt its whole process group. Terragrunt passes a signal on only after 15 seconds. */
  asGroup?: boolean;
}

export type OnLines = (lines: string[]) => void;

const POLL_MS = 100;
/** On Windows the console gives Ctrl-C to every process, and `kill` could only be a hard one. */
const HAS_SIGNALS = process.platform !== 'win32';

/** Returns a signal that aborts when the runner cancels the step. The step is not ended by that, so it can still report. */
export function listenForCancellation(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => controller.abort());
  }
  return controller.signal;
}

/**
 * One run of a program. Its output goes to files in `folder` and not to pipes, and it has a process
 * group of its own, so that it can outlive this process and still save its state.
 */
export class Execution {
  readonly folder: string;
  readonly stdoutFile: string;

  constructor(folder: string) {
    this.folder = folder;
    this.stdoutFile = join(folder, 'stdout');
  }

  readStdout(): string {
    return readText(this.stdoutFile) ?? '';
  }

  readStderr(): string {
    return readText(join(this.folder, 'stderr')) ?? '';
  }

  hasStarted(): boolean {
    return existsSync(join(this.folder, 'target'));
  }

  /** True only on proof: the folder is there, and the program's output is not. */
  provablyNeverStarted(): boolean {
    return existsSync(this.folder) && !existsSync(this.stdoutFile);
  }

  async run(program: Program, cancelled: AbortSignal, onLines?: OnLines): Promise<Exit> {
    if (cancelled.aborted) throw new Failure(CANCELLED);
    const files = ['stdout', 'stderr'].map((name) => openSync(join(this.folder, name), 'w', 0o600));
    const interrupt = (): void => this.interruptOnce();
    const ended = new Promise<number | null>((resolve, reject) => {
      const { file, args, cwd, env, asGroup } = program;
      const child = spawn(file, args, {
        cwd,
        env,
        stdio: ['ignore', ...files],
        detached: HAS_SIGNALS,
      });
      child.on('exit', resolve).on('error', reject);
      if (child.pid) {
        writeFileSync(
          join(this.folder, 'target'),
          String(asGroup && HAS_SIGNALS ? -child.pid : child.pid),
        );
      }
    });
    cancelled.addEventListener('abort', interrupt);
    try {
      return { code: await this.follow(ended, onLines), interrupted: cancelled.aborted };
    } catch (error) {
      if (this.hasStarted()) throw error;
      throw new Failure({
        reason: 'bad-input',
        cause: `${code(program.file)} could not be started: ${code((error as NodeJS.ErrnoException).code ?? 'unknown')}.`,
        next: 'Check that it is a program for this runner, and move any very long `var` into a `var-file`.',
      });
    } finally {
      cancelled.removeEventListener('abort', interrupt);
      for (const file of files) closeSync(file);
    }
  }

  /** In the post step: stops a program that outlived the main step, and reads all that it said. */
  async adopt(patienceMs: number, onLines: OnLines): Promise<Exit> {
    const wait = async (): Promise<void> => {
      for (let waited = 0; this.isAlive() && waited < patienceMs; waited += POLL_MS) {
        await sleep(POLL_MS);
      }
    };
    if (this.isAlive()) this.interruptOnce();
    await this.follow(wait(), onLines);
    return { code: null, interrupted: true };
  }

  /** The id to signal: the process's, or with a minus sign its group's. */
  private readTarget(): number {
    const id = Number(readText(join(this.folder, 'target')));
    // A full disk leaves the file empty, and a signal to the id 0 would reach our own process group.
    if (!id) throw new Error('The process id was not written.');
    return id;
  }

  /** A second interrupt would make the tool abandon its work in flight. So the first leaves a file, which the post step sees too. */
  private interruptOnce(): void {
    try {
      writeFileSync(join(this.folder, 'interrupted'), '', { flag: 'wx' });
      if (HAS_SIGNALS) process.kill(this.readTarget(), 'SIGINT');
    } catch {
      // It has been interrupted already, or has just ended.
    }
  }

  private isAlive(): boolean {
    try {
      process.kill(this.readTarget(), 0);
      // In a container, nothing may be there to reap an orphan that has ended.
      return !/\) Z /.test(readText(`/proc/${Math.abs(this.readTarget())}/stat`) ?? '');
    } catch {
      return false;
    }
  }

  /** Passes on each line of the output as it is written, until `ended`. */
  private async follow<T>(ended: Promise<T>, onLines: OnLines | undefined): Promise<T> {
    if (!onLines || !existsSync(this.stdoutFile)) return ended;
    const file = openSync(this.stdoutFile, 'r');
    const decoder = new StringDecoder();
    const buffer = Buffer.alloc(64 * 1024);
    let rest = '';
    const drain = (): void => {
      for (let size = readSync(file, buffer); size > 0; size = readSync(file, buffer)) {
        const lines = (rest + decoder.write(buffer.subarray(0, size))).split(/\r?\n/);
        rest = lines.pop() ?? '';
        onLines(lines);
      }
    };
    const timer = setInterval(drain, POLL_MS);
    try {
      const result = await ended;
      drain();
      if (rest !== '') onLines([rest]);
      return result;
    } finally {
      clearInterval(timer);
      closeSync(file);
    }
  }
}

const WITHHELD =
  /^(INPUT_|PLANSEAL_SECRET_|STATE_scratch$|TF_CLI_ARGS|ACTIONS_(RUNTIME|RESULTS|CACHE)_|GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$)/i;

/** The job's environment, without Planseal's key and token, the stacks' secrets, or the means to command the runner. */
export function childEnvironment(): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !WITHHELD.test(name)));
}
