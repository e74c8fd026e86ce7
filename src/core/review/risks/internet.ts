// Finds the ports that a change opens to the internet.
import { unique } from '../../collections.ts';
import { describePorts } from '../plan/elements.ts';
import { listOpenings, type Opening } from './firewalls.ts';
import { type RiskFinding, type Transition, UNKNOWN_VALUE, unreviewable } from './risk.ts';

/** Ranges this wide are the internet, also when it is written as two halves. Azure's `0.0.0.0-0.0.0.0` is all of Azure's customers. */
const INTERNET = /^(\*|any|internet|0\.0\.0\.0(-.*)?|[\d.:a-f]+\/[0-3]|.*-255\.255\.255\.255)$/i;

export function isInternet(source: string): boolean {
  return INTERNET.test(source);
}

export function findOpenedPorts({ type, before, after }: Transition): RiskFinding[] {
  // This resource adopts the ACL that every VPC starts with, and that one lets everything in.
  if (type === 'aws_default_network_acl' && before === undefined) return [];
  const earlier = listOpenings(type, before);

  return listOpenings(type, after)
    .filter((opening) => !isMeantForEveryone(opening))
    .flatMap((opening): RiskFinding[] => {
      const { attribute, isInline, protocol, from, to, sources } = opening;
      const path = attribute.split('.');
      const oldSources = earlier
        .filter((old) => includesPorts(old, opening))
        .flatMap((old) => old.sources);
      const opened = sources
        .filter(isInternet)
        .filter((source) => !oldSources.some((old) => isAsWide(old, source)));
      if (opened.length === 0) {
        const isInDoubt =
          before !== undefined && sources.includes(UNKNOWN_VALUE) && !oldSources.some(isInternet);
        return isInDoubt ? [unreviewable(path)] : [];
      }
      const change = {
        kind: 'values',
        ports: describePorts(protocol, from, to),
        before: unique(oldSources).join(', ') || undefined,
        after: opened.join(', '),
      } as const;
      return [{ path, quotes: [isInline ? path : []], kind: 'internet', change }];
    });
}

/** Web ports, and ping. */
function isMeantForEveryone({ protocol, from, to }: Opening): boolean {
  return protocol.startsWith('icmp') || (from === to && (from === 80 || from === 443));
}

function includesPorts(wide: Opening, narrow: Opening): boolean {
  return (
    (wide.protocol === '-1' || wide.protocol === narrow.protocol) &&
    wide.from <= narrow.from &&
    wide.to >= narrow.to
  );
}

/** A port that was open in IPv4 alone is opened anew by IPv6. Azure's words cover both. */
function isAsWide(old: string, source: string): boolean {
  return isInternet(old) && (!/\d/.test(old) || old.includes(':') === source.includes(':'));
}
