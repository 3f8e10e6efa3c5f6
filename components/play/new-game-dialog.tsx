import { type FormEvent, type ReactNode, useId, useState } from "react";
import type { SavedGame } from "@/lib/client/games/saved-game";
import { setPreferences } from "@/lib/client/preferences";
import { type DealChoice, RELAXED } from "@/lib/client/table/fresh-deal";
import { type Level, LEVELS } from "@/lib/engine/deal";
import { MAX_DEAL_NUMBER, parseTypedDealNumber } from "@/lib/engine/deal-number";
import type { Bot } from "@/lib/engine/match";
import type { Rules } from "@/lib/engine/rules";
import { ruleSummary } from "@/lib/messages/rules";
import { t, texts } from "@/lib/messages/t";
import { Dialog } from "../ui/dialog";
import { Rich } from "../ui/rich";
import { Segmented } from "../ui/segmented";
import { BotMatchButton } from "./bot-match-button";

/** A fair rival for someone who plays at each level. */
const RIVALS: Record<DealChoice["difficulty"], Bot> = {
  beginner: "careless",
  relaxed: "careless",
  easy: "casual",
  shuffled: "casual",
  medium: "longest-run",
  hard: "caddie",
};

interface NewGameDialogProps {
  initial: DealChoice;
  /** Whether there is an unfinished game on the table. */
  isPlaying: boolean;
  suggested: Level | undefined;
  /** The deal on the table. */
  current: Pick<SavedGame, "rules" | "number">;
  onDeal(choice: DealChoice): void;
  onNumber(rules: Rules, number: bigint): void;
  onClose(): void;
}

export function NewGameDialog({
  initial,
  isPlaying,
  suggested,
  current,
  onDeal,
  onNumber,
  onClose,
}: NewGameDialogProps): ReactNode {
  const [choice, setChoice] = useState(initial);
  const { difficulty } = choice;
  const rules = difficulty === "relaxed" ? RELAXED.rules : choice.rules;
  const names = { ...texts("levelNames"), ...texts("choiceNames") };
  const id = useId();
  const [numberText, setNumberText] = useState("");
  const [isInvalid, setInvalid] = useState(false);

  function submit(event: FormEvent): void {
    event.preventDefault();
    const number = parseTypedDealNumber(numberText);
    if (numberText.trim() !== "" && number === null) return setInvalid(true);
    setPreferences({ rules, difficulty });
    onClose();
    if (number === null) onDeal({ rules, difficulty });
    else onNumber(rules, number);
  }

  return (
    <Dialog title={t("newGame.title")} onClose={onClose}>
      <form className="new-game" onSubmit={submit}>
        <fieldset className="levels">
          <legend className="eyebrow mb-1">{t("newGame.level")}</legend>
          {[...LEVELS, ...(["shuffled", "relaxed"] as const)].map((level) => (
            <label key={level}>
              <input
                type="radio"
                name="level"
                checked={level === difficulty}
                aria-labelledby={`${id}-${level}`}
                aria-describedby={`${id}-${level}-note`}
                onChange={() => setChoice({ ...choice, difficulty: level })}
              />
              <span>
                <strong id={`${id}-${level}`}>{names[level]}</strong>
                {level === suggested && <mark>{t("suggestion.mark")}</mark>}
              </span>
              <span id={`${id}-${level}-note`} className="note">
                {t(`newGame.levels.${level}`)}
              </span>
            </label>
          ))}
        </fieldset>
        <div>
          <Segmented
            legend={t("site.ruleSet")}
            options={texts("ruleNames")}
            value={rules}
            // Relaxed has rules of its own, so choosing others leaves it for the deals that it gives.
            onChange={(rules) =>
              setChoice({ rules, difficulty: difficulty === "relaxed" ? RELAXED.level : difficulty })
            }
          />
          <p className="note mt-1.5">{ruleSummary(rules)}</p>
        </div>
        <button className="button primary" data-initial-focus>
          {t("newGame.deal")}
        </button>
        <BotMatchButton rules={rules} bot={RIVALS[difficulty]} />
        <label className="field">
          <span>{t("newGame.number")}</span>
          <input
            inputMode="numeric"
            value={numberText}
            aria-invalid={isInvalid}
            onChange={({ target }) => setNumberText(target.value)}
          />
        </label>
        {isInvalid && (
          <p role="alert" className="problem col-span-full">
            {t("newGame.badNumber", { highest: String(MAX_DEAL_NUMBER) })}
          </p>
        )}
        {isPlaying && (
          <p className="note col-span-full text-center">
            <Rich id="newGame.kept" links={{ games: "/games" }} />
          </p>
        )}
        {current.number && (
          <p className="note col-span-full text-center">
            <Rich
              id="newGame.thisDeal"
              values={{ number: current.number }}
              links={{ deal: `/deal/${current.number}?rules=${current.rules}` }}
            />
          </p>
        )}
      </form>
    </Dialog>
  );
}
