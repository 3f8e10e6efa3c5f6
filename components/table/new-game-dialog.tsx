import { type FormEvent, type ReactNode, useState } from "react";
import { setPreferences } from "@/lib/client/preferences";
import type { DealChoice } from "@/lib/client/table/fresh-deal";
import { parseTypedDealNumber } from "@/lib/engine/deal-number";
import { BAD_DEAL_NUMBER, LEVEL_NAMES, RULE_NAMES, ruleSummary } from "@/lib/messages/cards";
import { siteText } from "@/lib/messages/site";
import { newGameText as text } from "@/lib/messages/table";
import { Dialog } from "../ui/dialog";
import { Rich } from "../ui/rich";
import { Segmented } from "../ui/segmented";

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
    <Dialog title={text.title} onClose={onClose}>
      <form className="new-game" onSubmit={submit}>
        <div>
          <Segmented
            legend={siteText.ruleSet}
            options={RULE_NAMES}
            value={rules}
            onChange={(rules) => setChoice({ rules, difficulty })}
          />
          <p className="note mt-1.5">{ruleSummary(rules)}</p>
        </div>
        <div>
          <Segmented
            legend={siteText.difficulty}
            options={{ ...LEVEL_NAMES, any: text.any }}
            value={difficulty}
            onChange={(difficulty) => setChoice({ rules, difficulty })}
          />
          <p className="note mt-1.5">{text.difficulties[difficulty]}</p>
        </div>
        <label className="field">
          <span>{text.number}</span>
          <input
            inputMode="numeric"
            value={numberText}
            aria-invalid={isInvalid}
            onChange={({ target }) => setNumberText(target.value)}
          />
        </label>
        {isInvalid && (
          <p role="alert" className="problem col-span-full">
            {BAD_DEAL_NUMBER}
          </p>
        )}
        <button className="button primary" data-initial-focus>
          {text.deal}
        </button>
        {isPlaying && (
          <p className="note col-span-full text-center">
            <Rich text={text.kept} links={{ games: "/games" }} />
          </p>
        )}
      </form>
    </Dialog>
  );
}
