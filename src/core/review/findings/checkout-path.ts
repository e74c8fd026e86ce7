import { unique } from '../../collections.ts';
import { leafValues } from '../../json.ts';
import { listWrittenTexts, type PlanDocument, plannedVariables } from '../plan/document.ts';

/** The resources whose planned values hold a path at or beneath `directory` that no variable gave them. */
export function findChangesWithPath(document: PlanDocument, directory: string): string[] {
  // The tool writes forward slashes on every system.
  const path = directory.replaceAll('\\', '/');
  const holdsPath = (text: string): boolean =>
    text
      .split(path)
      .slice(1)
      .some((rest) => !/^[\w.-]/.test(rest));
  // A plan keeps its variables, so a path that came from one stays the same.
  const given = [...leafValues(plannedVariables(document, []))].filter(holdsPath);
  return unique(
    listWrittenTexts(document)
      .filter(({ text }) => holdsPath(text) && !given.some((value) => text.includes(value)))
      .map(({ address }) => address),
  );
}
