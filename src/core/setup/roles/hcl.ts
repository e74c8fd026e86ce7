// The parts that the three clouds' files have in common.

/** A quoted text in which nothing is a template. */
export function quote(text: string): string {
  return JSON.stringify(text).replace(/([$%])\{/g, '$1$1{');
}

export function quoteAll(texts: string[]): string {
  return `[${texts.map(quote).join(', ')}]`;
}

export interface RoleEnvironment {
  /** The GitHub environment. */
  name: string;
  /** How the names of its two roles start. */
  roles: string;
  /** Where its stacks keep their states, and those that they read. */
  stores: string[];
  lockTables: string[];
}

/** `place` is what holds an environment in this cloud, such as an account. `describe` gives an environment's own values. */
export function writeEnvironments(
  environments: RoleEnvironment[],
  place: string,
  describe: (environment: RoleEnvironment) => Record<string, string>,
): string {
  const names = quoteAll(environments.map(({ name }) => name));
  const entries = environments.map((environment) => {
    const values = Object.entries({ name: quote(environment.roles), ...describe(environment) });
    const width = Math.max(...values.map(([key]) => key.length));
    const lines = values.map(([key, value]) => `      ${key.padEnd(width)} = ${value}\n`);
    return `    ${quote(environment.name)} = {\n${lines.join('')}    }\n`;
  });
  const fallback = environments.length === 1 ? `\n  default     = ${names}` : '';
  return `variable "environments" {
  description = ${quote(`The environments that live in this ${place}, out of ${names}`)}
  type        = set(string)${fallback}
}

locals {
  # Where each environment keeps its states. Add to this when a stack uses another place.
  known = {
${entries.join('')}  }
  environments = { for name in var.environments : name => local.known[name] }
  roles = {
    for pair in setproduct(var.environments, ["plan", "apply"]) :
    "\${pair[0]}-\${pair[1]}" => { environment = pair[0], job = pair[1] }
  }
}`;
}

export const SUBJECT_PREFIX = `variable "subject_prefix" {
  # It changes when the repository is renamed or transferred. Apply this again then.
  description = "The answer of: gh api 'repos/{owner}/{repo}/actions/oidc/customization/sub' --jq .sub_claim_prefix"
  type        = string
}`;

export function writeHeader(place: string): string {
  return `# The two roles that Planseal's jobs log in to. A plan runs code that nobody has reviewed, so its role
# changes no resource. The role that does is open only to the jobs of one GitHub environment.
# Apply this by hand, as an administrator. For each further ${place}, first run \`terraform workspace new NAME\`.`;
}
