"use client";

import { Languages } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type Language, LANGUAGE_NAMES, languageCookie, LANGUAGES } from "@/lib/messages/languages";
import { words } from "@/lib/messages/words";

/** Buttons rather than a menu, whose arrow keys would reload the page at each step. */
export function LanguageChoice(): ReactNode {
  const [isPutOff, setPutOff] = useState(false);

  async function choose(language: Language): Promise<void> {
    document.cookie = languageCookie(language);
    // Only the language in use is on the device, so offline the page would come back unchanged.
    if (
      await fetch("/api/health").then(
        ({ ok }) => ok,
        () => false,
      )
    )
      location.reload();
    else setPutOff(true);
  }

  return (
    <div role="group" aria-label={words.languageText.label} className="language-choice">
      <Languages aria-hidden />
      {LANGUAGES.map((language) => (
        <button
          key={language}
          type="button"
          lang={language}
          translate="no"
          aria-pressed={language === words.LANGUAGE}
          onClick={() => choose(language)}
        >
          {LANGUAGE_NAMES[language]}
        </button>
      ))}
      {isPutOff && <p role="alert">{words.languageText.putOff}</p>}
    </div>
  );
}
