// The interface `Terraform`, on the engine in memory. contract.test.ts holds it to the real adapter.

import { spawnSync } from 'node:child_process';
import { posix } from 'node:path';
import { ToolFailure } from '../../../src/adapters/terraform/tool.ts';
import { unique } from '../../../src/core/collections.ts';
import { sha256 } from '../../../src/core/digest.ts';
import { checkPolicy, checkProof, checkUpstreams } from '../../../src/core/gate/after-init.ts';
import { refuse } from '../../../src/core/gate/refusal.ts';
import { findReviewFlaw } from '../../../src/core/render/review-proof.ts';
import { CANCELLED, explainFailedCommand } from '../../../src/core/render/tool-errors.ts';
import { classifySteps } from '../../../src/core/review/plan/changes.ts';
import { digestStateVersion } from '../../../src/core/review/plan/state.ts';
import { digestOutputs, findRemoteStates } from '../../../src/core/review/plan/upstream.ts';
import { touches } from '../../../src/core/stacks/changed-files.ts';
import { reviewInputFor } from '../documents.ts';
import { showPlan, ToolError } from './engine.ts';

const VERSIONS = { terraform: '1.15.5', tofu: '1.11.5' };
const versionOf = (command = 'terraform') => {
  if (!VERSIONS[command]) throw new Error(`The fake tool cannot be ${command}.`);
  return { engine: command, version: VERSIONS[command] };
};

/** `pause` is awaited wherever the real tool takes time. `world.witness` hears of each plan and apply, and can make an apply fail. */
export function fakeTerraform(world, log, { run, environment, pause }) {
  const { engine, executions, witness } = world;

  const toFailure = (error, reads) => {
    if (!(error instanceof ToolError)) return error;
    const { command, diagnostic } = error;
    const message = explainFailedCommand(command, [diagnostic], {
      program: 'terraform',
      command,
      now: world.github.now,
    });
    return Object.assign(new ToolFailure(message, [diagnostic]), {
      partialPlan: showPlan({ state: engine.readState(), reads }),
    });
  };
  const readOptions = ({ tree }, { directory, workspace, args }, flags = []) => {
    const fromFile = (file) =>
      [...tree.file(posix.join(directory, file)).body.attributes].map(([name, { text }]) => [
        name,
        text,
      ]);
    const variables = [
      ...Object.entries(environment).flatMap(([name, value]) =>
        name.startsWith('TF_VAR_') ? [[name.slice(7), value]] : [],
      ),
      ...args.variables.flatMap((it) =>
        it.kind === 'file' ? fromFile(it.file) : [[it.name, it.value]],
      ),
    ];
    return {
      workspace,
      backendConfig: args.backendConfig,
      variables: Object.fromEntries(variables),
      flags: [...args.plan, ...flags],
    };
  };
  async function runPlan(checkout, spec, flags) {
    await log.group('Initialise', async () => pause?.({ name: 'tool: plan' }));
    const reads = [];
    try {
      const options = readOptions(checkout, spec, flags);
      return { ...engine.plan(checkout.tree, spec.directory, options, reads), options };
    } catch (error) {
      throw toFailure(error, reads);
    }
  }
  const digestPlan = ({ state, changes, outputs, reads }) =>
    state.serial === 0 ? undefined : sha256(JSON.stringify([state, changes, outputs, reads]));

  function finish(approved, plan) {
    const { planId, consent, changes, serialBefore } = approved;
    const { refused, done, failed } = engine.apply(plan, (address) =>
      witness?.fails(plan, address),
    );
    witness?.applied(plan, { planId, run, isRejected: Boolean(refused), isWhole: !failed });
    if (refused) {
      return {
        kind: 'rejected',
        refusal: { reason: refused === 'stale' ? 'state-changed' : 'state-lineage' },
      };
    }

    const state = engine.readState(plan.path);
    const listed = changes.map(({ address, steps }) => ({ address, action: classifySteps(steps) }));
    const facts = {
      planId,
      consent,
      changes: listed,
      serialBefore,
      serialAfter: state.serial,
      program: 'terraform',
    };
    if (!failed) {
      return {
        kind: 'applied',
        ...facts,
        rootOutputs: JSON.stringify(state.outputs),
        cancelled: false,
      };
    }
    const statusOf = (address) =>
      done.includes(address) ? 'finished' : ({ [failed]: 'failed' }[address] ?? 'not-started');
    return {
      kind: 'partly-applied',
      ...facts,
      reason: 'partial',
      receipt: changes.map(({ address, steps }) => ({
        address,
        steps,
        status: statusOf(address),
        tainted: address === failed,
      })),
      errors: [
        { severity: 'error', summary: 'local-exec provisioner error', detail: '', address: failed },
      ],
      killed: false,
      stateVersion: digestStateVersion(state),
    };
  }

  return {
    async plan(checkout, { spec, scope, code }, context) {
      const { changes, showValues, request, baseProtect, runPolicies } = context;
      const { options, ...plan } = await runPlan(checkout, spec, request?.flags);
      const made = {
        ...plan,
        note: witness?.planned({
          spec,
          checkout,
          pull: Number(environment['INPUT_PR-NUMBER']),
          hasChanges: plan.hasChanges,
        }),
      };
      const document = showPlan(plan);
      const files = await checkout.takeFingerprint(checkout.listFiles(scope));
      const input = reviewInputFor(document, {
        showValues,
        protect: unique([...spec.rules.protect, ...baseProtect]),
      });
      const { preview, changedRules, idleRules, undoesPull } = context;
      const findings = {
        ...input.findings,
        planArgs: options.flags,
        request,
        preview,
        changedRules,
        idleRules,
        undoesPull,
        afterApply: spec.rules.afterApply,
        onlyVerifies: context.mustVerify && !plan.hasChanges,
      };
      const digest = digestPlan(plan);
      const result = {
        hasChanges: plan.hasChanges || context.mustVerify,
        planFile: Buffer.from(`PK${JSON.stringify(made)}`),
        document,
        secrets: [],
        reviewInput: { ...input, findings },
        policy: await runPolicies({ readJson: () => '', hasChanges: plan.hasChanges, carried: [] }),
        tool: { command: spec.tool ?? 'terraform', ...versionOf(spec.tool) },
        location: { checkout: checkout.root, toolDirectory: spec.directory },
        stateVersion: digestStateVersion(plan.state),
        statePlace: sha256(plan.path).slice(0, 12),
        proof: digest && { plan: digest, flags: sha256(JSON.stringify(options.flags)) },
        backendConfig: options.backendConfig.map((setting) => ({ kind: 'setting', setting })),
        carried: [],
        upstreams: findRemoteStates(document, code.files),
        ephemeralVariables: [],
        scope,
        codeDigest: checkout.digestCommitted(scope),
        files: { before: files, after: files },
        remoteModules: {},
        editsStack: touches(changes, checkout.buildScope(scope), checkout.tree),
      };
      return { kind: 'made', result };
    },
    async inspect(checkout, { spec }, showValues) {
      const plan = await runPlan(checkout, spec);
      return {
        review: reviewInputFor(showPlan(plan), { showValues }).review,
        warnings: [],
        hasChanges: plan.hasChanges,
      };
    },
    async readStateVersion(checkout, { spec }) {
      await log.group('Initialise', async () => pause?.({ name: 'tool: init' }));
      return digestStateVersion(
        engine.readState(
          engine.locateState(checkout.tree, spec.directory, readOptions(checkout, spec)),
        ),
      );
    },
    async listUnits({ tree }) {
      if (tree.index.paths.some((path) => /(?<!\.terraform\.lock)\.hcl$/.test(path))) {
        throw new Error('The fake tool is not Terragrunt.');
      }
    },
    readVersion: async (_, stack, manifest) => versionOf(stack.tool ?? manifest.tool.command),

    async prepare(
      _,
      { manifest, plan: file },
      { stack, storage, checksProof, checksLive, shown, runPolicies },
    ) {
      await log.group('Initialise', async () => pause?.({ name: 'tool: init' }));
      if (
        stack.args.init.length + stack.args.backendConfig.length >
        manifest.initArgs.length + manifest.backendConfig.length
      ) {
        throw new Error('The fake tool takes no more arguments in apply.');
      }
      const plan = JSON.parse(file.toString().slice(2));
      const flaw = findReviewFlaw(manifest, shown, { document: showPlan(plan), provisioners: [] });
      const readings = manifest.upstreams.map((upstream) => ({
        upstream,
        current: digestOutputs(
          engine.readState(JSON.parse(upstream.source.settings).config.path).outputs,
        ),
      }));
      const policy = await runPolicies({ readJson: () => '', hasChanges: true, carried: [] });
      const refusal =
        (checksProof && checkProof(manifest, digestPlan(plan))) ||
        (flaw && { reason: 'tampered', what: 'review', flaw }) ||
        checkUpstreams(readings, log.secrets) ||
        (policy && checkPolicy(policy));
      if (refusal) return refuse(refusal);
      if (checksLive) log.fold('Verify the live resources', '');

      const folder = String(world.github.nextId());
      executions.set(folder, { plan });
      const version = versionOf(stack.tool ?? manifest.tool.command);
      return {
        kind: 'pass',
        prepared: {
          planId: storage.planId,
          changes: manifest.changes,
          serialBefore: plan.state.serial,
          version,
          folder,
        },
      };
    },
    async apply(approved) {
      const execution = executions.get(approved.folder);
      await log.group('Apply', async () => pause?.({ name: 'tool: apply' }));
      execution.result = finish(approved, execution.plan);
      await pause?.({ name: 'tool: end of apply' });
      return execution.result;
    },
    resume: async ({ folder }) =>
      executions.get(folder).result ?? { kind: 'untouched', message: CANCELLED },

    async runAfterApply(checkout, spec, scripts, given) {
      await pause?.({ name: 'tool: after-apply' });
      const outputs =
        given ??
        JSON.stringify(
          engine.readState(
            engine.locateState(checkout.tree, spec.directory, readOptions(checkout, spec)),
          ).outputs,
        );
      const run = (script) =>
        witness
          ? Number(witness.failsCheck(spec.name))
          : spawnSync('sh', ['-c', script], {
              env: { PATH: process.env.PATH, PLANSEAL_OUTPUTS: outputs },
            }).status;
      return scripts
        .map((script) => ({ program: 'bash', exitCode: run(script), output: '' }))
        .find(({ exitCode }) => exitCode !== 0);
    },

    async runPolicy(_checkout, _swaps, [program]) {
      if (program !== 'true' && program !== 'false') {
        throw new Error(`The fake tool cannot run ${program}.`);
      }
      return { program, exitCode: program === 'true' ? 0 : 1, output: '' };
    },
  };
}
