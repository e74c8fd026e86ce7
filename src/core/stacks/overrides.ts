// The tool reads a module's files as one, and then lays its override files over that, in the order of their names.
import type { Block, Body } from './expression.ts';
import type { SourceFile } from './source-tree.ts';

export function isOverride({ path }: Pick<SourceFile, 'path'>): boolean {
  return /(^|[/_])override\.(tf|tofu)(\.json)?$/.test(path);
}

export function mergeOverrides(files: SourceFile[]): Body {
  let blocks = files.filter((file) => !isOverride(file)).flatMap(({ body }) => body.blocks);
  for (const override of files.filter(isOverride).flatMap(({ body }) => body.blocks)) {
    blocks = layOver(blocks, override);
  }
  return { attributes: new Map(), blocks };
}

function layOver(blocks: Block[], override: Block): Block[] {
  const name = ({ type, labels }: Block): string => JSON.stringify([type, labels]);
  // A module may have many `locals` and `terraform` blocks. The override takes what it sets from all of them.
  if (override.labels.length === 0) {
    const rest = blocks.map((it) => (it.type === override.type ? without(it, override) : it));
    return [...rest, override];
  }
  return blocks.map((block) => {
    if (name(block) !== name(override)) return block;
    return {
      ...block,
      attributes: new Map([...block.attributes, ...override.attributes]),
      blocks: [...without(block, override).blocks, ...override.blocks],
    };
  });
}

function without(block: Block, override: Block): Block {
  // `cloud` and `backend` replace each other.
  const kindOf = ({ type }: Block): string => (type === 'cloud' ? 'backend' : type);
  const replaced = override.blocks.map(kindOf);
  return {
    ...block,
    attributes: new Map([...block.attributes].filter(([key]) => !override.attributes.has(key))),
    blocks: block.blocks.filter((nested) => !replaced.includes(kindOf(nested))),
  };
}
