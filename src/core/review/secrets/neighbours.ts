// A secret document has ordinary settings too, such as a region. Other resources share those, so
// hiding them everywhere would hide real changes.
import { isSecretName, isSwitchOrPointer, toWords, type Setting } from './heuristics.ts';

/** The values of these come from a short list that everyone knows. */
const PUBLIC_NAME =
  /(?:^|_)(?:region|zone|location|engine|driver|protocol|scheme|port|environment|tier|class|type|kind|version|mode|sslmode|level|format|timezone|locale|charset)s?$/;
/** These say what a credential is for. */
const DESCRIPTIVE_NAME =
  /(?:^|_)(?:(?:host|user|db|file)?name|namespace|user|host|server|address|endpoint|url|uri|domain|database|db|schema|table|bucket|queue|topic|cluster|context|project|account|tenant|identifier|id|arn|role|image|repository|registry|tag|chart|path|dir|email|owner|team|app|application|service|label|description|env|stage|output)s?$/;

/** A region or zone of AWS or Google, or a size of machine. */
const PUBLIC_VALUE =
  /^(?:(?:[a-z]{2}(?:-gov)?|europe|asia|australia|africa|(?:north|south)america)-(?:north|south|east|west|central){1,2}-?\d{1,2}-?[a-f]?|(?:db\.|cache\.)?[a-z]\d[a-z-]{0,6}\.(?:nano|micro|small|medium|\d*x?large))$/;
/** A host, a network, a version or a date. */
const DESCRIPTIVE_VALUE =
  /^(?:(?:https?:\/\/)?(?:[a-z\d-]{1,63}\.){1,9}(?:com|net|org|io|internal|local)(?::\d+)?\/?|v?\d{1,4}(?:\.\d{1,3}){2,3}(?:\/\d+)?|\d{4}-\d\d-\d\d(?:T[\d:.]+Z)?)$/;

/** A long word of mixed letters and digits, or of mixed case, was probably generated. */
function looksGenerated(text: string): boolean {
  return (text.match(/[A-Za-z\d]{10,}/g) ?? []).some(
    (word) => /\d[A-Za-z]/.test(word) || /[A-Z]{2}/.test(word) || word.length > 24,
  );
}

/** Whether the setting tells nothing, whatever stands beside it. */
export function isPublicSetting({ name, text }: Setting): boolean {
  if (isSecretName(name)) return false;
  if (PUBLIC_VALUE.test(text)) return true;
  return PUBLIC_NAME.test(toWords(name)) && /^[\w./-]{1,30}$/.test(text) && !looksGenerated(text);
}

/** Whether the setting is unlikely to be why its document is secret, given that something else in it is. */
export function isOrdinarySetting(setting: Setting): boolean {
  const { name, text } = setting;
  if (isPublicSetting(setting) || isSwitchOrPointer(text)) return true;
  if (isSecretName(name)) return false;
  const looksLikeName = /^[\w .:/@-]*$/.test(text) && !looksGenerated(text);
  const isDescriptive = looksLikeName && DESCRIPTIVE_NAME.test(toWords(name));
  return isDescriptive || DESCRIPTIVE_VALUE.test(text);
}

/** A value of this form could be a credential, whatever its name. */
export function couldBeCredential(text: string): boolean {
  return text.length >= 16 || (text.length >= 8 && /\d/.test(text) && /\D/.test(text));
}
