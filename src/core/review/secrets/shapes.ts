// What gives a secret away by its look alone, or by its place in a well-known format.
import { listMatches, type Span } from './layers.ts';

/** Each match is a secret. */
const TOKENS = [
  /-----BEGIN (?:[A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}|OpenVPN Static key V1)-----[^]*?(?:-----END [\w ]{0,50}-----|$)/,
  /---- BEGIN SSH2 [A-Z ]{0,20}PRIVATE KEY ----[^]*?(?:---- END [\w ]{0,50}----|$)/,
  /\bPrivate-Lines: \d+[^]*?(?:Private-MAC: \w+|$)/,
  /AGE-SECRET-KEY-[A-Z0-9-]{20,}/,
  /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/,
  /(?<![\w-])gh[pousr]_[\w-]+\.[\w-]{8,}\.[\w-]+/,
  /\b(?:gh[pousr]_|github_pat_|gl(?:pat|rt|dt|ptt)-|npm_|pypi-AgE|dckr_pat_|hv[sb]\.|do[opr]_v1_|AIza|GOCSPX-|ya29\.|sk-(?:ant|proj)-|glsa_|shpat_|whsec_)[\w-]{20,}/,
  /\b(?:xox[abeprs]-|xapp-\d-|[sr]k_(?:live|test)_)[\w-]{10,}/,
  /\bSG\.[\w-]{22}\.[\w-]{43}/,
  /(?<![\w-])eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]*/,
  /\b\w{14}\.atlasv1\.[\w-]{20,}/,
  // The hashes of htpasswd, /etc/shadow and LDAP let a reader test guesses.
  /\$(?:apr1|2[abxy]|[156y]|argon2i?d?|scrypt|pbkdf2[\w-]{0,10})\$[\w$./+=,-]{12,}/,
  /\{(?:S?SHA\d{0,3}|S?MD5)\}[\w+/]{16,}=*/,
];
const TOKEN = new RegExp(TOKENS.map(({ source }) => source).join('|'), 'g');

/** A word of a shell, with or without quotes. */
const WORD = String.raw`"(?<double>[^"\n]{1,500})"|'(?<single>[^'\n]{1,500})'|(?<secret>[^\s"']\S{0,500})`;
/** The other arguments of one command. */
const ARGUMENTS = String.raw`(?:[ \t]+[^\s|;&]{1,200}){0,12}?[ \t]+`;

/** In each match, the one named group that took part is the secret. */
const PLACES = [
  /(?:hooks\.slack\.com\/services|discord(?:app)?\.com\/api\/webhooks|\.webhook\.office\.com\/webhookb2)\/(?<secret>[\w/@-]+)/,
  // A token in the place of a URL's user: alone, or long and before a password.
  /https?:\/\/(?<secret>[^\s:/@"']{8,500}|[^\s:/@"']{20,500}:[^\s/@]{0,500})(?=@[^\s:/@"']*(?:[\s/"']|:\d+\b(?!\S{0,500}@)|$))/,
  // A URL's password reaches to the last `@`. A port before a path is none.
  /:\/\/[^\s:/"']{0,100}:(?!\d{1,5}\/)(?<secret>[^\s"]{1,500})(?=@)/,
  /[?&](?:sig|key|code|Signature|X-Amz-Signature|X-Goog-Signature)=(?<secret>[\w%+/=~-]{16,})/,
  /\b(?:[Bb]earer|Basic) (?=[a-z]*[A-Z0-9])(?<secret>[\w.~+/=-]{16,})/,
  /\bAuthorization:? ["']?(?:Bearer|Basic|[Tt]oken|ApiKey) (?![$<{])(?<secret>[^\s"'\\]+)/,
  // The connection strings of Oracle and of Go's MySQL driver.
  /(?:jdbc:oracle:\w{3,4}:|\bsqlplus )\w{1,100}\/(?<secret>[^\s@]{1,200})@/,
  /(?<![\w.-])[\w.-]{1,100}:(?<secret>[^\s"']{1,200})@(?:tcp|unix)\(/,
  // .pgpass has host, port, database, user and password. An IPv6 address has only hex digits.
  /^[ \t]*(?![\da-f:*/]+$)[\w.*/-]{1,255}:(?:\d{4,5}|\*):[\w.*-]{1,100}:[\w.*@-]{1,100}:(?<secret>.+)/m,
  // .netrc
  String.raw`\b(?:(?:machine\s+\S{1,255}|default)(?:\s+(?:login|account|port)\s+\S{1,255}){1,3}|machine\s+(?:localhost|[\w-]{1,63}\.\S{1,255}))\s+password\s+(?:${WORD})`,
  /\bmachine\s+\S{1,255}\s+password\s+(?<secret>\S{1,500})\s+login\s/,
  // htpasswd, with the oldest kind of hash.
  /^[\w.-]{1,64}:(?=.{0,12}[A-Z])(?=.{0,12}\d)(?<secret>[A-Za-z\d./]{13})$/m,
  /\b(?:Set-)?Cookie: [\w.-]{1,100}=(?<secret>[^\n"']{8,4000})/,
  // Redis, OpenLDAP, keepalived and their kin put no sign between a name and its value.
  String.raw`(?<![\w-])(?:requirepass|masterauth|rootpw|bindpw|auth_pass)[ \t]+(?![=:$])(?:${WORD})`,
  /^[ \t]*(?:password|passwd|secret|token)[ \t]+(?=\S{0,100}[\d"])(?<secret>[^\s=:]\S{5,500})[ \t]*$/m,
  // SQL
  /\b(?:identified(?: with \w{1,40})? by|password) '(?<secret>(?:[^'\n]|''){1,500})'/i,
  // Programs whose flag for a password is one letter.
  String.raw`\b(?:mysql|mysqldump|mysqladmin|mariadb)${ARGUMENTS}-p(?!["']?\$)(?:${WORD})`,
  String.raw`\b(?:sshpass|(?:docker|podman|az|oc|registry) login|mongo|mongosh|mongodump)${ARGUMENTS}-p[ \t]*(?!["']?\$)(?:${WORD})`,
  String.raw`\b(?:redis-cli${ARGUMENTS}-a|sqlcmd${ARGUMENTS}-P|ldap[a-z]{3,6}${ARGUMENTS}-w)[ \t]+(?!["']?\$)(?:${WORD})`,
  String.raw`\bcurl${ARGUMENTS}(?:-u|--user|--proxy-user)[ =]?(?:"[^"\s:]{0,100}:(?!\$)(?<double>[^"\n]{1,500})|'[^'\s:]{0,100}:(?<single>[^'\n]{1,500})|[^\s:"']{0,100}:(?!\$)(?<secret>\S{1,500}))`,
  /\becho ["']?[\w-]{1,32}:(?!\$)(?<secret>[^\n|]{1,200}?)["']? ?\| ?(?:sudo )?chpasswd/,
  /\becho (?:-n )?["']?(?!["']?\$)(?<secret>[^\n|]{1,500}?)["']? ?\|[^\n|]{1,200}--(?:password-stdin|with-token)/,
  String.raw`\bconfig(?:ure)? set (?:\S{0,100}(?:secret_access_key|session_token|_authToken|password))[ \t]+(?!["']?\$)(?:${WORD})`,
  /--from-literal[= ]["']?(?<=\bcreate secret [^|;&]{1,500})[\w.-]{1,100}=(?!["']?\$)(?:"(?<double>[^"\n]{1,500})|'(?<single>[^'\n]{1,500})|(?<secret>[^\s"']{1,500}))/,
  /\bConvertTo-SecureString (?:-String )?["'](?!\$)(?<secret>[^\n]{1,500}?)["'] /,
].map((place) =>
  typeof place === 'string' ? new RegExp(place, 'gd') : new RegExp(place, `gd${place.flags}`),
);

export function findShapes(text: string): Span[] {
  const spans = listMatches(text, TOKEN).map(({ index, 0: match }): Span => [
    index,
    index + match.length,
  ]);
  // Each of the places has one of these near it, and most short values have none.
  if (!/[\s:/?&]/.test(text)) return spans;
  for (const place of PLACES) {
    for (const { indices } of listMatches(text, place)) {
      const span = indices?.groups?.double ?? indices?.groups?.single ?? indices?.groups?.secret;
      if (span) spans.push(span);
    }
  }
  return spans;
}

/** The password of `user:password`, which basic authentication puts into base64. A port or a version is none. */
export function readLoginPassword(text: string): string | undefined {
  return /^(?!(?:arn|urn|sha\d+):)[A-Za-z_][\w.@-]{0,100}:(?!\/\/|v?[\d.]{1,8}$)(\S.{3,4000})\n?$/.exec(
    text,
  )?.[1];
}
