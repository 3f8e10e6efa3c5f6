"use client";

import { type ReactNode, useState } from "react";
import { type Language, LANGUAGE_NAMES, languageCookie, LANGUAGES } from "@/lib/messages/languages";
import { t } from "@/lib/messages/table";
import { Icon } from "../ui/icon";

/** Only the language in use is on the device, so offline a reload would bring the page back unchanged. */
function choose(language: Language, onPutOff: () => void): void {
  document.cookie = languageCookie(language);
  fetch("/api/health").then(({ ok }) => (ok ? location.reload() : onPutOff()), onPutOff);
}

/** Buttons rather than a menu, whose arrow keys would reload the page at each step. */
export function LanguageChoice(): ReactNode {
  const [isPutOff, setPutOff] = useState(false);

  return (
    <div role="group" aria-label={t("language.label")} className="language-choice">
      <Icon name="world" />
      {LANGUAGES.map((language) => (
        <button
          key={language}
          type="button"
          lang={language}
          translate="no"
          aria-pressed={language === golfCatalogue.language}
          onClick={() => choose(language, () => setPutOff(true))}
        >
          {LANGUAGE_NAMES[language]}
        </button>
      ))}
      {isPutOff && <p role="alert">{t("language.putOff")}</p>}
    </div>
  );
}
