// What a plan's `configuration` says of where a resource's values come from.
import { asList, getChild, isContainer, type Json, leafValues, objectKeys } from '../../json.ts';
import type { ConfiguredModule, PlanDocument } from './document.ts';
import { splitInstance } from './instances.ts';
import type { ValuePath } from './value-paths.ts';

const STEP = /module\.([^.[]+)(\[(?:\d+|"(?:[^"\\]|\\.)*")\])?\./gy;

const EXPRESSION_KEYS = ['constant_value', 'references'];

/** One instance of a module, with the way back to the module that calls it. */
interface Place {
  /** Such as `module.app["eu"].`, and empty for the root. */
  prefix: string;
  module: ConfiguredModule | undefined;
  caller?: { place: Place; arguments: Json | undefined };
}

function locate(document: PlanDocument, address: string): Place {
  let place: Place = { prefix: '', module: document.configuration?.root_module };
  for (const [step, name = ''] of address.matchAll(STEP)) {
    const call = place.module?.module_calls[name];
    place = {
      prefix: place.prefix + step,
      module: call?.module,
      caller: { place, arguments: call?.expressions },
    };
  }
  return place;
}

/** `module.app["eu"].module.db.x.y` has the module key `app.db`, and is `x.y` within that module. */
export function splitModule(address: string): { key: string; local: string } {
  const steps = [...address.matchAll(STEP)];
  return {
    key: steps.map(([, name]) => name).join('.'),
    local: address.slice(steps.map(([step]) => step).join('').length),
  };
}

/** A resource's arguments and blocks, less the dynamic ones. Undefined when the plan does not have its code. */
export function findExpressions(document: PlanDocument, address: string): Json | undefined {
  const { prefix, module } = locate(document, address);
  const [name] = splitInstance(address.slice(prefix.length));
  const resource = module?.resources.get(name);
  return resource && (resource.expressions ?? {});
}

/** A resource's provisioners, with only those arguments' values that are constants. */
export function findListedProvisioners(document: PlanDocument, address: string): Json[] {
  const { prefix, module } = locate(document, address);
  const [name] = splitInstance(address.slice(prefix.length));
  return asList(module?.resources.get(name)?.provisioners);
}

/** Whether the code gives a value to this place of a resource. What a dynamic block gives is not seen. */
export function isConfigured(document: PlanDocument, address: string, path: ValuePath): boolean {
  const isSetIn = (block: Json | undefined, [name, ...rest]: ValuePath): boolean => {
    if (name === undefined) return true;
    const entry = getChild(block, name);
    if (entry === undefined) return false;
    // The code may list its blocks in another order than the resource does.
    if (Array.isArray(entry)) return entry.some((it) => isSetIn(it, rest.slice(1)));
    const isArgument = objectKeys(entry).every((key) => EXPRESSION_KEYS.includes(key));
    return isArgument || isSetIn(entry, rest);
  };
  return isSetIn(findExpressions(document, address), path);
}

/** The full addresses that an attribute refers to, through any module variables. A plan does not say what a local refers to. */
export function findReferences(
  document: PlanDocument,
  address: string,
  attribute: string,
): string[] {
  const follow = (place: Place, expression: Json | undefined): string[] =>
    listReferences(expression).flatMap((reference) => {
      const [, variable] = /^var\.([\w-]+)$/.exec(reference) ?? [];
      if (variable === undefined || !place.caller) return place.prefix + reference;
      return follow(place.caller.place, getChild(place.caller.arguments, variable));
    });
  return follow(locate(document, address), getChild(findExpressions(document, address), attribute));
}

function listReferences(expression: Json | undefined): string[] {
  if (!isContainer(expression)) return [];
  const own = getChild(expression, 'references');
  return own === undefined
    ? Object.values(expression).flatMap(listReferences)
    : [...leafValues(own)];
}
