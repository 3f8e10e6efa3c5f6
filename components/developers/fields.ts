// Reads a JSON Schema as a flat list of fields.
import type { z } from "zod";

export type Schema = z.core.JSONSchema.JSONSchema;

export interface Field {
  /** Such as `deal.layout` or `top[].score`. */
  name: string;
  type: string;
  isOptional: boolean;
  about?: string;
}

const choicesOf = (schema: Schema): Schema[] => (schema.anyOf ?? schema.oneOf)?.flatMap(choicesOf) ?? [schema];

const itemsOf = ({ items }: Schema): Schema => (typeof items === "object" && !Array.isArray(items) ? items : {});

function plainType(schema: Schema): string[] {
  const { type = "anything", format, minimum = -Infinity, maximum = Infinity } = schema;
  const values = "const" in schema ? [schema.const] : schema.enum;
  if (values) return values.map((value) => JSON.stringify(value));
  if (type === "array") return [`list of ${typeOf(itemsOf(schema))}`];
  if (maximum < Number.MAX_SAFE_INTEGER && minimum > Number.MIN_SAFE_INTEGER)
    return [`${type}, ${minimum} to ${maximum}`];
  return [format ?? type].flat();
}

const typeOf = (schema: Schema): string => [...new Set(choicesOf(schema).flatMap(plainType))].join(" | ");

/** A field, and then those inside it. */
export function field(name: string, schema: Schema, isOptional: boolean): Field[] {
  const type = typeOf(schema) + (schema.default === undefined ? "" : `; default ${JSON.stringify(schema.default)}`);
  const about = [schema, ...choicesOf(schema)].find(({ description }) => description)?.description;
  return [{ name, type, isOptional, about }, ...fieldsIn(schema, name)];
}

export function fieldsIn(schema: Schema, within = ""): Field[] {
  const choices = choicesOf(schema);
  const fields = choices.flatMap((choice) =>
    choice.type === "array"
      ? fieldsIn(itemsOf(choice), `${within}[]`)
      : Object.entries(choice.properties ?? {}).flatMap(([name, inner]) => {
          const isOptional = choices.some(({ properties, required }) => properties && !required?.includes(name));
          return field(within ? `${within}.${name}` : name, typeof inner === "object" ? inner : {}, isOptional);
        }),
  );
  return [...new Map(fields.map((found) => [found.name, found])).values()];
}
