// AWS policies, read into one shape from their JSON or from `aws_iam_policy_document`.
import { asList, embeddedJson, getChild, type Json, leafValues, objectKeys } from '../../json.ts';
import { isTooLarge } from '../plan/detail.ts';
import { readTexts } from './risk.ts';

export interface Statement {
  isDeny: boolean;
  /** `NotAction`, `NotResource` and `NotPrincipal` are read as `*`, and what they name is kept in `exceptions`. */
  actions: string[];
  resources: string[];
  /** Empty in an identity's own policy. */
  principals: string[];
  exceptions: string[];
  conditions: Condition[];
}

export interface Condition {
  operator: string;
  key: string;
  values: string[];
}

/** The statements of every policy that stands, as a JSON string, anywhere in the value. */
export function findStatements(value: Json | undefined): Statement[] {
  return [...leafValues(value)]
    .filter((text) => text.includes('"Statement"') && !isTooLarge(text))
    .flatMap((text) => [getChild(embeddedJson(text), 'Statement') ?? []].flat())
    .map((statement) => {
      const block = getChild(statement, 'Condition');
      const conditions = objectKeys(block).flatMap((operator) => {
        const tests = getChild(block, operator);
        return objectKeys(tests).map((key) => ({ operator, key, values: readTexts(tests, key) }));
      });
      const read = (name: string): string[] => readTexts(statement, name);
      return buildStatement(read('Effect'), conditions, {
        actions: [read('Action'), read('NotAction')],
        resources: [read('Resource'), read('NotResource')],
        principals: [read('Principal'), read('NotPrincipal')],
      });
    });
}

/** The statements of an `aws_iam_policy_document`, from its arguments. */
export function readPolicyDocument(values: Json | undefined): Statement[] {
  const own = asList(getChild(values, 'statement')).map((statement) => {
    const conditions = asList(getChild(statement, 'condition')).map((condition) => ({
      operator: readTexts(condition, 'test').join(),
      key: readTexts(condition, 'variable').join(),
      values: readTexts(condition, 'values'),
    }));
    const read = (name: string): string[] => readTexts(statement, name);
    const readPrincipals = (name: string): string[] =>
      asList(getChild(statement, name)).flatMap((block) => readTexts(block, 'identifiers'));
    return buildStatement(read('effect'), conditions, {
      actions: [read('actions'), read('not_actions')],
      resources: [read('resources'), read('not_resources')],
      principals: [readPrincipals('principals'), readPrincipals('not_principals')],
    });
  });
  return [
    ...own,
    ...findStatements(readTexts(values, 'source_policy_documents', 'override_policy_documents')),
  ];
}

type Part = [named: string[], excepted: string[]];

function buildStatement(
  [effect]: string[],
  conditions: Condition[],
  parts: Record<'actions' | 'resources' | 'principals', Part>,
): Statement {
  const resolve = ([named, excepted]: Part): string[] => (excepted.length > 0 ? ['*'] : named);
  return {
    isDeny: effect === 'Deny',
    actions: resolve(parts.actions),
    resources: resolve(parts.resources),
    principals: resolve(parts.principals),
    exceptions: Object.values(parts).flatMap(([, excepted]) => excepted),
    conditions,
  };
}
