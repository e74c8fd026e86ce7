import type { ReviewInput } from '../review/findings/findings.ts';
import type { PlanDocument } from '../review/plan/document.ts';
import type { Upstream } from '../review/plan/upstream.ts';
import type { ScopeSpec } from '../stacks/scope.ts';
import type { CarriedFile } from './envelope.ts';
import type { BackendConfig, Manifest } from './manifest.ts';

/** All that running `init` and `plan` for one stack gave, and left on disk. */
export interface PlanResult {
  hasChanges: boolean;
  /** The plan file, and its JSON. Both hold secrets in the clear. */
  planFile: Uint8Array;
  document: PlanDocument;
  /** The secret values that were found in it. */
  secrets: string[];
  /** What reviewers may see of it. */
  reviewInput: ReviewInput;
  /** Undefined without a `policy-command`. */
  policy: PolicyRun | undefined;

  tool: Manifest['tool'];
  /** Left out for a stack without Terragrunt. */
  terragruntVersion?: string;
  location: Manifest['location'];
  stateVersion: string;
  statePlace: string | undefined;
  proof: Manifest['proof'];
  backendConfig: BackendConfig;
  lockFile: Uint8Array | undefined;
  carried: CarriedFile[];
  upstreams: Upstream[];
  ephemeralVariables: string[];

  scope: ScopeSpec;
  /** The digest of the committed files within `scope`. */
  codeDigest: string;
  /** The same files as they were on disk, before the tool ran and after. */
  files: Record<'before' | 'after', Record<string, string>>;
  /** A digest of each downloaded module. */
  remoteModules: Record<string, string>;
  /** Whether the pull request or push changes the stack's files. */
  editsStack: boolean;
}

/** A finished run of `policy-command`. */
export interface PolicyRun {
  program: string;
  /** Null when a signal ended it. */
  exitCode: number | null;
  /** Free of secrets and colours. */
  output: string;
}
