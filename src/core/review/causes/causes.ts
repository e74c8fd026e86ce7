// Why each resource changes. A wrong "not explained" is worse than none, so that is said only of a
// change which a plan of the base would have too. Where the code cannot tell, nothing is said.
import { groupBy, unique } from '../../collections.ts';
import { type Change, DEFAULTED, nameOfAttribute } from '../plan/changes.ts';
import { splitModule } from '../plan/configuration.ts';
import type { AttributeChange } from '../plan/diff.ts';
import { withoutKeys } from '../plan/provisioners.ts';
import type { Edit } from './definitions.ts';
import {
  asDoubt,
  type Dependence,
  isUntouched,
  joinAll,
  type TraceFacts,
  Tracer,
} from './dependence.ts';
import { listParts, type Module, readPart } from './modules.ts';

/** What is known of one change. A part of it can be this pull request's while another is not. */
export interface Cause {
  /** The edited lines that it depends on. `attributes` is empty where the edit is about the resource as a whole. */
  edits: (Edit & { attributes: string[] })[];
  /** The attributes that refer to nothing edited. It is empty where that holds for the whole change. */
  unexplained?: string[];
  /** The resource, without instance keys, whose change is all that this one takes up, but for default tags. */
  follows?: string;
}

export interface CauseFacts extends Omit<TraceFacts, 'changes'> {
  /** Whether something that no reference leads to may be behind this change, such as a new provider or an edited file. */
  isInDoubt: (change: Change) => boolean;
}

const NOTHING: Cause = { edits: [] };

export function findCauses(changes: Change[], facts: CauseFacts): Map<Change, Cause> {
  const changed = new Map(
    [...groupBy(changes, ({ address }) => withoutKeys(address))].map(([resource, instances]) => [
      resource,
      {
        isWhole: instances.some(({ action }) => ['create', 'replace', 'delete'].includes(action)),
        attributes: new Set(instances.flatMap(({ attributes }) => attributes.map(nameOfAttribute))),
      },
    ]),
  );
  const tracer = new Tracer({
    ...facts,
    changes(resource, attribute) {
      const found = changed.get(resource);
      return (
        found !== undefined &&
        (found.isWhole || attribute === undefined || found.attributes.has(attribute))
      );
    },
  });

  return new Map(
    changes.map((change) => {
      if (!isOrdinary(change)) return [change, NOTHING];
      const { key, local } = splitModule(withoutKeys(change.address));
      const resource = { tracer, module: facts.readModule(key), name: local };
      // Code that is generated for the plan has no earlier version to compare with.
      if (!resource.module.now.has(local) && change.action !== 'delete') return [change, NOTHING];
      const cause =
        change.action === 'create' || change.action === 'delete'
          ? explainComingOrGoing(change, resource)
          : explainAttributes(change, resource);
      return [
        change,
        cause.unexplained && facts.isInDoubt(change) ? { ...cause, unexplained: undefined } : cause,
      ];
    }),
  );
}

/** The review says why the others happen. */
function isOrdinary({ action, reason, movedFrom, imported, deposed }: Change): boolean {
  const isSpecial =
    imported || movedFrom !== undefined || deposed !== undefined || reason === 'replace_by_request';
  return !isSpecial && ['create', 'delete', 'update', 'replace'].includes(action);
}

interface Resource {
  tracer: Tracer;
  module: Module;
  name: string;
}

function explainComingOrGoing({ action }: Change, { tracer, module, name }: Resource): Cause {
  const existence = tracer.traceExistence(module, name);
  const repetition = ['count', 'for_each'].filter(
    (part) => existence.edit && tracer.tracePart(module, name, part).edit === existence.edit,
  );
  if (existence.edit) return { edits: [{ ...existence.edit, attributes: repetition }] };
  if (existence.follows) return { edits: [], follows: existence.follows };

  // The base would create it too. So what it takes up from other resources is no reason for that.
  const rest = action === 'create' ? tracer.traceWhole(module, name) : {};
  return explainWhole({
    ...joinAll([existence, rest, tracer.traceProvider(module, name)]),
    follows: undefined,
  });
}

function explainWhole(dependence: Dependence): Cause {
  const { edit, follows } = dependence;
  if (edit) return { edits: [{ ...edit, attributes: [] }] };
  if (follows !== undefined) return { edits: [], follows };
  return isUntouched(dependence) ? { edits: [], unexplained: [] } : NOTHING;
}

interface TracedAttribute extends Dependence {
  attribute: string;
  isUnknown: boolean;
}

function explainAttributes(change: Change, resource: Resource): Cause {
  const { tracer, module, name } = resource;
  const provider = tracer.traceProvider(module, name);
  const whole = joinAll([tracer.traceWhole(module, name), provider]);
  const traced = traceAttributes(change, resource, whole);
  if (traced.length === 0) return explainWhole(whole);

  const edits = [...groupBy(traced, ({ edit }) => JSON.stringify(edit)).values()].flatMap((same) =>
    same[0].edit ? { ...same[0].edit, attributes: same.map(({ attribute }) => attribute) } : [],
  );
  // These can bring out a difference that was there before, as when `ignore_changes` is taken away.
  const surroundings = joinAll([
    tracer.traceExistence(module, name),
    ...['lifecycle', 'provider'].map((part) => tracer.tracePart(module, name, part)),
    provider,
  ]);
  const forcing = change.forcedBy.map((path) => nameOfAttribute({ path }));
  // A replacement shows more differences than an update would, so it is judged by what forces it.
  const isJudged = (attribute: string): boolean =>
    change.action === 'update' ||
    forcing.includes(attribute) ||
    (isUntouched(whole) && forcing.length === 0);
  const unexplained = traced
    .filter(
      (it) =>
        isUntouched(it) &&
        it.follows === undefined &&
        isUntouched(surroundings) &&
        isJudged(it.attribute),
    )
    .map(({ attribute }) => attribute);
  if (unexplained.length > 0) return { edits, unexplained };

  // An edit of the default tags reaches every resource, and says nothing of this one's other changes.
  const rest = traced.filter(({ attribute }) => !DEFAULTED.has(attribute));
  const onlyFollows = rest.every(
    (it) => !it.edit && it.follows !== undefined && (it.isUnknown || !it.isOpaque),
  );
  return onlyFollows ? { edits, follows: rest[0]?.follows } : { edits };
}

/** Leaves out what the provider works out during the apply. */
function traceAttributes(
  change: Change,
  { tracer, module, name }: Resource,
  whole: Dependence,
): TracedAttribute[] {
  const parts = listParts(module, name);
  const isUnknown = ({ detail }: AttributeChange): boolean => detail.kind === 'unknown';
  const differing = change.attributes.filter(
    (it) => !it.noise && (change.action === 'update' || it.forcesReplacement || !isUnknown(it)),
  );

  const traced = [...groupBy(differing, nameOfAttribute)].flatMap(
    ([attribute, leaves]): TracedAttribute[] => {
      const about = { attribute, isUnknown: leaves.every(isUnknown) };
      // A refresh moves keys between a resource's own tags and the default ones.
      const own = [...DEFAULTED.values()].includes(attribute)
        ? attribute
        : DEFAULTED.get(attribute);
      if (own !== undefined) {
        return [
          {
            ...about,
            ...joinAll([tracer.tracePart(module, name, own), tracer.traceDefaultTags()]),
          },
        ];
      }
      if (!parts.includes(attribute)) {
        // No argument sets it, so any may have led the provider to it. A new resource loses what the old one had.
        return about.isUnknown || change.action === 'replace'
          ? []
          : [{ ...about, ...asDoubt(whole) }];
      }
      // The provider can fill in a nested block from other arguments, and from its default tags.
      const isBlock = readPart(module, name, attribute).now.some((piece) => piece.isBlock);
      const others = unique(parts).filter(
        (part) => isBlock && part !== attribute && !['tags', 'labels'].includes(part),
      );
      const hasTags = leaves.some(({ path }) => /\.(tags|labels)/.test(path));
      const doubts = [
        ...others.map((part) => ({
          isOpaque: tracer.tracePart(module, name, part).edit !== undefined,
        })),
        asDoubt(hasTags ? tracer.traceDefaultTags() : {}),
      ];
      return [{ ...about, ...joinAll([tracer.tracePart(module, name, attribute), ...doubts]) }];
    },
  );
  if (change.reason !== 'replace_by_triggers') return traced;
  return [
    {
      attribute: 'replace_triggered_by',
      isUnknown: true,
      ...tracer.tracePart(module, name, 'lifecycle'),
    },
    ...traced,
  ];
}
