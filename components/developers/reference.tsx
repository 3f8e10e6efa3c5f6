import type { ReactNode } from "react";
import { type Field, field, fieldsIn, type Schema } from "./fields";

type Content = Record<string, { schema: Schema }>;

/** As much of an OpenAPI operation as is shown. */
interface Described {
  operationId: string;
  tags: string[];
  summary: string;
  "x-any-origin"?: true;
  security: object[];
  parameters: { name: string; in: string; required: boolean; schema: Schema }[];
  requestBody?: { content: Content };
  responses: Record<string, { description?: string; content?: Content }>;
}

export interface OpenApiDocument {
  paths: Record<string, Record<string, Described>>;
}

type Route = Described & { method: string; path: string };

function whoMayCall({ security, "x-any-origin": isOpen }: Route): string {
  if (isOpen) return "Open to any site. Needs no cookie.";
  return `${["Needs no cookie.", "Needs a player’s cookie.", "Reads a player’s cookie if there is one."][security.length]} Closed to other sites’ pages.`;
}

function Fields({ title, fields }: { title: string; fields: Field[] }): ReactNode {
  if (fields.length === 0) return null;
  return (
    <>
      <h4>{title}</h4>
      <dl>
        {fields.map(({ name, type, isOptional, about }) => (
          <div key={name}>
            <dt>{isOptional ? `${name}?` : name}</dt>
            <dd>{about ? `${type}. ${about}` : type}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

const fieldsOf = (content: Content = {}): Field[] => Object.values(content).flatMap(({ schema }) => fieldsIn(schema));

function RouteEntry(route: Route): ReactNode {
  const { method, path, operationId, summary, parameters, requestBody, responses } = route;
  const [[status, { content = {} }], ...others] = Object.entries(responses).filter(([status]) => status !== "default");
  const given = (place: string): Field[] =>
    parameters.flatMap(({ name, schema, required, in: its }) => (its === place ? field(name, schema, !required) : []));
  return (
    <details id={operationId} className="route">
      <summary>
        <code>{`${method.toUpperCase()} ${path}`}</code>
        <span>{summary}</span>
      </summary>
      <p>{whoMayCall(route)}</p>
      <Fields title="Path" fields={given("path")} />
      <Fields title="Query" fields={given("query")} />
      <Fields title="Body" fields={fieldsOf(requestBody?.content)} />
      <Fields title={"text/event-stream" in content ? "Each event" : `Answer (${status})`} fields={fieldsOf(content)} />
      <Fields
        title="Other answers"
        fields={others.map(([name, { description = "" }]) => ({ name, type: description, isOptional: false }))}
      />
    </details>
  );
}

/** Every route but the admin's, by its tag. */
export function Reference({ document }: { document: OpenApiDocument }): ReactNode {
  const routes = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, described]) => ({ ...described, method, path })),
  );
  const tags = [...new Set(routes.flatMap(({ tags }) => tags))].filter((tag) => tag !== "admin");
  return tags.map((tag) => (
    <section key={tag}>
      <h3 className="mt-8 capitalize">{tag}</h3>
      {routes
        .filter(({ tags }) => tags.includes(tag))
        .map((route) => (
          <RouteEntry key={route.operationId} {...route} />
        ))}
    </section>
  ));
}
