// `terraform_remote_state` drops the mark of a sensitive output. Only the other stack's state has it.
import { getChild, isEmpty, type Json, type JsonObject, objectKeys } from '../../json.ts';
import { type PlanDocument, priorResources } from '../plan/document.ts';
import type { State } from '../plan/state.ts';
import { collectSecrets } from './collect.ts';
import { FoundSecrets } from './found.ts';

/** What one data source read. */
export interface RemoteRead {
  /** Its `backend`, `config` and `workspace`. */
  source: JsonObject;
  outputs: Json | undefined;
}

/** What the plan read, and what the last apply did: resources still hold those older values. */
export function listRemoteReads(document: PlanDocument, previous: State | undefined): RemoteRead[] {
  const isRemoteState = ({ type }: { type: string }): boolean => type === 'terraform_remote_state';
  const now = priorResources(document)
    .filter(isRemoteState)
    .map(({ values }) => describeRead(values, (value) => value));
  // A state stores a value of no fixed type together with its type.
  const before = (previous?.resources ?? [])
    .filter(isRemoteState)
    .flatMap(({ instances }) => instances)
    .map(({ attributes }) => describeRead(attributes, (typed) => getChild(typed, 'value')));
  return [...now, ...before].filter(({ outputs }) => !isEmpty(outputs));
}

function describeRead(
  values: Json | undefined,
  unwrap: (value: Json | undefined) => Json | undefined,
): RemoteRead {
  return {
    source: {
      backend: getChild(values, 'backend') ?? null,
      config: unwrap(getChild(values, 'config')) ?? null,
      workspace: getChild(values, 'workspace') ?? 'default',
    },
    outputs: unwrap(getChild(values, 'outputs')),
  };
}

/** The values of the outputs that `upstream` marks. When that state could not be read, any of them may be secret. */
export function secretsInRemoteRead(
  { outputs }: RemoteRead,
  upstream: State | undefined,
): string[] {
  const found = new FoundSecrets();
  for (const name of objectKeys(outputs)) {
    const isSensitive = !upstream || upstream.outputs?.[name]?.sensitive === true;
    collectSecrets(getChild(outputs, name), isSensitive, found, 'declared');
  }
  return found.list();
}
