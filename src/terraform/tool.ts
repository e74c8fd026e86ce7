import { statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { obstacleIn, type Exit } from '../gate/ending.ts';
import { code } from '../markdown.ts';
import { Failure, type Reason } from '../outcome.ts';
import { MAX_PLAN_JSON_BYTES, parsePlanDocument, type PlanDocument } from '../plan/document.ts';
import { secretsInPlan } from '../plan/harvest.ts';
import { parseState, secretsInState, type State } from '../plan/state.ts';
import { isAtLeast, Transcript, type Diagnostic, type ToolVersion } from '../plan/transcript.ts';
import { CANCELLED, commandStop, lockedStop, NO_SAVED_PLANS } from '../report/faults.ts';
import { Execution, type OnLines } from '../runner/process.ts';
import type { Step } from '../runner/step.ts';
import { documentIn, programFor } from './cli.ts';
import { disclose, errorsIn } from './diagnostics.ts';

export interface ToolSetup {
  command: string;
  /** Absolute. */
  directory: string;
  /** The directory, from the repository's root, that diagnostics name files in. */
  sourceDirectory: string;
  workspace: string;
  /** `-var` and `-var-file` flags. OpenTofu needs them even to read an encrypted plan or state. */
  variables: string[];
}

export interface Streamed extends Exit {
  transcript: Transcript;
}

export interface Shown {
  document: PlanDocument;
  json: () => string;
  secrets: string[];
}

const NO_SUCH_WORKSPACE = /^Currently selected workspace .* does not exist/;
const PLAN = ['plan', '-json', '-input=false', '-detailed-exitcode'];

/** Terraform, OpenTofu or Terragrunt, in one stack. Whatever it reads is searched for secrets at once. */
export class Tool {
  readonly setup: ToolSetup;
  private readonly step: Step;
  private known: ToolVersion | undefined;

  constructor(step: Step, setup: ToolSetup, known?: ToolVersion) {
    this.step = step;
    this.setup = setup;
    this.known = known;
  }

  with(changes: Partial<ToolSetup>): Tool {
    return new Tool(
      this.step,
      { ...this.setup, ...changes },
      changes.command ? undefined : this.known,
    );
  }

  /** What a person would type. */
  get name(): string {
    return basename(this.setup.command).replace(/^terragrunt.*/i, 'terragrunt run --');
  }

  async version(): Promise<ToolVersion> {
    if (this.known) return this.known;
    const { stdout } = await this.checked('unsupported', ['version']);
    const [, name, version] = /(Terraform|OpenTofu) v(\S+)/.exec(stdout) ?? [];
    if (version === undefined) {
      const cause = `${code(this.setup.command)} is neither Terraform nor OpenTofu.`;
      throw new Failure({
        reason: 'bad-input',
        cause,
        next: 'Set `tool` to `terraform`, `tofu`, `terragrunt` or a path to one of them.',
      });
    }
    return (this.known = { engine: name === 'OpenTofu' ? 'tofu' : 'terraform', version });
  }

  /** Returns the errors, scrubbed and logged, and none when it worked. */
  init(flags: string[], { createWorkspace = false } = {}): Promise<Diagnostic[]> {
    const { log } = this.step;
    const { workspace, variables } = this.setup;
    const args = ['init', '-input=false', '-no-color', ...variables, ...flags];
    return log.group('Initialise', async () => {
      const { errors } = await this.attempt(args, (lines) => log.relay(lines));
      const missing = errors.some(({ summary }) => NO_SUCH_WORKSPACE.test(summary));
      if (!missing || !createWorkspace) return this.disclose(errors);
      await this.with({ workspace: 'default' }).checked('init', args);
      await this.checked('init', ['workspace', 'new', ...(await this.earlyVariables()), workspace]);
      log.warn(`The workspace ${workspace} did not exist, and has been created.`);
      return [];
    });
  }

  async plan(title: string, flags: string[]): Promise<Streamed & { file: string }> {
    const folder = this.step.scratch.folder('plan');
    const file = join(folder, 'plan.tfplan');
    const args = [...PLAN, `-out=${file}`, ...this.setup.variables, ...flags];
    const execution = new Execution(folder);
    const run = await this.stream(title, execution, (onLines) =>
      this.run(execution, args, onLines),
    );
    return { ...run, file };
  }

  apply(
    execution: Execution,
    file: string,
    flags: string[],
    env: NodeJS.ProcessEnv,
  ): Promise<Streamed> {
    const args = ['apply', '-json', '-input=false', ...flags, file];
    return this.stream('Apply', execution, (onLines) => this.run(execution, args, onLines, env));
  }

  /** Follows a JSON stream, showing progress as it comes. */
  stream(
    title: string,
    execution: Execution,
    run: (onLines: OnLines) => Promise<Exit>,
  ): Promise<Streamed> {
    const transcript = new Transcript();
    return this.step.log.group(title, async () => {
      const exit = await run((lines) =>
        this.step.log.relay(lines.flatMap((line) => transcript.read(line))),
      );
      this.known ??= transcript.tool;
      // Terragrunt, and a tool that cannot read its flags, complain in plain text.
      if (!transcript.tool && exit.code) transcript.diagnostics.push(...errorsIn(execution));
      return { ...exit, transcript };
    });
  }

  async show(planFile: string): Promise<Shown> {
    const variables = await this.earlyVariables();
    const execution = await this.checked('plan', ['show', '-json', ...variables, planFile]);
    if (statSync(execution.stdoutFile).size > MAX_PLAN_JSON_BYTES) {
      const cause = `The plan’s JSON is larger than the limit of ${MAX_PLAN_JSON_BYTES / 2 ** 20} MiB.`;
      throw new Failure({
        reason: 'unsupported',
        cause,
        next: 'Split the stack into smaller ones.',
      });
    }
    const json = (): string => documentIn(execution.stdout, 'format_version');
    const document = parsePlanDocument(json());
    const secrets = [...secretsInPlan(document)];
    this.step.log.hide(secrets);
    return { document, json, secrets };
  }

  async pullState(): Promise<{ state: State; text: string }> {
    const variables = await this.earlyVariables();
    const { stdout } = await this.checked('init', ['state', 'pull', ...variables]);
    const text = documentIn(stdout, 'version');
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

  disclose(diagnostics: Diagnostic[]): Diagnostic[] {
    return disclose(this.step.log, this.setup.sourceDirectory, diagnostics);
  }

  /** `errors` are scrubbed. */
  failure(reason: Reason, command: string, errors: Diagnostic[]): Failure {
    if (this.step.cancelled.aborted) return new Failure(CANCELLED);
    const obstacle = obstacleIn(errors);
    if (obstacle === 'locked') return new Failure(lockedStop(errors, this.name, Date.now()));
    if (obstacle === 'unsupported') return new Failure(NO_SAVED_PLANS);
    return new Failure(commandStop(reason, `${this.name} ${command}`, errors));
  }

  private async earlyVariables(): Promise<string[]> {
    if (this.setup.variables.length === 0) return [];
    const tool = await this.version();
    return tool.engine === 'tofu' && isAtLeast(tool, 8) ? this.setup.variables : [];
  }

  private run(
    execution: Execution,
    args: string[],
    onLines?: OnLines,
    env?: NodeJS.ProcessEnv,
  ): Promise<Exit> {
    const { command, directory, workspace } = this.setup;
    return execution.run(
      programFor(command, args, directory, workspace, env),
      this.step.cancelled,
      onLines,
    );
  }

  private async attempt(
    args: string[],
    onLines?: OnLines,
  ): Promise<{ execution: Execution; errors: Diagnostic[] }> {
    const execution = new Execution(this.step.scratch.folder('run'));
    const exit = await this.run(execution, args, onLines);
    return { execution, errors: exit.code === 0 ? [] : errorsIn(execution) };
  }

  private async checked(reason: Reason, args: string[]): Promise<Execution> {
    const { execution, errors } = await this.attempt(args);
    if (errors.length > 0) throw this.failure(reason, args[0] ?? '', this.disclose(errors));
    return execution;
  }
}
