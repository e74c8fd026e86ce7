// The makers' setup actions take npm's ranges. Terraform's constraints look alike and mean something
// else: its `~> 1.5` allows 1.9, and npm's `~1.5` does not.
import satisfies from 'semver/functions/satisfies.js';
import minVersion from 'semver/ranges/min-version.js';

export const VERSION_KEYS = [
  'terraform-version',
  'opentofu-version',
  'terragrunt-version',
] as const;
export type VersionKey = (typeof VERSION_KEYS)[number];

/** What a job has to install. A program that the stack does not use is left out. */
export type ToolVersions = Partial<Record<VersionKey, string>>;

export const LATEST = 'latest';
export const EXACT_VERSION = /^\d+\.\d+\.\d+(-[\w.]+)?$/;

const CONDITION = /^(=|!=|>=|<=|>|<|~>)?\s*v?(\d{1,6}(?:\.\d{1,6}){0,2})(-[\w.]+)?$/;
/** Each `!=` doubles the alternatives of a range. */
const MAX_ALTERNATIVES = 64;

/** A version as a key or a version file gives it. There, `1.9` means the latest 1.9. Undefined when it is none. */
export function parseVersion(given: string): string | undefined {
  const text = given.trim();
  if (text.toLowerCase() === LATEST) return LATEST;
  const [, version] = /^v?(\d+\.\d+\.\d+(?:-[\w.]+)?)$/.exec(text) ?? [];
  const [, start] = /^v?(\d+(?:\.\d+)?)(?:\.[x*])?$/.exec(text) ?? [];
  return version ?? start ?? toRange([text]);
}

/** The versions that meet all of these constraints of Terraform's. Undefined when one does not parse, or no version meets them. */
export function toRange(constraints: string[]): string | undefined {
  let alternatives = [''];
  for (const condition of new Set(
    constraints.flatMap((it) => it.split(',')).map((it) => it.trim()),
  )) {
    const ranges = translate(condition);
    if (!ranges || alternatives.length > MAX_ALTERNATIVES) return undefined;
    alternatives = alternatives
      .flatMap((before) => ranges.map((range) => `${before} ${range}`.trim()))
      .filter((range) => minVersion(range) !== null);
  }
  const [first] = alternatives;
  if (first === undefined) return undefined;
  const exact = first.split(' ').find((it) => EXACT_VERSION.test(it));
  return exact ?? (alternatives.join(' || ') || LATEST);
}

/** One of the ranges must hold. */
function translate(condition: string): string[] | undefined {
  const [, operator = '=', numbers, prerelease = ''] = CONDITION.exec(condition) ?? [];
  if (numbers === undefined) return undefined;
  const given = numbers.split('.').map(Number);
  const [major = 0, minor = 0, patch = 0] = given;
  const version = `${major}.${minor}.${patch}${prerelease}`;
  if (operator === '=') return [version];
  if (operator === '!=') return [`<${version}`, `>${version}`];
  if (operator !== '~>') return [operator + version];
  if (given.length === 1) return [`>=${version}`];
  return [`>=${version} <${given.length === 2 ? `${major + 1}.0.0` : `${major}.${minor + 1}.0`}`];
}

export function findOldest(range: string): string {
  return range === LATEST ? LATEST : (minVersion(range)?.version ?? LATEST);
}

/** Terragrunt's action takes no range. Without an upper limit the latest version fits, and otherwise the oldest is sure to. */
export function withoutRange(range: string): string {
  if (!/[<>]/.test(range)) return range;
  return satisfies('999999.0.0', range) ? LATEST : findOldest(range);
}
