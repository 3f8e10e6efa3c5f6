import type { ReactNode } from "react";
import { openApiDocument } from "@/lib/api/openapi";
import { type Example, examplesFor, programFor } from "./examples";
import { type OpenApiDocument, Reference } from "./reference";

const DOCUMENT = openApiDocument() as OpenApiDocument;

function Listing({ id, title, language, code }: Example): ReactNode {
  return (
    <>
      <h3>{title}</h3>
      <pre className="panel text-sm whitespace-pre-wrap wrap-anywhere" data-example={id} data-language={language}>
        {code}
      </pre>
    </>
  );
}

/** It stays in English, as the API's own descriptions do. `site` is this site's address. */
export function DeveloperGuide({ site }: { site: string }): ReactNode {
  return (
    <div lang="en">
      <section>
        <h2 className="mt-0">The API</h2>
        <p>
          JSON both ways, with no key. Deals, the daily, verifying, solving and reviewing are open to any site. A
          player’s routes need a cookie, and refuse other sites’ pages. The <a href="#routes">routes below</a> are drawn
          from the <a href="/api/openapi.json">OpenAPI document</a>, which also has the admin’s.
        </p>
        <ul className="grid list-disc gap-1 pl-5">
          <li>
            A <strong>card</strong> is a rank of <code>A23456789TJQK</code>, then a suit of <code>CDHS</code>.
          </li>
          <li>
            A <strong>layout</strong> is 52 cards separated by spaces: seven columns of five, each from buried to
            exposed, the waste card, then the stock in draw order.
          </li>
          <li>
            A <strong>move log</strong> has one character a move: <code>1</code>–<code>7</code> plays a column,{" "}
            <code>d</code> draws, <code>u</code> takes back, <code>r</code> restarts and <code>h</code> records help.
          </li>
          <li>
            A <strong>score</strong> is the cards left or, for a win, minus the stock left. Lower is better.
          </li>
          <li>
            A <strong>failure</strong> is <code>{'{"error": {"code", "message"}}'}</code>. After a 429 or 503, wait for{" "}
            <code>Retry-After</code> seconds.
          </li>
        </ul>
        {examplesFor(site).map((example) => (
          <Listing key={example.id} {...example} />
        ))}
      </section>
      <section>
        <h2>The package</h2>
        <p>
          The package that serves this site also exports the rules, the solver and a typed client, as ES modules with
          type declarations. Run <code>npm pack</code> in a copy of its source, and install the file that this makes.
        </p>
        <Listing {...programFor(site)} />
      </section>
      <section id="routes">
        <h2>Routes</h2>
        <p className="note">A field marked ? may be left out.</p>
        <Reference document={DOCUMENT} />
      </section>
    </div>
  );
}
