"use client";

import { type ReactNode, useMemo, useRef, useState, useSyncExternalStore } from "react";
import { preferences } from "@/lib/client/preferences";
import { type PuzzleChoice, puzzleChoiceIn, puzzlesPath } from "@/lib/client/puzzles";
import { type Theme, themesUnder } from "@/lib/engine/reason";
import { t, texts } from "@/lib/messages/t";
import { SignedOutNotice } from "../records/signed-out-notice";
import { Loaded } from "../data/loaded";
import { notify } from "../ui/notice";
import { Rich } from "../ui/rich";
import { Segmented } from "../ui/segmented";
import { never } from "../ui/use-readable";
import { PuzzleView } from "./puzzle-view";
import { usePuzzle } from "./use-puzzle";

function Chooser({ choice, onChange }: { choice: PuzzleChoice; onChange(choice: PuzzleChoice): void }): ReactNode {
  const change = (part: Partial<PuzzleChoice>): void => onChange({ ...choice, ...part });
  return (
    <section className="panel grid gap-3 lg:grid-cols-3" aria-label={t("puzzles.choices")}>
      <Segmented
        legend={t("puzzles.source")}
        options={texts("puzzles.sources")}
        value={choice.isOwn ? "mine" : "all"}
        onChange={(source) => change({ isOwn: source === "mine" })}
      />
      <Segmented
        legend={t("site.ruleSet")}
        options={texts("ruleNames")}
        value={choice.rules}
        onChange={(rules) => change({ rules })}
      />
      {!choice.isOwn && (
        <label className="field">
          <span className="eyebrow">{t("puzzles.theme")}</span>
          <select
            value={choice.theme ?? ""}
            onChange={({ target }) => change({ theme: (target.value || undefined) as Theme | undefined })}
          >
            <option value="">{t("puzzles.anyTheme")}</option>
            {themesUnder(choice.rules).map((theme) => (
              <option key={theme} value={theme}>
                {t(`themeNames.${theme}`)}
              </option>
            ))}
          </select>
        </label>
      )}
      <p className="note col-span-full m-0">{t("puzzles.about")}</p>
    </section>
  );
}

function describeChoice({ rules, theme, isOwn }: PuzzleChoice): string {
  const puzzles = theme && !isOwn ? t(`themeNames.${theme}`) : t(`puzzles.sources.${isOwn ? "mine" : "all"}`);
  return t("puzzles.chosen", { puzzles, rules: t(`ruleNames.${rules}`) });
}

function Puzzles(): ReactNode {
  const [search, setSearch] = useState(location.search);
  const choice = useMemo(() => puzzleChoiceIn(search, preferences.get().rules), [search]);
  const offer = usePuzzle(choice);
  const stage = useRef<HTMLDivElement>(null);

  function showStage(): void {
    if (stage.current!.getBoundingClientRect().top < 0) stage.current!.scrollIntoView();
  }

  function choose(chosen: PuzzleChoice): void {
    history.replaceState(null, "", puzzlesPath(chosen));
    setSearch(location.search);
    // As the address has it, which drops a theme that the new rules rule out.
    notify(describeChoice(puzzleChoiceIn(location.search, chosen.rules)));
    showStage();
  }

  function next(): void {
    offer.retry();
    showStage();
  }

  return (
    <div className="grid gap-3">
      <div ref={stage} className="board-stage puzzle-stage">
        <SignedOutNotice />
        <Loaded answer={offer}>
          {({ puzzle, pending }) =>
            puzzle ? (
              <PuzzleView
                key={puzzle.id}
                puzzle={puzzle}
                isThemeKnown={!choice.isOwn && !!choice.theme}
                onNext={next}
              />
            ) : (
              <p role="status" className="panel m-0">
                {pending > 0 ? (
                  t("puzzles.looking", { games: pending })
                ) : (
                  <Rich id="puzzles.noMistakes" links={{ table: "/" }} />
                )}
              </p>
            )
          }
        </Loaded>
      </div>
      <Chooser choice={choice} onChange={choose} />
    </div>
  );
}

/** The address is read in the browser alone, so that one cached copy of the page serves every query. */
export function PuzzlesPage(): ReactNode {
  const isInBrowser = useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
  return isInBrowser ? <Puzzles /> : <div className="board-stage puzzle-stage" />;
}
