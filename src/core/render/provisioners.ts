// The commands that an apply runs, which no change shows.
import { blocks, code, fence } from '../markdown.ts';
import type { Provisioner } from '../review/plan/provisioners.ts';
import type { Section } from './layout.ts';

/** A longer block is cut. */
export const MAX_PROVISIONER_LENGTH = 4000;
export const PROVISIONER_NOUN = 'provisioner';

/** `where` names the stacks, in a comment that shows several. */
export function renderProvisioner({ resource, when, text }: Provisioner, where = ''): string {
  // Only its first line has lost the indentation that it had in its file.
  const indent = /\n([ \t]*)\}$/.exec(text)?.[1] ?? '';
  const block = text.replaceAll(`\n${indent}`, '\n');
  return blocks(
    `When ${code(resource)} is ${when}${where}:`,
    fence(block, 'hcl', MAX_PROVISIONER_LENGTH),
  );
}

export function provisionerSection(items: string[]): Section {
  return {
    priority: 1,
    noun: PROVISIONER_NOUN,
    items,
    wrap: (kept) => blocks('**Provisioners that the apply runs**', ...kept),
  };
}
