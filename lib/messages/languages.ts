/** Each by its own name. The tag is also the name of its file in `messages`. */
export const LANGUAGE_NAMES = {
  en: "English",
  de: "Deutsch",
  es: "Español",
  fr: "Français",
  "pt-BR": "Português",
  ja: "日本語",
};
export type Language = keyof typeof LANGUAGE_NAMES;
export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];

/** English with every letter accented and every sentence stretched. It is reached only by `?lang=`. */
export const PSEUDO_LANGUAGE = "en-XA";
export type Tag = Language | typeof PSEUDO_LANGUAGE;

/** Holds the player's own choice. */
export const LANGUAGE_COOKIE = "golf-language";

export const languageCookie = (language: Language): string =>
  `${LANGUAGE_COOKIE}=${language}; Path=/; Max-Age=31536000; SameSite=Lax`;
