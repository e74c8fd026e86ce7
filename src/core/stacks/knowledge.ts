import type { JsonObject } from '../json.ts';

/** What is known of a stack beyond its code. The more of it is given, the less has to be left open. */
export interface Knowledge {
  /** Files that it reads: var files, and what Terragrunt says that it includes. */
  paths?: string[];
  /** The modules that the tool really uses, where the code computes their source. A unit's own source comes first. */
  modules?: string[];
  /** The values that a plan gave its variables. */
  variables?: JsonObject;
  /** Whether Terragrunt has generated the unit, so that its file can be read although it is not tracked. */
  generated?: boolean;
}
