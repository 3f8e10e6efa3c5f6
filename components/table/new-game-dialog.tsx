import { type FormEvent, type ReactNode, useState } from "react";
import { setPreferences } from "@/lib/client/preferences";
import type { DealChoice } from "@/lib/client/table/fresh-deal";
import { DIFFICULTY_NAMES } from "@/lib/client/wording";
import { DEAL_NUMBER_RANGE, parseTypedDealNumber } from "@/lib/engine/deal-number";
import { RULE_NAMES } from "@/lib/engine/rules";
import { ruleSummary } from "../learn/rule-summary";
import { Dialog } from "../ui/dialog";
import { Segmented } from "../ui/segmented";

const DIFFICULTY_NOTES = {
  easy: "Taking the longest run each time usually wins.",
  medium: "Taking the longest run is rarely enough.",
  hard: "Winnable, but not by taking the longest run.",
  any: "Easy, medium or hard, at random.",
};

interface NewGameDialogProps {
  initial: DealChoice;
  /** Whether there is an unfinished game on the table. */
  isPlaying: boolean;
  onDeal(choice: DealChoice): void;
  onClose(): void;
}

export function NewGameDialog({ initial, isPlaying, onDeal, onClose }: NewGameDialogProps): ReactNode {
  const [{ rules, difficulty }, setChoice] = useState(initial);
  const [numberText, setNumberText] = useState("");
  const [isInvalid, setInvalid] = useState(false);

  function submit(event: FormEvent): void {
    event.preventDefault();
    const number = parseTypedDealNumber(numberText);
    if (numberText.trim() !== "" && number === null) return setInvalid(true);
    setPreferences({ rules, difficulty });
    onClose();
    if (number === null) onDeal({ rules, difficulty });
    else location.assign(`/deal/${number}?rules=${rules}`);
  }

  return (
    <Dialog title="New game" onClose={onClose}>
      <form className="new-game" onSubmit={submit}>
        <div>
          <Segmented
            legend="Rule set"
            options={RULE_NAMES}
            value={rules}
            onChange={(rules) => setChoice({ rules, difficulty })}
          />
          <p className="note mt-1.5">{ruleSummary(rules)}</p>
        </div>
        <div>
          <Segmented
            legend="Difficulty"
            options={{ ...DIFFICULTY_NAMES, any: "Any" }}
            value={difficulty}
            onChange={(difficulty) => setChoice({ rules, difficulty })}
          />
          <p className="note mt-1.5">{DIFFICULTY_NOTES[difficulty]}</p>
        </div>
        <label className="field">
          Or a deal number
          <input
            inputMode="numeric"
            value={numberText}
            aria-invalid={isInvalid}
            onChange={({ target }) => setNumberText(target.value)}
          />
        </label>
        {isInvalid && (
          <p role="alert" className="problem col-span-full">
            A deal number is {DEAL_NUMBER_RANGE}.
          </p>
        )}
        <button className="button primary" data-initial-focus>
          Deal
        </button>
        {isPlaying && (
          <p className="note col-span-full text-center">
            Your current game is kept in <a href="/games">My games</a>.
          </p>
        )}
      </form>
    </Dialog>
  );
}
