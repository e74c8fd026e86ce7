// A plan's findings in words.
import { alert, andMore, code, codeList } from '../markdown.ts';
import { changesVersions, type Findings } from '../review/findings/findings.ts';
import type { UnlockedBackend } from '../review/findings/locking.ts';
import { hasFlag } from '../stacks/settings/arguments.ts';
import { idleRuleNote } from './discovery.ts';
import { describePreview } from './previews.ts';

/** Things that can make the plan itself wrong or incomplete. */
export function blindSpots(facts: Findings): string[] {
  const { planArgs, missingFromState, frozenCredentials, mockedDependencies, strayFiles } = facts;
  const flagValues = (name: RegExp): string[] =>
    planArgs.flatMap((arg) => (name.test(arg) ? arg.replace(name, '') : []));
  const [targets, excluded] = [flagValues(/^-target(-file)?=/), flagValues(/^-exclude(-file)?=/)];
  return [
    facts.request !== undefined &&
      `**${code(facts.request.by)} asked for** ${codeList(facts.request.flags, 20)}.`,
    hasFlag(planArgs, 'destroy') &&
      '**This is a destroy plan.** It removes what the stack manages, whatever the code says.',
    facts.onlyVerifies &&
      '**This plan changes nothing.** The last apply has not passed `after-apply`, and applying this runs that again.',
    facts.onlyEncrypts &&
      '**This plan changes no resource.** The settings for encryption are edited, and applying this writes the state with the new ones.',
    facts.undoesPull !== undefined &&
      `**This plan undoes the work of #${facts.undoesPull},** which was applied and then closed without merging.`,
    facts.preview !== undefined && describePreview(facts.preview),
    ...facts.idleRules.slice(0, 5).map(idleRuleNote),
    facts.changedRules.length > 0 &&
      `**This pull request changes the stack’s rules:** ${codeList(facts.changedRules)}. This plan must pass both the old ones and the new.`,
    facts.emptySecrets.length > 0 &&
      `**A secret is empty in this plan:** ${codeList(facts.emptySecrets)}. A plan keeps its variables, so apply refuses if its job has a value. An environment’s secret does not reach the plan job, so give that job the secret too.`,
    facts.stateOnRunner &&
      '**The state is a file in the checkout,** or elsewhere on the runner, so no later plan will find it. Apply keeps it as an artifact, for you to move to a backend. To spare that, configure a backend first.',
    missingFromState.length > 0 &&
      `**The state is empty,** yet the base branch already declares ${codeList(missingFromState, 3)}. Unless this is the first apply, the backend or the workspace is wrong.`,
    mockedDependencies.length > 0 &&
      `**This plan uses mock outputs** for ${codeList(mockedDependencies)}, and cannot be applied. Apply that first, then plan again.`,
    targets.length > 0 &&
      `**Only part of the stack was planned:** ${codeList(targets)}. Changes to anything else are not shown.`,
    excluded.length > 0 && `**Part of the stack was left out:** ${codeList(excluded)}.`,
    hasFlag(planArgs, 'refresh', 'false') &&
      '**Nothing was refreshed** (`-refresh=false`), so changes made outside Terraform are not seen.',
    facts.unlockedBackend !== undefined && unlockedBackendNote(facts.unlockedBackend),
    hasFlag(planArgs, 'lock', 'false') &&
      '**The state was not locked** (`-lock=false`), so an apply may have been changing it.',
    frozenCredentials.length > 0 &&
      `**A credential is frozen into the plan file:** ${codeList(frozenCredentials)} from \`backend-config\`. Apply will use it, and fail if it is read-only or has expired. Pass it in the environment instead.`,
    facts.leftBehind.length > 0 &&
      `**The apply job will not have** ${codeList(facts.leftBehind, 3)}, which the code names. It is not committed, and does not travel with this plan. Unless that job makes it too, name it in \`include\`. If the apply does not need it, name it there after a \`!\`.`,
    strayFiles.length > 0 &&
      `**The plan wrote outside the checkout,** so apply has to build ${codeList(strayFiles)} again, and refuses if that comes out differently. Write under \`path.module\` instead.`,
  ].filter((text) => text !== false);
}

export function unlockedBackendNote({ type, setting }: UnlockedBackend): string {
  return `**The ${code(type)} backend has no locking,** so two applies at once can both succeed and lose resources from the state. Set ${code(setting)}, or put the apply jobs in one \`concurrency\` group.`;
}

export function blindSpotAlert(facts: Findings): string | undefined {
  const spots = blindSpots(facts);
  return spots.length > 0 ? alert('WARNING', spots.join('\n\n')) : undefined;
}

export function providerNote({ providerChanges, editsResources }: Findings): string | false {
  const version = (text: string | undefined): string => (text === undefined ? 'none' : code(text));
  const changes = providerChanges
    .slice(0, 20)
    .map(({ provider, from, to }) => `${code(provider)} ${version(from)} → ${version(to)}`);
  const mixed =
    editsResources && changesVersions(providerChanges)
      ? ' The code changes too, so a difference here may come from either. A pull request for the upgrade alone would tell them apart.'
      : '';
  return changes.length > 0 && `**Providers:** ${changes.join(', ')}.${mixed}`;
}

export function supplyNotes(facts: Findings): string[] {
  const { lockFileMissing, unpinnedModules, carriedFiles } = facts;
  return [
    afterApplyNote(facts),
    providerNote(facts),
    lockFileMissing &&
      '**No lock file is committed.** This plan carries its own, but the next may pick other providers. Commit `.terraform.lock.hcl`.',
    unpinnedModules.length > 0 &&
      `**No exact version** is set for module ${codeList(unpinnedModules)}, so its code can change without a pull request.`,
    carriedFiles.length > 0 && `**Carried to the apply job:** ${codeList(carriedFiles, 3)}.`,
  ].filter((text) => text !== false);
}

export function afterApplyNote({ afterApply }: Findings): string | false {
  const lines = afterApply.split('\n').filter((line) => line.trim() !== '');
  return (
    lines.length > 0 &&
    `**After the apply, this runs:** ${lines.slice(0, 20).map(code).join(', ')}${andMore(lines.length - 20)}.`
  );
}
