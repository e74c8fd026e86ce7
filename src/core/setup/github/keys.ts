// A key pair for each environment. GitHub never gives a secret back, so the private half is also kept in a file.
import { isMap, parseDocument, visit, YAMLMap } from 'yaml';
import { unique } from '../../collections.ts';
import { code } from '../../markdown.ts';
import { readPublicKey } from '../../stacks/settings/stack-list.ts';
import { YAML_STYLE } from '../settings-text.ts';
import type { Survey } from '../survey.ts';
import { PUBLIC_KEY_VARIABLE } from '../workflow-text.ts';
import type { GitHubSettings, WantedEnvironment } from './settings.ts';

export type KeyStep =
  /** With `isNew`, the pair has yet to be made. With `publishes`, the settings file lacks its public half. */
  | { kind: 'store'; isNew: boolean; uploads: boolean; publishes: boolean }
  | { kind: 'task'; text: string }
  | { kind: 'done' };

/** `saved` is the public half of the pair that an earlier run has left in its file. */
export function chooseKeyStep(
  survey: Survey,
  { name, stacks, keySecret }: WantedEnvironment,
  settings: GitHubSettings,
  saved: string | undefined,
): KeyStep {
  if (keySecret === undefined) return { kind: 'done' };
  const hasSecret = settings.environments.get(name)?.secrets.includes(keySecret) ?? false;
  const stated = stacks.map(({ listed }) => readPublicKey(listed));
  const recipients = stated.flatMap((key) => (key?.kind === 'age' ? key.recipients : []));
  const isStated = stated.every(Boolean) || settings.variables.includes(PUBLIC_KEY_VARIABLE);
  const setSecret = code(`gh secret set ${keySecret} --env ${name} < KEY_FILE`);

  if (isStated && hasSecret) return { kind: 'done' };
  if (isStated || recipients.length > 0) {
    return saved !== undefined && recipients.includes(saved)
      ? { kind: 'store', isNew: false, uploads: !hasSecret, publishes: !isStated }
      : {
          kind: 'task',
          text: `A public key is already set for ${code(name)}. Store its private half with ${setSecret}, and give every stack there that public key.`,
        };
  }
  if (hasSecret && saved === undefined) {
    return {
      kind: 'task',
      text: `${code(name)} already has ${code(keySecret)}, which is left as it is. Put its public half in the settings file as \`public-key\`. Or delete that secret, and run this again.`,
    };
  }
  const layers = listLayers({ stacks });
  if (survey.stacks.some((it) => !stacks.includes(it) && layers.includes(it.listed.environment))) {
    return {
      kind: 'task',
      text: `The key \`environment\` puts only some stacks of an environment in ${code(name)}. Make a pair with \`age-keygen\`, give those stacks its \`public-key\`, and run ${setSecret}.`,
    };
  }
  return { kind: 'store', isNew: saved === undefined, uploads: !hasSecret, publishes: true };
}

/** The environments of the settings file that its stacks are in. The empty name stands for `defaults`. */
function listLayers({ stacks }: Pick<WantedEnvironment, 'stacks'>): string[] {
  return unique(stacks.map(({ listed }) => listed.environment));
}

/** The settings file with these public keys. Its comments and its order stay. */
export function addPublicKeys(
  { file, stacks }: Survey,
  keys: [WantedEnvironment, string][],
): string {
  const document = parseDocument(file.text.replace(/\r\n?/g, '\n'), { merge: true });
  if (!isMap(document.contents)) Object.assign(document, { contents: new YAMLMap() });
  // A name such as `2024` is found again only as text.
  visit(document, {
    Scalar(place, node) {
      if (place === 'key' && typeof node.value === 'number') node.value = node.source;
    },
  });
  // A key that is added to one environment must not reach another through an anchor, so aliases are written out.
  visit(document, {
    Alias(_, alias) {
      const target = alias.resolve(document);
      if (!isMap(target)) return undefined;
      const copy = new YAMLMap();
      copy.items = target.items.map((pair) => pair.clone());
      return copy;
    },
  });
  const makeMap = (path: string[]): void => {
    const node = document.getIn(path, true);
    if (!isMap(node) || node.items.length === 0) document.setIn(path, new YAMLMap());
  };

  // Once the file has a section of environments, each must be in it.
  for (const name of listLayers({ stacks }).filter(Boolean)) {
    makeMap(['environments']);
    makeMap(['environments', name]);
  }
  for (const [environment, key] of keys) {
    for (const layer of listLayers(environment)) {
      const path = layer ? ['environments', layer] : ['defaults'];
      makeMap(path);
      document.setIn([...path, 'public-key'], key);
    }
  }
  return document.toString(YAML_STYLE);
}
