import * as de from "./de";
import * as en from "./en";
import * as es from "./es";
import * as fr from "./fr";
import * as ja from "./ja";
import { type Language, PSEUDO_LANGUAGE } from "./languages";
import { stretch } from "./pseudo";
import * as portuguese from "./pt-BR";
import type { Catalogue } from "./words";

export const CATALOGUES: Record<Language | typeof PSEUDO_LANGUAGE, Catalogue> = {
  en,
  de,
  es,
  fr,
  "pt-BR": portuguese,
  ja,
  [PSEUDO_LANGUAGE]: stretch(en),
};
