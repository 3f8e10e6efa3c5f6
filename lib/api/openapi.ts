import { z } from "zod";
import { ERROR_STATUSES, type ErrorCode } from "./errors";
import type { Operation } from "./operation";
import { OPERATIONS } from "./operations";

const failure = z.object({
  error: z.object({
    code: z.enum(Object.keys(ERROR_STATUSES)),
    message: z.string(),
    index: z.int().optional(),
    line: z.int().optional(),
    retryAfter: z.int().optional(),
  }),
});

const jsonContent = (schema: z.ZodType, io: "input" | "output", type = "application/json"): object => ({
  [type]: { schema: z.toJSONSchema(schema, { io }) },
});

function parameters(place: "path" | "query", schema: z.ZodObject = z.object({})): object[] {
  const { properties = {}, required = [] } = z.toJSONSchema(schema, { io: "input" });
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    in: place,
    required: required.includes(name),
    schema,
  }));
}

const BY_ACCESS: Record<NonNullable<Operation["access"]>, ErrorCode[]> = {
  optional: ["not_signed_in", "foreign_origin", "unavailable"],
  player: ["not_signed_in", "foreign_origin", "unavailable"],
  admin: ["not_signed_in", "foreign_origin", "not_admin", "unavailable"],
};

function failuresOf({ access, params, query, body, failures = [] }: Operation): ErrorCode[] {
  return [
    ...(params || query || body ? (["bad_request"] as const) : []),
    ...(body ? (["too_slow", "too_large"] as const) : []),
    ...(access ? BY_ACCESS[access] : []),
    ...failures,
  ];
}

/** One response for each status, which narrows the common shape to the codes that it can carry. */
function failureResponses(operation: Operation): Record<number, object> {
  const failures = failuresOf(operation);
  const responses = failures.map((code) => {
    const status: number = ERROR_STATUSES[code];
    const codes = failures.filter((other) => ERROR_STATUSES[other] === status);
    const schema = {
      $ref: "#/components/schemas/Failure",
      properties: { error: { properties: { code: { enum: codes } } } },
    };
    const headers = [429, 503].includes(status)
      ? { "Retry-After": { required: true, schema: { type: "integer" } } }
      : undefined;
    return [status, { description: codes.join(", "), headers, content: { "application/json": { schema } } }];
  });
  return Object.fromEntries(responses);
}

function describe(operation: Operation): object {
  const { summary, access, params, query, body, status, response, events, open, cached } = operation;
  return {
    summary,
    "x-any-origin": open,
    security: [...(access ? [{ cookie: [] }] : []), ...(access === "optional" ? [{}] : [])],
    parameters: [...parameters("path", params), ...parameters("query", query)],
    requestBody: body && { required: true, content: jsonContent(body, "input") },
    responses: {
      [status ?? 200]: {
        description: "Success",
        content: jsonContent(response, "output", events && "text/event-stream"),
      },
      ...(cached && {
        304: {
          description: `${cached === "by date" ? "With a date, the" : "The"} answer carries an ETag. Send it back as If-None-Match to get this while it stands.`,
        },
      }),
      ...failureResponses(operation),
      default: { $ref: "#/components/responses/Failure" },
    },
  };
}

export function openApiDocument(): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const [tag, operations] of Object.entries(OPERATIONS)) {
    for (const [name, operation] of Object.entries(operations)) {
      paths[operation.path] ??= {};
      paths[operation.path][operation.method] = { operationId: `${tag}.${name}`, tags: [tag], ...describe(operation) };
    }
  }
  return {
    openapi: "3.1.0",
    info: { title: "Golf Solitaire", version: "1" },
    paths,
    components: {
      schemas: { Failure: z.toJSONSchema(failure) },
      responses: {
        Failure: {
          description: "A fault of the server's (internal), or a failure that any address can give",
          content: jsonContent(failure, "output"),
        },
      },
      securitySchemes: { cookie: { type: "apiKey", in: "cookie", name: "better-auth.session_token" } },
    },
  };
}
