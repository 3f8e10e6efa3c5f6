import { z } from "zod";
import { openApiDocument } from "@/lib/api/openapi";

const { paths, components } = JSON.parse(JSON.stringify(openApiDocument()));
const templates = Object.keys(paths).map((path) => ({
  path,
  pattern: new RegExp(`^${path.replace(/\{\w+\}/g, "[^/]+")}$`),
}));
const failure = z.fromJSONSchema(components.schemas.Failure);

/** Throws if one of the site's operations failed in a way that the OpenAPI document does not list for it. */
export function requireDocumented(method: string, path: string, { status, headers, body }) {
  const template = path in paths ? path : templates.find(({ pattern }) => pattern.test(path))?.path;
  const operation = template && paths[template][method.toLowerCase()];
  if (!operation || status < 400 || status === 500) return;
  const response = operation.responses[status];
  const codes = response?.content["application/json"].schema.properties.error.properties.code.enum ?? [];
  const hasHeaders = Object.keys(response?.headers ?? {}).every((name) => headers.has(name));
  if (!failure.safeParse(body).success || !codes.includes(body.error.code) || !hasHeaders)
    throw new Error(
      `${method} ${template} answered ${status} ${JSON.stringify(body)}, which its document does not list.`,
    );
}
