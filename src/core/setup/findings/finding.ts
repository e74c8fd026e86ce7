/** What `check` has found. Each is a sentence or two of Markdown that ends in what to do. */
export interface Findings {
  /** These make it exit with 1. */
  mistakes: string[];
  /** What may be meant, or cannot be told from the repository alone. */
  notes: string[];
}

/** Entries that are false or undefined are left out, and so is a repeat. */
export function joinFindings(
  ...all: { [Kind in keyof Findings]?: (string | false | undefined)[] }[]
): Findings {
  const collect = (kind: keyof Findings): string[] => [
    ...new Set(all.flatMap((it) => it[kind] ?? []).flatMap((text) => text || [])),
  ];
  return { mistakes: collect('mistakes'), notes: collect('notes') };
}

/** Said wherever `init` would write the missing lines. */
export const OR_WRITE_ANEW = 'Or delete the workflow, and `planseal init` writes it anew.';
