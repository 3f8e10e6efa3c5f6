// Answers each request in its reader's language.
import type { IncomingMessage, RequestListener } from "node:http";
import Negotiator from "negotiator";
import type { Catalogue } from "../messages/catalogue";
import {
  type Language,
  LANGUAGE_COOKIE,
  languageCookie,
  LANGUAGES,
  PSEUDO_LANGUAGE,
  type Tag,
} from "../messages/languages";
import { catalogueOf, speaking } from "../messages/reader";

const CHOICE = new RegExp(`(?:^|; )${LANGUAGE_COOKIE}=([\\w-]+)`);

/** Regions are ignored, so that Portugal is offered Brazil's Portuguese and not English. */
const withoutRegion = (tag: string): string => tag.split("-")[0].toLowerCase();

/** The first of ours that a tag, or a whole Accept-Language header, asks for. */
function bestFor(wanted: string | null | undefined): Language | undefined {
  if (!wanted) return undefined;
  // Negotiator's own choice would weigh "en" by `en;q=0.8`, though `en-US` came first.
  return new Negotiator({ headers: { "accept-language": wanted } })
    .languages()
    .flatMap((tag) => LANGUAGES.filter((language) => withoutRegion(language) === withoutRegion(tag)))[0];
}

const chosenIn = ({ headers }: IncomingMessage): Language | undefined =>
  bestFor(CHOICE.exec(headers.cookie ?? "")?.[1]);

function languageOf(request: IncomingMessage, path: string, query: string | undefined): Tag {
  if (path === "/admin") return "en";
  const asked = new URLSearchParams(query).get("lang");
  if (asked === PSEUDO_LANGUAGE) return asked;
  return chosenIn(request) ?? bestFor(asked) ?? bestFor(request.headers["accept-language"]) ?? "en";
}

/** The API answers in English. Only the mail that it sends is in its reader's language. */
function forApi({ language, messages: { mail } }: Catalogue): Catalogue {
  const english = catalogueOf("en");
  return { ...english, language, messages: { ...english.messages, mail } };
}

export const inReadersLanguage =
  (handler: RequestListener): RequestListener =>
  (request, response) => {
    const [path, query] = request.url!.split("?", 2);
    const catalogue = catalogueOf(languageOf(request, path, query));
    if (!/^\/(api|_next|words)\/|\.\w+$/.test(path)) {
      response.setHeader("content-language", catalogue.language);
      // Safari keeps a cookie that a script has set for only a week.
      const chosen = chosenIn(request);
      if (chosen) response.setHeader("set-cookie", languageCookie(chosen));
    }
    speaking(path.startsWith("/api/") ? forApi(catalogue) : catalogue, () => handler(request, response));
  };
