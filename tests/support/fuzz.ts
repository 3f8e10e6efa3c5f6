// Requests made from an OpenAPI operation: mostly near to valid, so that they reach the code behind the checks.
import fc from "fast-check";

interface Schema {
  type?: string;
  enum?: unknown[];
  anyOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  minimum?: number;
  maximum?: number;
}

interface Operation {
  parameters?: { name: string; in: string; required?: boolean; schema: Schema }[];
  requestBody?: { content: { "application/json": { schema: Schema } } };
}

/** Values that the site would take, by the name of their field. */
type Known = Record<string, unknown>;

const AWKWARD_TEXT = [
  ...["", " ", "\0", "a\0b", "\ud800", "x\udc00", "🂡", "\u202e", "%", "\\", "'; --", "__proto__", "null"],
  ...["-1", "1e9", "9".repeat(21), "0000-00-00", "0001-01-01", "9999-12-31", "2026-02-30"],
  ...["99999999999999_00000000-0000-0000-0000-000000000000", "00000000-0000-0000-0000-000000000000"],
  Array.from({ length: 1500 }, (_, index) => ((index * 7919) ** 2).toString(36).slice(-3)).join(""),
];

const awkwardText = fc.oneof({ weight: 4, arbitrary: fc.constantFrom(...AWKWARD_TEXT) }, fc.string({ unit: "binary" }));
const anything = fc.oneof(
  { weight: 3, arbitrary: awkwardText },
  fc.constantFrom(2 ** 31, -1, 0.5, 1e308, null, [], {}),
  fc.jsonValue({ maxDepth: 2 }),
);

function fitting(name: string, schema: Schema, known: Known): fc.Arbitrary<unknown> {
  const { type, anyOf, items = {}, properties = {}, required = [], minimum = 0, maximum = 1000 } = schema;
  if (schema.enum) return fc.constantFrom(...schema.enum, ...(name in known ? [known[name], known[name]] : []));
  if (anyOf) return fc.oneof(...anyOf.map((option) => fitting(name, option, known)));
  if (type === "null") return fc.constant(null);
  if (type === "boolean") return fc.boolean();
  if (type === "integer") return fc.integer({ min: minimum, max: maximum });
  if (type === "array") return fc.array(nearly("moves", items, known), { minLength: 1, maxLength: 2 });
  if (type === "object") {
    const fields = Object.entries(properties).map(([field, inner]) => [field, nearly(field, inner, known)]);
    return fc.record(Object.fromEntries(fields), { requiredKeys: required });
  }
  if (name === "moves") return fc.oneof(fc.constant(known.moves), fc.stringMatching(/^[1-7druh]{0,6}$/));
  if (name === "email") return fc.nat(3).map((number) => `fuzz${number}@example.com`);
  if (/password/i.test(name)) return fc.oneof(fc.constant("a long enough password"), awkwardText);
  return name in known ? fc.constantFrom(...[known[name]].flat()) : fc.oneof(fc.constant("word"), awkwardText);
}

const nearly = (name: string, schema: Schema, known: Known) =>
  fc.oneof({ weight: 5, arbitrary: fitting(name, schema, known) }, anything);

/** Lone surrogates go as the three bytes that no UTF-8 decoder takes. */
const escape = (value: unknown) =>
  [...(typeof value === "string" ? value : JSON.stringify(value))]
    .map((character) => (/\p{Cs}/u.test(character) ? "%ED%A0%80" : encodeURIComponent(character)))
    .join("");

export function requestsFor(path: string, { parameters = [], requestBody }: Operation, known: Known) {
  const values = parameters.map(({ name, schema, required }) =>
    required ? nearly(name, schema, known) : fc.option(nearly(name, schema, known), { nil: undefined, freq: 3 }),
  );
  const json =
    requestBody &&
    nearly("body", requestBody.content["application/json"].schema, known).map((value) => JSON.stringify(value));
  return fc
    .record({
      values: fc.tuple(...values),
      body: json ? fc.oneof({ weight: 12, arbitrary: json }, awkwardText) : fc.constant(undefined),
      headers: fc.oneof(
        { weight: 12, arbitrary: fc.constant({}) },
        fc.constantFrom(
          { "content-type": "application/x-www-form-urlencoded" },
          { cookie: "better-auth.session_token=%00.%" },
          { origin: "null" },
        ),
      ),
      signedIn: fc.nat(5).map((roll) => roll > 0),
    })
    .map(({ values, ...request }) => {
      const given = parameters.map((parameter, index) => ({ ...parameter, value: values[index] }));
      const query = given
        .filter((one) => one.in === "query" && one.value !== undefined)
        .map(({ name, value }) => `${name}=${escape(value)}`);
      const filled = path.replace(
        /\{(\w+)\}/g,
        (_, name) => escape(given.find((one) => one.name === name)!.value) || "-",
      );
      return { ...request, url: `${filled}?${query.join("&")}` };
    });
}

const text = { type: "string" };
const post = (required: string, optional = "") => {
  const properties = Object.fromEntries(
    `${required} ${optional}`
      .trim()
      .split(" ")
      .map((name) => [name, text]),
  );
  const schema = { type: "object", properties, required: required.split(" ").filter(Boolean) };
  return { post: { requestBody: { content: { "application/json": { schema } } } } };
};
const get = (inQuery: string, inPath?: string) => ({
  get: {
    parameters: [
      ...inQuery.split(" ").map((name) => ({ name, in: "query", schema: text })),
      ...(inPath ? [{ name: inPath, in: "path", required: true, schema: text }] : []),
    ],
  },
});

/** better-auth's routes, which the site's own document leaves out. */
export const AUTH_OPERATIONS = {
  "/api/auth/sign-in/anonymous": post("", "name"),
  "/api/auth/sign-up/email": post("name email password", "image callbackURL"),
  "/api/auth/sign-in/email": post("email password", "callbackURL"),
  "/api/auth/sign-in/social": post("provider"),
  "/api/auth/update-user": post("", "name image"),
  "/api/auth/change-password": post("currentPassword newPassword"),
  "/api/auth/request-password-reset": post("email", "redirectTo"),
  "/api/auth/reset-password": post("newPassword token"),
  "/api/auth/reset-password/{token}": get("callbackURL", "token"),
  "/api/auth/verify-email": get("token callbackURL"),
  "/api/auth/revoke-session": post("token"),
  "/api/auth/passkey/generate-register-options": get("name"),
  "/api/auth/passkey/verify-registration": post("response", "name"),
  "/api/auth/passkey/verify-authentication": post("response"),
  "/api/auth/passkey/update-passkey": post("id name"),
  "/api/auth/passkey/delete-passkey": post("id"),
  "/api/auth/{unknown}": get("token", "unknown"),
  "/api/auth/sign-out": post("", "token"),
};
