import { maskSecrets } from "@rb/text";
import fc from "fast-check";
import { expect, it } from "vitest";

const lines = (text: string) =>
  text
    .trim()
    .split("\n")
    .map((line) => line.replaceAll("⏎", "\n").replaceAll("␛", "\x1b"));

/** § stands for the secret. These hold any password, even a plain word. */
const ANY_PASSWORD = lines(`
DB_PASS="§"
DB_PASS='§'
export STRIPE_KEY=§
GITHUB_TOKEN=§ make release
docker run -e POSTGRES_PASSWORD=§ postgres
PGPASSWORD=§ psql -h db
DB_PASSWORD_PROD=§
DB_PASSWORD      = §
DB_PASSWORD:     §
| DB_PASSWORD | § |
␛[32mDB_PASSWORD␛[0m=␛[33m§␛[0m
.env:3:DB_␛[01;31m␛[KPASSWORD␛[m␛[K=§
ENV DB_PASSWORD §
Server=db;Uid=sa;Pwd=§;Encrypt=true
Server=db;User Id=sa;Password=§;
jdbc:mysql://db/app?user=app&password=§&ssl=true
spring.datasource.password=§
[client]⏎password = §⏎host = db
db:⏎  password: §⏎  host: db
  password: |⏎    §⏎
env:⏎  - name: DB_PASSWORD⏎    value: §⏎
    12	  - name: STRIPE_KEY⏎    13	    value: "§"
{"name": "DB_PASSWORD", "value": "§"}
<add key="ApiKey" value="§" />
<password>§</password>
kind: Secret⏎data:⏎  url: §⏎
{"password": "§"}
auth: { user: "app", pass: "§" }
password: str = "§"
define('DB_PASSWORD', '§');
os.getenv("DB_PASSWORD", "§")
process.env.JWT_SECRET || "§"
requests.get(url, auth=("app", "§"))
Cookie: theme=1; sid=§
Set-Cookie: sid=§; Path=/; HttpOnly
curl -b "sid=§" localhost
curl -H "X-Api-Key: §1" localhost
curl -u app:§ localhost
Authorization: Basic §
mysql -u root -p§ shop
mysqldump -h db -p'§' shop
sshpass -p § ssh db
docker login -u app -p § registry
echo "§" | docker login --password-stdin
redis-cli -h db -a § ping
mongosh -u app -p §
sqlcmd -S db -U sa -P '§'
keytool -list -storepass §
openssl pkcs12 -passin pass:§
tool --password § --verbose
tool --api-key=§
requirepass §
machine db login app password §
CREATE USER app IDENTIFIED BY '§';
ALTER ROLE app WITH PASSWORD '§';
redis://:§@cache:6379
app:§@tcp(db:3306)/shop
db:5432:shop:app:§
`);

it.each(ANY_PASSWORD)("masks the value and nothing else in %j", (template) => {
  const expected = template.replace(/§1?/, "[REDACTED]");
  for (const secret of ["x", "swordfish", "Tr0ub4dor", "c0rrect-h0rse_9", "mysecretpassword", "monkey", "password1"]) {
    if (secret === "x" && /Basic/.test(template)) continue;
    const text = template.replace("§", secret);
    expect(maskSecrets(text)).toBe(expected);
    // A tool's arguments are stored as JSON.
    if (secret.length > 1 && !/kind: Secret/.test(text))
      expect(maskSecrets(JSON.stringify({ text: `first\n${text}\nlast` }))).not.toContain(secret);
  }
  expect(maskSecrets(expected)).toBe(expected);
});

it.each([
  ['DB_PASSWORD="two words; #and more"', 'DB_PASSWORD="[REDACTED]"'],
  ["DB_PASSWORD=p@$$w0rd!#%^&*", "DB_PASSWORD=[REDACTED]"],
  ['{"password": "a\\"b\\\\c", "user": "ada"}', '{"password": "[REDACTED]", "user": "ada"}'],
  ["AWS_SECRET_ACCESS_KEY=/7MdEnG/bPxRf1CY", "AWS_SECRET_ACCESS_KEY=[REDACTED]"],
  ["DB_PASSWORD=password", "DB_PASSWORD=[REDACTED]"],
  ["DB_PASSWORD=Hello.World", "DB_PASSWORD=[REDACTED]"],
  ["  POSTGRES_PASSWORD: my_secret", "  POSTGRES_PASSWORD: [REDACTED]"],
  ['JWT_SECRET = "dev_secret"', 'JWT_SECRET = "[REDACTED]"'],
  ['{"password": "$Uper3"}', '{"password": "[REDACTED]"}'],
  ['{"token": "abcdefgh"}', '{"token": "[REDACTED]"}'],
  ["MYTOKEN=abcdefgh", "MYTOKEN=[REDACTED]"],
  ["password: пароль123", "password: [REDACTED]"],
  ["Invalid token: 9f8e7d6c5b4a3f2e", "Invalid token: [REDACTED]"],
  ["stripe_key: 9f8e7d6c5b4a3f2e", "stripe_key: [REDACTED]"],
  [`git clone https://${"a1b2".repeat(10)}@github.com/o/r`, "git clone https://[REDACTED]@github.com/o/r"],
])("masks %j", (text, masked) => expect(maskSecrets(text)).toBe(masked));

it.each(
  lines(`
http://localhost:3000?email=a@b.com
http://localhost:3000#a@b.com
REQUIRE_PASSWORD=false
USE_TOKEN=1
PASSWORD_MIN_LENGTH=12
PASSWORD_FILE=/run/secrets/db
PWD=/home/ada/shop
PRIMARY_KEY=id
PUBLIC_KEY=abc123def456
SESSION_KEY = "_auth_user_id"
Unexpected token: "function"
SyntaxError: Unexpected token 'export'
Unexpected token: "constructor"
PASS: test_login
PASS src/auth/token2.test.ts
# pass 12
connect(user=user, password=password)
connect(password=given, host=host)
connect(password=pwd)
  password: hashedPassword
ACCESS_TOKEN = "access_token"
"password": "Password"
GOOGLE_CREDENTIALS=/Users/ada/key.json
    self.password = value
password = form.cleaned_data["password1"]
const token = req.headers.authorization;
  password: string;
  password: Optional[str] = None
fields = ("password", "email")
"password": "Enter your password"
Wrong password: try again later
the password is incorrect
  --password PASSWORD  the password to use
use the --password option
mysql -u root -p shop
mkdir -p build && docker run -p 8080:80 mongo
postgres://app:$DB_PASSWORD@db/shop
Authorization: Bearer $TOKEN
- name: DB_PASSWORD⏎  valueFrom:⏎    secretKeyRef:⏎      key: password
key: "user:1234:profile"
next_page_token: "a1b2c3d4e5f6"
"session_id": "0b9c1c1e-5d0a-4f6e-9a57-3d1f6f2f8a41"
kind: ConfigMap⏎data:⏎  url: shop⏎
`),
)("leaves %j", (text) => expect(maskSecrets(text)).toBe(text));

it("keeps every character outside a secret, in any mix of colours and secrets", () => {
  const piece = fc.constantFrom(
    ["\x1b[31m"],
    ["plain 😀\n"],
    ["\\u001b[0m"],
    ["DB_PASS=\x1b[1mab\x1b[0mcd\n", "DB_PASS=\x1b[1m[REDACTED]\n"],
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      expect(maskSecrets(pieces.map((it) => it[0]).join(""))).toBe(pieces.map((it) => it.at(-1)).join(""));
    }),
    { seed: 1 },
  );
});

it("a quoted token of digits, and a password that nearly spells its name, are secrets", () => {
  expect(maskSecrets('token: "123456"\npassword: "Password!"')).toBe('token: "[REDACTED]"\npassword: "[REDACTED]"');
});
