// Each function lists the ways in which something new would break a program written against the old. Additions pass.
import { isDeepStrictEqual } from "node:util";

type Direction = "request" | "response";

/** A schema as its alternatives, each of one type. */
const variantsOf = (schema) =>
  (schema.anyOf ?? schema.oneOf)?.flatMap(variantsOf) ?? [schema.type].flat().map((type) => ({ ...schema, type }));

function variantBreaks(old, now, direction: Direction, path: string): string[] {
  const breaks: string[] = [];
  const values = (schema) => schema.enum ?? ("const" in schema ? [schema.const] : undefined);
  const lost = values(old)?.filter((value) => values(now)?.includes(value) === false) ?? [];
  if (lost.length > 0) breaks.push(`${path} has lost ${lost}`);

  const [wasRequired, isRequired] = [old.required ?? [], now.required ?? []];
  if (direction === "request") {
    const narrowed = [
      ...["minimum", "minLength", "minItems"].filter((key) => now[key] > (old[key] ?? -Infinity)),
      ...["maximum", "maxLength", "maxItems"].filter((key) => now[key] < (old[key] ?? Infinity)),
    ];
    breaks.push(...narrowed.map((key) => `${path} has a narrower ${key}`));
    for (const key of isRequired) if (!wasRequired.includes(key)) breaks.push(`${path}.${key} is now required`);
  } else {
    for (const key of wasRequired) if (!isRequired.includes(key)) breaks.push(`${path}.${key} may now be absent`);
  }

  for (const [key, schema] of Object.entries(old.properties ?? {}))
    breaks.push(...schemaBreaks(schema, now.properties?.[key], direction, `${path}.${key}`));
  return [...breaks, ...schemaBreaks(old.items, now.items, direction, `${path}[]`)];
}

function schemaBreaks(old, now, direction: Direction, path: string): string[] {
  if (old === undefined) return [];
  if (now === undefined) return [`${path} is gone`];
  if (direction === "request" && "default" in old && !isDeepStrictEqual(old.default, now.default))
    return [`${path} has a new default`];
  const [before, after] = [variantsOf(old), variantsOf(now)];
  // A schema with no type promised nothing.
  if (before[0].type === undefined) return [];

  const surprises =
    direction === "response" ? after.filter(({ type }) => before.every((was) => was.type !== type)) : [];
  return [
    ...surprises.map(({ type }) => `${path} may now be ${type}`),
    ...before.flatMap((was) => {
      const matches = after
        .filter(({ type }) => type === was.type)
        .map((is) => variantBreaks(was, is, direction, path));
      if (matches.length === 0) return direction === "request" ? [`${path} may no longer be ${was.type}`] : [];
      return matches.find((breaks) => breaks.length === 0) ?? matches[0];
    }),
  ];
}

const schemaOf = (part) => part?.content?.["application/json"]?.schema;

/** An operation's parameters, as the schema of one object. */
function parametersOf({ parameters = [] }) {
  const nameOf = (parameter) => `${parameter.in}.${parameter.name}`;
  return {
    type: "object",
    properties: Object.fromEntries(parameters.map((parameter) => [nameOf(parameter), parameter.schema])),
    required: parameters.filter(({ required }) => required).map(nameOf),
  };
}

const needsCookie = ({ security = [] }) => security.length > 0 && security.every((way) => Object.keys(way).length > 0);

function operationBreaks(old, now, name: string): string[] {
  if (now === undefined) return [`${name} is gone`];
  const statuses = Object.keys(old.responses).filter((status) => status !== "default");
  return [
    ...(old.operationId === now.operationId ? [] : [`${name} has a new operationId`]),
    ...(needsCookie(now) && !needsCookie(old) ? [`${name} now needs a cookie`] : []),
    ...(now.requestBody?.required && !old.requestBody ? [`${name} now needs a body`] : []),
    ...schemaBreaks(parametersOf(old), parametersOf(now), "request", `${name} parameters`),
    ...schemaBreaks(schemaOf(old.requestBody), schemaOf(now.requestBody), "request", `${name} body`),
    ...statuses.flatMap((status) =>
      schemaBreaks(schemaOf(old.responses[status]), schemaOf(now.responses[status]), "response", `${name} ${status}`),
    ),
  ];
}

export function openApiBreaks(old, now): string[] {
  const [wasFailure, isFailure] = [old, now].map(({ components }) => schemaOf(components.responses.Failure));
  return [
    ...Object.entries(old.paths).flatMap(([path, methods]) =>
      Object.entries(methods).flatMap(([method, operation]) =>
        operationBreaks(operation, now.paths[path]?.[method], `${method.toUpperCase()} ${path}`),
      ),
    ),
    ...schemaBreaks(wasFailure, isFailure, "response", "A failure"),
  ];
}
