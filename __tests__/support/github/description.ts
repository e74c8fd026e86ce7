// GitHub's own description of its REST API. The stand-in takes its paths from here, and can neither
// accept a request nor give an answer that the description does not allow.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import Ajv from 'ajv';

const file = createRequire(import.meta.url).resolve(
  '@octokit/openapi/generated/api.github.com.json',
);
export const description = JSON.parse(readFileSync(file, 'utf8'));

function resolved(node) {
  return node?.$ref
    ? resolved(
        node.$ref
          .split('/')
          .slice(1)
          .reduce((at, key) => at[key], description),
      )
    : node;
}

/** The description with `$ref`s followed, and its one dialect quirk, `nullable`, spelled as JSON Schema. */
export function jsonSchema(node) {
  if (Array.isArray(node)) return node.map(jsonSchema);
  if (typeof node !== 'object' || node === null) return node;
  const { nullable, ...rest } = resolved(node);
  const schema = Object.fromEntries(
    Object.entries(rest)
      .filter(([key]) => !/^examples?$/.test(key))
      .map(([key, value]) => [key, jsonSchema(value)]),
  );
  return nullable === true ? { anyOf: [schema, { type: 'null' }] } : schema;
}

const ajv = new Ajv({ strict: false, validateFormats: false });

export function operationNamed(id) {
  for (const [path, methods] of Object.entries(description.paths)) {
    for (const [method, operation] of Object.entries(methods)) {
      if (operation.operationId !== id) continue;
      const body = operation.requestBody?.content['application/json'].schema;
      const parameters = (operation.parameters ?? []).map(resolved);
      let validate;
      return {
        id,
        method: method.toUpperCase(),
        pattern: new RegExp(`^${path.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`),
        query: parameters.filter((it) => it.in === 'query').map((it) => it.name),
        accepts: (value) => !body || (validate ??= ajv.compile(jsonSchema(body)))(value),
        schemaOf(status) {
          const response = resolved(operation.responses[status]);
          if (!response) throw new Error(`${id} never answers ${status}.`);
          return response.content?.['application/json']?.schema;
        },
      };
    }
  }
  throw new Error(`GitHub has no operation ${id}.`);
}

const FILLERS = { integer: 1, number: 1, boolean: false, array: [], object: {} };

/** The value with its schema's other required fields filled in. Throws for a field that GitHub does not have. */
export function completed(node, value, path = '') {
  const schema = resolved(node);
  const choice = schema.oneOf ?? schema.anyOf;
  if (choice && !schema.properties) {
    const ofItsType = choice.find((it) =>
      resolved(resolved(it).allOf?.[0] ?? it).properties?.type?.enum?.includes(value?.type),
    );
    const withItsFields = choice.find((it) =>
      Object.keys(value ?? {}).every((key) => resolved(it).properties?.[key]),
    );
    return completed(ofItsType ?? withItsFields ?? choice[0], value, path);
  }
  if (value === null || (value === undefined && schema.nullable)) {
    if (!schema.nullable) throw new Error(`${path} is never null on GitHub.`);
    return null;
  }
  const given =
    value ??
    schema.enum?.[0] ??
    FILLERS[schema.type] ??
    (schema.properties || schema.allOf
      ? {}
      : schema.format === 'date-time'
        ? '2020-01-01T00:00:00Z'
        : 'https://example.com');
  if (Array.isArray(given)) return given.map((item) => completed(schema.items, item, `${path}[]`));
  const parts = (schema.allOf ?? [schema]).map(resolved);
  const properties = Object.assign({}, ...parts.map((part) => part.properties));
  if (typeof given !== 'object' || Object.keys(properties).length === 0) return given;
  const keys = new Set([
    ...parts.flatMap((part) => part.required ?? []),
    ...Object.keys(given).filter((key) => given[key] !== undefined),
  ]);
  return Object.fromEntries(
    [...keys].map((key) => {
      if (!properties[key]) throw new Error(`GitHub has no field ${path}.${key}.`);
      return [key, completed(properties[key], given[key], `${path}.${key}`)];
    }),
  );
}
