import { statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type Json, parseJson } from '../../core/json.ts';
import { code } from '../../core/markdown.ts';
import { Failure, type Message, type Reason } from '../../core/outcome.ts';
import { CANCELLED, explainFailedCommand } from '../../core/render/tool-errors.ts';
import {
  MAX_PLAN_JSON_BYTES,
  parsePlanDocument,
  type PlanDocument,
} from '../../core/review/plan/document.ts';
import { type Exit, findError } from '../../core/review/plan/ending.ts';
import {
  digestStateVersion,
  parseState,
  secretsInState,
  type State,
} from '../../core/review/plan/state.ts';
import {
  type Diagnostic,
  isAtLeast,
  type ToolVersion,
  Transcript,
} from '../../core/review/plan/transcript.ts';
import { secretsInPlan } from '../../core/review/secrets/collect.ts';
import { Execution, type OnLines } from '../runner/process.ts';
import type { Step } from '../runner/step.ts';
import { buildProgram, extractDocument, isTerragrunt, type ToolSetup } from './cli.ts';
import { readErrors, reportDiagnostics } from './diagnostics.ts';

export interface StreamedRun extends Exit {
  transcript: Transcript;
}

export interface ShownPlan {
  document: PlanDocument;
  readJson: () => string;
  secrets: string[];
}

/** A command ended in these errors, which are already scrubbed. */
export class ToolFailure extends Failure {
  readonly errors: Diagnostic[];
  /** What a failed `plan` had worked out by then, if it left a file. */
  partialPlan: PlanDocument | undefined;

  constructor(explanation: Message, errors: Diagnostic[]) {
    super(explanation);
    this.errors = errors;
  }
}

const PLAN = ['plan', '-json', '-input=false', '-detailed-exitcode'];

/** Terraform, OpenTofu or Terragrunt, in one stack. Whatever it reads is searched for secrets at once. */
export class Tool {
  readonly setup: ToolSetup;
  private readonly step: Step;
  /** Learned from the first command that says it. */
  private knownVersion: ToolVersion | undefined;

  constructor(step: Step, setup: ToolSetup, known?: ToolVersion) {
    this.step = step;
    this.setup = setup;
    this.knownVersion = known;
  }

  /** The same tool for another directory, workspace or set of variables. */
  with(changes: Partial<ToolSetup>): Tool {
    return new Tool(
      this.step,
      { ...this.setup, ...changes },
      changes.command ? undefined : this.knownVersion,
    );
  }

  /** What a person would type. */
  get name(): string {
    return basename(this.setup.command).replace(/^terragrunt.*/i, 'terragrunt run --');
  }

  async version(): Promise<ToolVersion> {
    if (this.knownVersion) return this.knownVersion;
    const stdout = (await this.runOrThrow('unsupported', ['version'])).readStdout();
    const [, name, version] = /(Terraform|OpenTofu) v(\S+)/.exec(stdout) ?? [];
    if (version === undefined) {
      const cause = `${code(this.setup.command)} is neither Terraform nor OpenTofu.`;
      throw new Failure({
        reason: 'bad-input',
        cause,
        next: 'Set `tool` to `terraform`, `tofu`, `terragrunt` or a path to one of them.',
      });
    }
    return (this.knownVersion = { engine: name === 'OpenTofu' ? 'tofu' : 'terraform', version });
  }

  /** Returns the errors, scrubbed and logged, and none when it worked. */
  init(flags: string[], { createWorkspace = false } = {}): Promise<Diagnostic[]> {
    const { log } = this.step;
    const { workspace, variables } = this.setup;
    const args = ['init', '-input=false', '-no-color', ...variables, ...flags];
    return log.group('Initialise', async () => {
      const { errors } = await this.attempt(args, (lines) => log.relay(lines));
      const missing = findError(errors, 'no-such-workspace');
      if (!missing || !createWorkspace) return this.reportDiagnostics(errors);
      await this.with({ workspace: 'default' }).runOrThrow('init', args);
      // Terraform takes no variables for this command.
      const early = (await this.version()).engine === 'tofu' ? await this.earlyVariables() : [];
      await this.runOrThrow('init', ['workspace', 'new', ...early, workspace]);
      log.warn(`The workspace ${workspace} did not exist, and has been created.`);
      return [];
    });
  }

  async plan(title: string, flags: string[]): Promise<StreamedRun & { file: string }> {
    const folder = this.step.scratch.folder('plan');
    const file = join(folder, 'plan.tfplan');
    const args = [...PLAN, `-out=${file}`, ...this.setup.variables, ...flags];
    const execution = new Execution(folder);
    const run = await this.follow(title, execution, (onLines) =>
      this.run(execution, args, onLines),
    );
    return { ...run, file };
  }

  apply(
    execution: Execution,
    file: string,
    flags: string[],
    env: NodeJS.ProcessEnv,
  ): Promise<StreamedRun> {
    const args = ['apply', '-json', '-input=false', ...flags, file];
    return this.follow('Apply', execution, (onLines) => this.run(execution, args, onLines, env));
  }

  /** Follows a JSON stream, showing progress as it comes. */
  follow(
    title: string,
    execution: Execution,
    run: (onLines: OnLines) => Promise<Exit>,
  ): Promise<StreamedRun> {
    const transcript = new Transcript();
    return this.step.log.group(title, async () => {
      const exit = await run((lines) =>
        this.step.log.relay(lines.flatMap((line) => transcript.read(line))),
      );
      this.knownVersion ??= transcript.tool;
      // Terragrunt, and a tool that cannot read its flags, complain in plain text.
      if (!transcript.tool && exit.code) transcript.diagnostics.push(...readErrors(execution));
      return { ...exit, transcript };
    });
  }

  async show(planFile: string): Promise<ShownPlan> {
    const variables = await this.earlyVariables();
    const execution = await this.runOrThrow('plan', ['show', '-json', ...variables, planFile]);
    if (statSync(execution.stdoutFile).size > MAX_PLAN_JSON_BYTES) {
      const cause = `The plan’s JSON is larger than the limit of ${MAX_PLAN_JSON_BYTES / 2 ** 20} MiB.`;
      throw new Failure({
        reason: 'unsupported',
        cause,
        next: 'Split the stack into smaller ones.',
      });
    }
    const readJson = (): string => extractDocument(execution.readStdout(), 'format_version');
    const document = parsePlanDocument(readJson());
    const secrets = secretsInPlan(document);
    this.step.log.hide(secrets);
    return { document, readJson, secrets };
  }

  async readProviderSchemas(): Promise<Json | undefined> {
    const variables = await this.earlyVariables();
    const execution = await this.runOrThrow('init', ['providers', 'schema', '-json', ...variables]);
    return parseJson(extractDocument(execution.readStdout(), 'format_version'));
  }

  async pullState(): Promise<{ state: State; text: string }> {
    const variables = await this.earlyVariables();
    const execution = await this.runOrThrow('init', ['state', 'pull', ...variables]);
    const text = extractDocument(execution.readStdout(), 'version');
    const state = parseState(text);
    if (!state) {
      throw new Failure({
        reason: 'unsupported',
        cause: '`state pull` printed no state that Planseal can read.',
        next: 'Use a supported version of Terraform or OpenTofu.',
      });
    }
    this.step.log.hide(secretsInState(state));
    return { state, text };
  }

  /** Initialises the directory and reads its state, with nothing in the log. Returns undefined when either fails. */
  async peekAtState(): Promise<State | undefined> {
    if ((await this.attempt(['init', '-input=false', '-no-color'])).errors.length > 0) {
      return undefined;
    }
    const { execution, errors } = await this.attempt(['state', 'pull']);
    return errors.length > 0 ? undefined : parseState(execution.readStdout());
  }

  /** Runs one of Terragrunt's own commands, and returns what it printed. */
  async askTerragrunt(args: string[]): Promise<string> {
    const { log, scratch, cancelled } = this.step;
    const program = buildProgram(this.setup, args);
    const isHarmless = ([name, value = '']: [string, string | undefined]): boolean =>
      !/TOKEN/i.test(name) && log.secrets.scrub(value) === value;
    if (this.setup.withoutSecrets) {
      program.env = Object.fromEntries(Object.entries(program.env).filter(isHarmless));
    }

    const execution = new Execution(scratch.folder('terragrunt'));
    if ((await execution.run(program, cancelled)).code === 0) return execution.readStdout();
    if (cancelled.aborted) throw new Failure(CANCELLED);
    const errors = this.reportDiagnostics(readErrors(execution));
    throw new ToolFailure(
      explainFailedCommand('init', errors, {
        program: 'terragrunt',
        command: args[0] ?? '',
        now: Date.now(),
      }),
      errors,
    );
  }

  /** Undefined for another tool, and for a build that does not say. */
  async readTerragruntVersion(): Promise<string | undefined> {
    if (!isTerragrunt(this.setup.command)) return undefined;
    return /version v?(\d\S*)/.exec(await this.askTerragrunt(['--version']))?.[1];
  }

  async readStateVersion(): Promise<string> {
    return digestStateVersion((await this.pullState()).state);
  }

  /** Logs and annotates them, and returns them scrubbed. */
  reportDiagnostics(diagnostics: Diagnostic[]): Diagnostic[] {
    return reportDiagnostics(this.step.log, this.setup.sourceDirectory, diagnostics);
  }

  /** The failure to throw for a command that ended in `errors`, which are already scrubbed. */
  failure(reason: Reason, command: string, errors: Diagnostic[]): Failure {
    if (this.step.cancelled.aborted) return new Failure(CANCELLED);
    return new ToolFailure(
      explainFailedCommand(reason, errors, { program: this.name, command, now: Date.now() }),
      errors,
    );
  }

  /**
   * OpenTofu 1.8 can use variables in the backend and in encryption, and Terraform 1.15 `const` ones in a
   * module's source. From those versions on, every command that reads the code needs them.
   */
  private async earlyVariables(): Promise<string[]> {
    if (this.setup.variables.length === 0) return [];
    const tool = await this.version();
    return isAtLeast(tool, tool.engine === 'tofu' ? 8 : 15) ? this.setup.variables : [];
  }

  private run(
    execution: Execution,
    args: string[],
    onLines?: OnLines,
    env?: NodeJS.ProcessEnv,
  ): Promise<Exit> {
    const wrapped = isTerragrunt(this.setup.command) ? ['run', '--', ...args] : args;
    return execution.run(buildProgram(this.setup, wrapped, env), this.step.cancelled, onLines);
  }

  private async attempt(
    args: string[],
    onLines?: OnLines,
  ): Promise<{ execution: Execution; errors: Diagnostic[] }> {
    const execution = new Execution(this.step.scratch.folder('run'));
    const exit = await this.run(execution, args, onLines);
    return { execution, errors: exit.code === 0 ? [] : readErrors(execution) };
  }

  /** Runs a command, and throws a failure with this reason unless it works. */
  private async runOrThrow(reason: Reason, args: string[]): Promise<Execution> {
    const { execution, errors } = await this.attempt(args);
    if (errors.length > 0) {
      throw this.failure(reason, args[0] ?? '', this.reportDiagnostics(errors));
    }
    return execution;
  }
}
