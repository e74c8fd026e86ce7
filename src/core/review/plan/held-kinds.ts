// Whether a resource holds data. Most say so by their type, and the generic ones by an attribute.
import { unique } from '../../collections.ts';
import { asList, getChild, type Json } from '../../json.ts';
import { embeddedDocument } from '../../yaml.ts';
import {
  STATEFUL_AZURE_KINDS,
  STATEFUL_KUBERNETES_KINDS,
  STATEFUL_TYPES,
} from './stateful-types.ts';

/** A resource type that can stand for anything of its platform, and says what only in an attribute. */
interface GenericType {
  /** What the resource is. A manifest can hold several objects. */
  readKinds: (before: Json | undefined) => (Json | undefined)[];
  /** What a kind looks like. */
  form: RegExp;
  holdsData: (kind: string) => boolean;
}

const KUBERNETES = {
  form: /^[A-Za-z][A-Za-z\d]{0,62}$/,
  holdsData: (kind: string) => STATEFUL_KUBERNETES_KINDS.has(kind.toLowerCase()),
};

const AZURE: GenericType = {
  readKinds(before) {
    const type = getChild(before, 'type');
    // The version of the API follows the `@`.
    return [typeof type === 'string' ? type.split('@')[0] : undefined];
  },
  form: /^\w{1,60}(?:\.\w{1,60}){1,3}(?:\/\w{1,60}){1,8}$/,
  holdsData: (kind) => STATEFUL_AZURE_KINDS.has(kind.toLowerCase().replace(/^microsoft\./, '')),
};

/** `awscc_s3_bucket` is generated from `AWS::S3::Bucket`, so one list serves both. That provider lacks user pools. */
const CLOUD_CONTROL_KINDS = new Set(
  [...STATEFUL_TYPES, 'awscc_cognito_user_pool']
    .filter((type) => type.startsWith('awscc_'))
    .map((type) => type.replace('awscc', 'aws').replaceAll('_', '')),
);

const GENERIC_TYPES = new Map<string, GenericType>([
  [
    'kubernetes_manifest',
    {
      ...KUBERNETES,
      // An imported resource has only `object`.
      readKinds: (before) => listKinds(getChild(before, 'manifest') ?? getChild(before, 'object')),
    },
  ],
  [
    'kubectl_manifest',
    {
      ...KUBERNETES,
      readKinds(before) {
        const body = embeddedDocument(getChild(before, 'yaml_body'));
        return listKinds(body ?? { kind: getChild(before, 'kind') ?? null });
      },
    },
  ],
  ['azapi_resource', AZURE],
  ['azapi_data_plane_resource', AZURE],
  [
    'aws_cloudcontrolapi_resource',
    {
      readKinds: (before) => [getChild(before, 'type_name')],
      form: /^\w{2,64}::\w{2,64}::\w{2,64}$/,
      holdsData: (kind) => CLOUD_CONTROL_KINDS.has(kind.toLowerCase().replaceAll('::', '')),
    },
  ],
]);

/** The kinds of a Kubernetes object, of several documents, or of the items of a `List`. */
function listKinds(manifest: Json | undefined): (Json | undefined)[] {
  if (Array.isArray(manifest)) return manifest.filter((it) => it !== null).flatMap(listKinds);
  const kind = getChild(manifest, 'kind');
  return kind === 'List' ? listKinds(asList(getChild(manifest, 'items'))) : [kind];
}

/**
 * What a resource of a generic type is, such as `Namespace` or `AWS::S3::Bucket`. Several kinds are
 * joined by commas. Undefined for other types, and when any of the kinds cannot be read.
 */
export function readHeldKind(type: string, before: Json | undefined): string | undefined {
  const generic = GENERIC_TYPES.get(type);
  if (!generic) return undefined;
  const kinds = unique(generic.readKinds(before));
  const readable = kinds.filter(
    (kind): kind is string => typeof kind === 'string' && generic.form.test(kind),
  );
  return kinds.length > 0 && readable.length === kinds.length ? readable.join() : undefined;
}

/** A generic type that does not say what it is may hold anything. */
export function holdsData({ type, kind = '' }: { type: string; kind?: string }): boolean {
  const generic = GENERIC_TYPES.get(type);
  if (!generic) return STATEFUL_TYPES.has(type);
  return kind.split(',').some((it) => !generic.form.test(it) || generic.holdsData(it));
}
