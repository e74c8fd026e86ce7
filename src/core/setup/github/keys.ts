// A key pair for each environment. GitHub never gives a secret back, so the private half is also kept in a file.
import { isMap, parseDocument, visit, YAMLMap } from 'yaml';
import { unique } from '../../collections.ts';
import { code } from '../../markdown.ts';
import { readPublicKey } from '../../stacks/settings/stack-list.ts';
import { YAML_STYLE } from '../settings-text.ts';
import type { Survey, SurveyedStack } from '../survey.ts';
import { PUBLIC_KEY_VARIABLE } from '../workflow-text.ts';
import {
  type GitHubSettings,
  isGuardedByReviewers,
  listOtherPatterns,
  type WantedEnvironment,
} from './settings.ts';

export type KeyStep =
  /** Make a pair, or take the one that an earlier run has saved. Name its public half in the settings file, and store the private one. */
  | { kind: 'add' }
  /** An earlier run got as far as the settings file, so only the secret is missing. */
  | { kind: 'upload' }
  | { kind: 'task'; text: string }
  | { kind: 'done' };

/** `saved` is the public half of the pair that an earlier run has left in its file. */
export function chooseKeyStep(
  survey: Survey,
  wanted: WantedEnvironment,
  settings: GitHubSettings,
  saved: string | undefined,
): KeyStep {
  const { name, stacks, keySecret } = wanted;
  if (keySecret === undefined) return { kind: 'done' };
  const existing = settings.environments.get(name);
  const task = (text: string): KeyStep => ({ kind: 'task', text });
  const setSecret = code(`gh secret set ${keySecret} --env ${name} < KEY_FILE`);

  // Nobody can tell which key a secret holds, so a saved one is never taken to be that one.
  if (existing?.secrets.includes(keySecret)) {
    const hasPublicKey =
      stacks.every(({ listed }) => readPublicKey(listed)) ||
      settings.variables.includes(PUBLIC_KEY_VARIABLE);
    return hasPublicKey
      ? { kind: 'done' }
      : task(
          `${code(name)} already has ${code(keySecret)}, which is left as it is. Put its public half in the settings file as \`public-key\`. Or delete that secret, and run this again.`,
        );
  }
  if (
    existing &&
    !isGuardedByReviewers(existing) &&
    listOtherPatterns(existing, wanted.branches).length > 0
  ) {
    return task(
      `${code(name)} gets no key while other branches can use it. Once they cannot, run this again.`,
    );
  }

  const recipients = stacks.flatMap((stack) => listOwnRecipients(survey, stack));
  if (saved !== undefined && recipients.includes(saved)) return { kind: 'upload' };
  if (recipients.length > 0) {
    return task(
      `The settings file already has a \`public-key\` for ${code(name)}. Store its private half with ${setSecret}. Or take it out, and run this again.`,
    );
  }
  const sections = listSections(stacks);
  if (
    survey.stacks.some((it) => !stacks.includes(it) && sections.includes(it.listed.environment))
  ) {
    return task(
      `The key \`environment\` puts only some stacks of an environment in ${code(name)}. Make a pair with \`age-keygen\`, give those stacks its \`public-key\`, and run ${setSecret}.`,
    );
  }
  return { kind: 'add' };
}

/** A key that an environment only inherits from `defaults` belongs to the stacks that have none. */
function listOwnRecipients({ file }: Survey, { listed }: SurveyedStack): string[] {
  const isInherited =
    listed.environment !== '' &&
    listed.inputs['public-key']?.line === file.defaults.inputs['public-key']?.line;
  const key = readPublicKey(listed);
  return key?.kind === 'age' && !isInherited ? key.recipients : [];
}

/** The environments of the settings file that these stacks are in. The empty name stands for `defaults`. */
function listSections(stacks: SurveyedStack[]): string[] {
  return unique(stacks.map(({ listed }) => listed.environment));
}

/** The settings file with these public keys. Its comments and its order stay. */
export function addPublicKeys(
  { file, stacks }: Survey,
  keys: { environment: WantedEnvironment; publicKey: string }[],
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
  for (const name of listSections(stacks).filter(Boolean)) {
    makeMap(['environments']);
    makeMap(['environments', name]);
  }
  for (const { environment, publicKey } of keys) {
    for (const name of listSections(environment.stacks)) {
      const path = name ? ['environments', name] : ['defaults'];
      makeMap(path);
      document.setIn([...path, 'public-key'], publicKey);
    }
  }
  return document.toString(YAML_STYLE);
}
