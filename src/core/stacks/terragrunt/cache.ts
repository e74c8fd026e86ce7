/** Terragrunt's copy of a unit. It has another name in each checkout. */
const CACHE = /\.terragrunt-cache\/[^/]+\/[^/]+\//;

export function withoutCache(path: string): string {
  return path.replace(CACHE, '');
}

/** Translates a path from the plan job, where Terraform ran in `was`, to this job, where it runs in `is`. */
export function moveToOwnCache(path: string, was: string, is: string): string {
  const upToCache = new RegExp(`^.*${CACHE.source}`);
  const [from, to] = [was, is].map((directory) => upToCache.exec(`${directory}/`)?.[0]);
  return from && to && path.startsWith(from) ? to + path.slice(from.length) : path;
}
