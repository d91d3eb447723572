import { isStandIn } from "./secret-values.js";
import { type Span, spansOf, spansWithin } from "./span.js";

/** A shell word, in quotes or not. */
const WORD = String.raw`(?:\\?["'])?((?<=["'])[^"'\\\n]{1,200}|[^\s"'\\-][^\s"'\\]{0,200})`;
const option = (programs: string, flag: string) =>
  new RegExp(String.raw`(?:\b|\\n)(?:${programs})\b(?:[^\n|;&]|\\\n){0,300}? ${flag}${WORD}`, "g");

/** Each with a word that it needs, since most texts have none of them. */
const PLACES: readonly (readonly [needs: RegExp, secret: RegExp])[] = [
  // People leave an `@` in a password unescaped, so it runs to the last one. A port is no password.
  [/:\/\//, /:\/\/[^\s:/@?#]{0,256}:(?!\d{1,5}[?#,;&'])([^\s/"]{1,256})(?=@)/g],
  [/:\/\//, /:\/\/(?=[a-z]{0,60}\d)(\w{20,256})(?=@)/gi],
  [/@tcp\(/, /\w:([^\s:]{1,100})(?=@tcp\()/g],
  [
    /hooks|sig/i,
    /(?:hooks\.slack\.com\/(?:services|workflows|triggers)\/|discord(?:app)?\.com\/api\/webhooks\/|office\.com\/webhookb2\/|[?&](?:sig|signature|x-(?:amz|goog)-signature)=)([\w%/+=@-]{16,})/gi,
  ],
  [/bearer/i, /\bBearer +(?=[\w.~+/-]{0,200}[\d=]|[\w-]{20})([\w.~+/=|-]{8,})/gi],
  [
    /authorization/i,
    /authorization\\?["']?\]?[ \t]{0,40}[:=,][ \t]{0,40}\\?["']?(?:Basic|Bearer|Token|Bot|Api-?Key|Key|SSWS) +([\w.~+/=:-]{4,})/gi,
  ],
  [/curl|http/, option("curl|http", String.raw`(?:-[uUa]|--(?:proxy-)?user|--auth)[ =]?\\?["']?[^\s:]{1,100}:(?!//)`)],
  [/mysql|maria|7z/, option(String.raw`mysql\w{0,10}|mariadb[\w-]{0,10}|7z`, "-p")],
  [/sshpass/, new RegExp(`sshpass -p ?${WORD}`, "g")],
  [
    /login|mongo/,
    option(
      "(?:docker|podman|az|oc|cf|helm registry) login|mongo(?:sh|dump|restore|export|import)|mongo(?= -)(?<!(?:--name|run|-d) mongo)",
      "-p ",
    ),
  ],
  [/redis-cli/, option("redis-cli", "-a ")],
  [/sqlcmd|zip|ipmitool/, option("sqlcmd|zip|unzip|ipmitool", "-P ")],
  [/ldap/, option("ldap(?:search|add|modify|delete|whoami)", "-w ")],
  [/openssl/, option("openssl", "(?:-k |-pass(?:in|out|word)? pass:)")],
  [/htpasswd/, new RegExp(String.raw`htpasswd -\w{0,4}b\w{0,4} \S{1,200} \S{1,100} ${WORD}`, "g")],
  [
    /-stdin|chpasswd|sudo -S/,
    /echo (?:-n )?\\?["']?(?:\w{1,32}:)?([^\s"'\\|]{1,200})(?=\\?["']? ?\|[^\n|]{0,200}(?:--password-stdin|chpasswd|sudo -S))/g,
  ],
  [/identified/i, /IDENTIFIED (?:WITH \w{1,40} )?BY \\?["']([^"'\\\n]{1,200})/gi],
  [/auth/i, /(?:\bauth ?= ?|BasicAuth)\(\\?["'][^"'\n]{1,100}["'], ?\\?["']([^"'\\\n]{1,200})/g],
  // Tokens of Telegram's bots, Terraform Cloud and Microsoft Entra, whose mark is not at their start.
  [/:A/, /\d{8,10}:A[\w-]{34}\b/g],
  [/atlasv1/, /[A-Za-z0-9]{14}\.atlasv1\.[\w=-]{60,}/g],
  [/Q~/, /[\w~.]{3}\dQ~[\w~.-]{31,34}/g],
  // A line of .pgpass.
  [/:5432:/, /:5432:[\w*-]{1,64}:[\w*-]{1,64}:([^\s\\]{1,200})/g],
];

const ANY_NEEDED = new RegExp(PLACES.map(([{ source }]) => source).join("|"), "i");

const COOKIES =
  /(?:cookie\\?["']?\]?[ \t]{0,40}[:=][ \t]{0,40}|--cookie[ =]|curl [^\n]{0,200}?-b )\\?["']?([\w.-]{1,100}=[^\n"'\\]{1,8000})/gi;
const COOKIE_VALUE = /(?:^|; ?)(?!(?:path|domain|expires|max-age|samesite|priority)=)[\w.-]+=([^;\s]+)/gi;
const KUBERNETES_DATA = /^(?:data|stringData):\r?\n((?: {1,8}\S.*\r?\n?){1,200})/gm;
const DATA_VALUE = /^ +[\w.-]+: +["']?([^\s"']+)/gm;

const isSecret = (value: string) => !isStandIn(value);

function kubernetesSecrets(text: string): Span[] {
  let offset = 0;
  return text.split(/^(?=---)/m).flatMap((document) => {
    const start = offset;
    offset += document.length;
    const spans = /^kind: Secret\s/m.test(document) ? spansWithin(document, KUBERNETES_DATA, DATA_VALUE, isSecret) : [];
    return spans.map(([from, to]): Span => [start + from, start + to]);
  });
}

/** Secrets that their place gives away: in an address, a header, or a program's arguments. */
export const placedSecrets = (text: string): Span[] => [
  ...(ANY_NEEDED.test(text) ? PLACES : []).flatMap(([needs, secret]) =>
    needs.test(text) ? spansOf(text, secret, isSecret) : [],
  ),
  ...(/cookie|curl/i.test(text) ? spansWithin(text, COOKIES, COOKIE_VALUE, isSecret) : []),
  ...(text.includes("kind: Secret") ? kubernetesSecrets(text) : []),
];
