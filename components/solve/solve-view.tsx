"use client";

import { Upload } from "lucide-react";
import { type ChangeEvent, type FormEvent, type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { BoardFileError, checkBoardFileSize, findDealsIn, formatBoard, type FoundDeal } from "@/lib/engine/board-file";
import { dealLayout, MAX_DEAL_NUMBER, parseTypedDealNumber } from "@/lib/engine/deal-number";
import { layoutOf } from "@/lib/engine/layout";
import { explainBoardFile } from "@/lib/messages/solve";
import { t, texts } from "@/lib/messages/t";
import { Field } from "../data/action-form";
import { Segmented } from "../ui/segmented";
import { CardPicker } from "./card-picker";
import { changeDraft, type EnteredDeal, type Picks, useDraft } from "./draft";
import { DealReport } from "./deal-report";

const SAMPLE_BOARD = formatBoard(dealLayout(1n));

const MOST_UNDOS = 100;

const bringIntoView = (element: HTMLElement | null): void => void element?.scrollIntoView({ block: "nearest" });

function dealInFile(deals: readonly FoundDeal[], index: number): EnteredDeal {
  const { layout, hasSuits } = deals[index];
  return { layout, origin: { kind: "file", index, count: deals.length, hasSuits } };
}

export function SolveView(): ReactNode {
  const { way, number, text, picks, earlierPicks, deal } = useDraft();
  const [problem, setProblem] = useState<string | null>(null);
  const [file, setFile] = useState<{ deals: FoundDeal[]; chosen: string } | null>(null);
  const answer = useRef<HTMLDivElement>(null);

  // The page holds a verdict or a problem, never both, so that neither can be taken for the other's deal.
  function show(deal: EnteredDeal | null): void {
    setProblem(null);
    changeDraft({ deal });
  }

  function refuse(reason: string): void {
    setProblem(reason);
    changeDraft({ deal: null });
  }

  function reveal(deal: EnteredDeal): void {
    flushSync(() => show(deal));
    answer.current?.scrollIntoView();
  }

  function enterNumber(event: FormEvent): void {
    event.preventDefault();
    const parsed = parseTypedDealNumber(number);
    if (parsed === null) refuse(t("newGame.badNumber", { highest: String(MAX_DEAL_NUMBER) }));
    else reveal({ layout: dealLayout(parsed), origin: { kind: "number", number: String(parsed) } });
  }

  async function enterFile(read: () => Promise<Uint8Array> | string): Promise<void> {
    setFile(null);
    try {
      const deals = findDealsIn(await read());
      setFile({ deals, chosen: "1" });
      // With several deals, the field that chooses among them must stay in view.
      (deals.length > 1 ? show : reveal)(dealInFile(deals, 0));
    } catch (error) {
      refuse(error instanceof BoardFileError ? explainBoardFile(error) : t("solve.unreadable"));
    }
  }

  function enterText(event: FormEvent): void {
    event.preventDefault();
    void enterFile(() => text);
  }

  async function upload({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const chosen = target.files?.[0];
    if (!chosen) return;
    await enterFile(async () => {
      checkBoardFileSize(chosen.size);
      return new Uint8Array(await chosen.arrayBuffer());
    });
    // Emptied, so that the same file can be chosen again once it has been corrected.
    target.value = "";
  }

  function chooseDeal(deals: FoundDeal[], chosen: string): void {
    setFile({ deals, chosen });
    const index = Number(chosen) - 1;
    if (deals[index]) show(dealInFile(deals, index));
    else if (chosen !== "") refuse(t("solve.noSuchDeal", { count: deals.length }));
  }

  function pick(next: Picks, earlier = [...earlierPicks, picks].slice(-MOST_UNDOS)): void {
    const cards = next.filter((card) => card !== null);
    changeDraft({ picks: next, earlierPicks: earlier });
    if (cards.length < next.length) show(null);
    else (picks.includes(null) ? reveal : show)({ layout: layoutOf(cards), origin: { kind: "cards" } });
  }

  const undoPick = (): void => pick(earlierPicks.at(-1)!, earlierPicks.slice(0, -1));

  function changeWay(next: typeof way): void {
    setProblem(null);
    changeDraft({ way: next });
  }

  const solveButton = <button className="button primary min-w-28">{t("solve.solve")}</button>;
  return (
    <>
      <div className="panel grid items-end gap-4 md:grid-cols-2">
        <Segmented legend={t("solve.enterAs")} options={texts("solve.ways")} value={way} onChange={changeWay} />
        {way === "number" && (
          <form className="grid grid-cols-[1fr_auto] items-end gap-2" onSubmit={enterNumber}>
            <Field
              label={t("solve.number")}
              inputMode="numeric"
              value={number}
              onChange={({ target }) => changeDraft({ number: target.value })}
            />
            {solveButton}
          </form>
        )}
        {way === "file" && (
          <form className="col-span-full grid gap-3" onSubmit={enterText}>
            <label className="field">
              <span>{t("solve.paste")}</span>
              <textarea
                rows={9}
                className="font-mono text-base"
                spellCheck={false}
                placeholder={SAMPLE_BOARD}
                value={text}
                onChange={({ target }) => changeDraft({ text: target.value })}
              />
            </label>
            <div className="flex flex-wrap gap-2">
              {solveButton}
              <label className="button relative outline-offset-2 outline-accent has-focus-visible:outline-3">
                <Upload size={18} />
                <span>{t("solve.upload")}</span>
                <input type="file" className="absolute inset-0 w-full cursor-pointer opacity-0" onChange={upload} />
              </label>
            </div>
          </form>
        )}
        {way === "file" && file && file.deals.length > 1 && (
          <div className="col-span-full max-w-xs">
            <Field
              label={t("solve.whichDeal", { count: file.deals.length })}
              type="number"
              min={1}
              max={file.deals.length}
              value={file.chosen}
              onChange={({ target }) => chooseDeal(file.deals, target.value)}
            />
          </div>
        )}
        {way === "cards" && (
          <CardPicker picks={picks} onChange={pick} onUndo={earlierPicks.length > 0 ? undoPick : undefined} />
        )}
        {problem && (
          <p key={problem} ref={bringIntoView} role="alert" className="problem col-span-full m-0 scroll-mb-4">
            {problem}
          </p>
        )}
      </div>
      <div ref={answer}>{deal && <DealReport key={deal.layout.join()} {...deal} />}</div>
    </>
  );
}
