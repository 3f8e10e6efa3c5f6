// Answers each request in its reader's language.
import { AsyncLocalStorage } from "node:async_hooks";
import { readdirSync } from "node:fs";
import type { IncomingMessage, RequestListener } from "node:http";
import { join } from "node:path";
import Negotiator from "negotiator";
import { CATALOGUES } from "../messages/catalogues";
import { type Language, LANGUAGE_COOKIE, languageCookie, LANGUAGES, PSEUDO_LANGUAGE } from "../messages/languages";
import { packageRoot } from "./plumbing/installation";

type Tag = keyof typeof CATALOGUES;

const CHOICE = new RegExp(`(?:^|; )${LANGUAGE_COOKIE}=([\\w-]+)`);
/** These open with only the words that the table needs, and fetch the rest with its dialogs. */
const TABLE_PAGES = /^\/(play|daily|round|deal\/.*)?$/;
/** Without regions, so that Portugal is offered Brazil's Portuguese and not English. */
const OFFERED = LANGUAGES.map((language) => language.split("-")[0]);

const current = new AsyncLocalStorage<Tag>();
globalThis.golfCatalogue = () => CATALOGUES[current.getStore() ?? "en"];

/** The best of ours for a tag, or for a whole Accept-Language header. */
function bestFor(wanted: string | null | undefined): Language | undefined {
  if (!wanted) return undefined;
  return LANGUAGES[OFFERED.indexOf(new Negotiator({ headers: { "accept-language": wanted } }).language(OFFERED)!)];
}

const chosenIn = ({ headers }: IncomingMessage): Language | undefined =>
  bestFor(CHOICE.exec(headers.cookie ?? "")?.[1]);

function languageOf(request: IncomingMessage, path: string, query: string | undefined): Tag {
  if (path === "/admin") return "en";
  const asked = new URLSearchParams(query).get("lang");
  if (asked === PSEUDO_LANGUAGE) return asked;
  return chosenIn(request) ?? bestFor(asked) ?? bestFor(request.headers["accept-language"]) ?? "en";
}

export function inReadersLanguage(handler: RequestListener): RequestListener {
  const [version] = readdirSync(join(packageRoot, "public/words"));
  return (request, response) => {
    const [path, query] = request.url!.split("?", 2);
    const language = languageOf(request, path, query);
    const script = `/words/${version}/${language}.${TABLE_PAGES.test(path) ? "table" : "all"}.js`;
    // For the layout.
    Object.assign(request.headers, { "x-language": language, "x-words": script });
    if (!/^\/(api|_next|words)\/|\.\w+$/.test(path)) {
      response.setHeader("content-language", language);
      // Safari keeps a cookie that a script has set for only a week.
      const chosen = chosenIn(request);
      if (chosen) response.setHeader("set-cookie", languageCookie(chosen));
    }
    current.run(language, handler, request, response);
  };
}
