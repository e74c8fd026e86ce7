// OpenTofu encrypts a state, or changes its key, only when it next writes it. A pull request that does
// no more than ask for that has an empty plan, and it is applying that plan which does the work.
import { type ChangedFiles, textBefore } from '../../stacks/changed-files.ts';
import { type Body, findBlocks } from '../../stacks/expression.ts';
import { describeStack, type StackPlace } from '../../stacks/settings/stack-list.ts';
import type { SourceTree } from '../../stacks/source-tree.ts';
import type { StackCode } from '../../stacks/stack.ts';

export function editsEncryption(
  tree: SourceTree,
  stack: StackPlace & Pick<StackCode, 'files'>,
  changes: ChangedFiles | undefined,
): boolean {
  const { before, after } = changes?.settingsEdit ?? {};
  const [was, is] = [before, after].map(
    (file) => file && describeStack(file, stack).env.TF_ENCRYPTION,
  );
  if (was !== is) return true;

  const edited = stack.files.flatMap((file) => {
    const change = changes?.files.find(({ path }) => path === file.path);
    return change
      ? { now: file.body, then: tree.parse(file.path, textBefore(change, tree) ?? '').body }
      : [];
  });
  return (
    describeEncryption(edited.map(({ then }) => then)) !==
    describeEncryption(edited.map(({ now }) => now))
  );
}

/** Comments and layout do not count. Terragrunt gives the same settings in `remote_state`. */
function describeEncryption(bodies: Body[]): string {
  const settings = [
    ...findBlocks(findBlocks(bodies, 'terraform'), 'encryption').map(describeBody),
    ...findBlocks(bodies, 'remote_state').flatMap(
      ({ attributes }) => attributes.get('encryption') ?? [],
    ),
  ];
  return JSON.stringify(settings, (_, value: unknown) =>
    value instanceof Map ? [...value] : value,
  );
}

function describeBody({ attributes, blocks }: Body): unknown {
  return [attributes, blocks.map((block) => [block.type, block.labels, describeBody(block)])];
}
