// An `archive_file` data source writes its archive while the plan is made, and not during the apply.
import { getChild } from '../../json.ts';
import { listWrittenTexts, type PlanDocument, priorResources } from '../plan/document.ts';

/** Its paths are as the code gives them: absolute, or from the directory in which the tool runs. */
export interface Archive {
  address: string;
  path: string;
  /** The archive's SHA-1 digest, which every version of the provider gives. */
  sha1: string | undefined;
  sourceDirectory: string | undefined;
  sourceFile: string | undefined;
}

export function listArchives(document: PlanDocument): Archive[] {
  return priorResources(document)
    .filter(({ mode, type }) => mode === 'data' && type === 'archive_file')
    .flatMap(({ address, values }) => {
      const text = (name: string): string | undefined => {
        const value = getChild(values, name);
        return typeof value === 'string' && value !== '' ? value : undefined;
      };
      const path = text('output_path');
      if (path === undefined) return [];
      return {
        address,
        path,
        sha1: text('output_sha'),
        sourceDirectory: text('source_dir'),
        sourceFile: text('source_file'),
      };
    });
}

/** Whether one of the plan's changes has the archive's path, or takes a value from it. */
export function isUsedByChanges({ address, path }: Archive, document: PlanDocument): boolean {
  return (
    document.relevant_attributes.some(({ resource }) => resource === address) ||
    listWrittenTexts(document).some(({ text }) => text.includes(path))
  );
}
