// What `providers schema -json` says of a resource's attributes.
import { getChild, isObject, type Json } from '../../json.ts';
import type { ValuePath } from './value-paths.ts';

/** Whether the provider fills in this attribute when the code does not. False where the schemas do not say. */
export function isComputed(schemas: Json | undefined, type: string, path: ValuePath): boolean {
  const providers = getChild(schemas, 'provider_schemas');
  const resource = Object.values(isObject(providers) ? providers : {})
    .map((provider) => getChild(getChild(provider, 'resource_schemas'), type))
    .find(Boolean);
  return isComputedIn(getChild(resource, 'block'), path);
}

function isComputedIn(block: Json | undefined, [name, ...rest]: ValuePath): boolean {
  if (name === undefined) return false;
  const attribute = getChild(getChild(block, 'attributes'), name);
  const nestedType = getChild(attribute, 'nested_type');
  const nestedBlock = getChild(getChild(block, 'block_types'), name);
  const nested = nestedType ?? nestedBlock;
  if (nested === undefined || rest.length === 0) return getChild(attribute, 'computed') === true;

  // In a list, a set or a map, the next step picks an element.
  const mode = getChild(nested, 'nesting_mode');
  const inElement = mode === 'single' || mode === 'group' ? rest : rest.slice(1);
  return isComputedIn(nestedType ?? getChild(nestedBlock, 'block'), inElement);
}
