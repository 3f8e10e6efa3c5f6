import { z } from "zod";
import { ERROR_STATUSES } from "./errors";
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

const jsonContent = (schema: z.ZodType, io: "input" | "output"): object => ({
  "application/json": { schema: z.toJSONSchema(schema, { io }) },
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

function describe({ summary, access, params, query, body, status, response }: Operation): object {
  return {
    summary,
    security: [...(access ? [{ cookie: [] }] : []), ...(access === "optional" ? [{}] : [])],
    parameters: [...parameters("path", params), ...parameters("query", query)],
    requestBody: body && { required: true, content: jsonContent(body, "input") },
    responses: {
      [status ?? 200]: { description: "Success", content: jsonContent(response, "output") },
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
      responses: { Failure: { description: "A failure, with its cause", content: jsonContent(failure, "output") } },
      securitySchemes: { cookie: { type: "apiKey", in: "cookie", name: "better-auth.session_token" } },
    },
  };
}
