"use client";

import { type ReactNode, useState } from "react";
import { type Language, LANGUAGE_NAMES, languageCookie, LANGUAGES } from "@/lib/messages/languages";
import { t } from "@/lib/messages/table";
import { Icon } from "../ui/icon";

/** Only the language in use is on the device, so offline a reload would bring the page back unchanged. */
function choose(language: Language, putOff: () => void): void {
  document.cookie = languageCookie(language);
  fetch("/api/health").then(({ ok }) => (ok ? location.reload() : putOff()), putOff);
}

/** Buttons rather than a menu, whose arrow keys would reload the page at each step. */
export function LanguageChoice(): ReactNode {
  // The connection may have gone before the site's notice was fetched. The news then stands over the buttons.
  const [lacksNotice, setLacksNotice] = useState(false);
  function putOff(): void {
    import("../ui/notice").then(
      ({ notifyFailure }) => notifyFailure(t("language.putOff")),
      () => setLacksNotice(true),
    );
  }

  return (
    <div role="group" aria-label={t("language.label")} className="language-choice">
      {lacksNotice && <p role="alert">{t("language.putOff")}</p>}
      <Icon name="world" />
      {LANGUAGES.map((language) => (
        <button
          key={language}
          type="button"
          lang={language}
          translate="no"
          aria-pressed={language === golfCatalogue.language}
          onClick={() => choose(language, putOff)}
        >
          {LANGUAGE_NAMES[language]}
        </button>
      ))}
    </div>
  );
}
