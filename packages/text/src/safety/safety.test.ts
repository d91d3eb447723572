import { clipMiddle, head, maskSecrets, preview, tail } from "@rb/text";
import { hashText, printable } from "@rb/text/internal";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

const random = "Zq8".repeat(12);

describe("maskSecrets", () => {
  it.each([
    `sk-ant-api03-${random}`,
    `key=sk-proj-${random}`,
    `ghp_${random}`,
    `github_pat_11AB_${random}`,
    `rb_live_${random}`,
    `xoxb-${random}`,
    `"out":"first line\\nsk-${random}"`,
    `eyJ${random}.${random}.${random}`,
    `postgres://app:${random}@db/main`,
    `Authorization: Bearer ${random}`,
    `{\\"api_key\\": \\"${random}\\"}`,
    `AWS_SECRET_ACCESS_KEY=${random}`,
    `password: ${random}`,
    `The password: ${random}.`,
    `password: ${random.repeat(20)}`,
    `token: "${random.repeat(20)}"`,
    `client_secret   = "${random}"`,
    `'password' => '${random}'`,
    `apiKey := "${random}"`,
    `os.environ["API_KEY"] = "${random}"`,
    `<password>${random}</password>`,
    "DB_PASS=Zq8Zq8",
    `SECRET_KEY_BASE=${random}`,
    "postgres://app:p@Zq8@db/main",
    "curl -s -u admin:Zq8Zq8 https://example.com",
    `https://hooks.slack.com/services/T01/B02/${random}`,
    `https://example.com/file?sv=2024&sig=${random}`,
    `SG.${random}.${random}`,
    `-----BEGIN RSA PRIVATE KEY-----\nProc-Type: 4,ENCRYPTED\nDEK-Info: DES-CBC,0A1B\n\n${random}`,
    `mysql --password ${random}`,
    `-----BEGIN RSA PRIVATE KEY-----\n${random}\n${random}\n-----END RSA PRIVATE KEY-----`,
    `-----BEGIN PRIVATE KEY-----\n${random}`,
  ])("masks %j, and masking again changes nothing", (text) => {
    const masked = maskSecrets(text);
    expect(masked).not.toContain("Zq8");
    expect(maskSecrets(masked)).toBe(masked);
  });

  it.each([
    "token = lexer.next_token()",
    "password = get_password(user1)",
    "max_tokens: 4096",
    'fetch(url, { credentials: "include" })',
    'eos_token="<|endoftext|>"',
    'password: "{{vault_password}}"',
    "secret: Uint8Array",
    "token = base64url.encode(claims)",
    'API_KEY=os.environ["API_KEY"]',
    'if (pem.startsWith("-----BEGIN PRIVATE KEY-----")) return parsePkcs8(pem);',
    "docker run -u 1000:1000 app",
    "API_KEY=$API_KEY",
    "task-runner-for-long-builds-in-2024",
    "sk-learn-is-a-library-for-python",
    "https://example.com:8080/a@b",
    "commit 0123456789abcdef0123456789abcdef01234567",
    "Bearer authentication is needed",
  ])("leaves %j", (text) => expect(maskSecrets(text)).toBe(text));
});

it("cuts within the limit, and never through a character", () => {
  fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom("😀", "a", " ", "\n"), size: "medium" }),
      fc.integer({ min: 1, max: 40 }),
      (text, chars) => {
        for (const cut of [head, tail, clipMiddle, preview]) {
          expect(cut(text, chars).length).toBeLessThanOrEqual(chars);
          expect(cut(text, chars).isWellFormed()).toBe(true);
        }
      },
    ),
    { seed: 1 },
  );
});

it("strips what a terminal would act on", () => {
  expect(printable("\u001b[31mred\u001b[0m\u0007\r\u202e\u009b\ttab\nline")).toBe("red\ttab\nline");
});

it("hashes as stored records expect", () => {
  expect(hashText("abc")).toBe("ba7816bf8f01cfea");
});
