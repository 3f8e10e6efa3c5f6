"use client";

import { type ChangeEvent, type ReactNode, useState } from "react";
import { checkBoardFileSize, formatBoard, readBoardFile } from "@/lib/engine/board-file";
import { dealLayout, parseTypedDealNumber } from "@/lib/engine/deal-number";
import { formatLayout, type Layout } from "@/lib/engine/layout";
import { BAD_DEAL_NUMBER } from "@/lib/messages/cards";
import { ActionForm, Field } from "../data/action-form";
import { useAction } from "../data/use-action";
import { WordedFailure } from "../ui/describe-failure";
import { Segmented } from "../ui/segmented";
import { CardPicker } from "./card-picker";
import { Verdicts } from "./verdicts";

const WAYS = { number: "Deal number", file: "Board file", cards: "Pick cards" };

interface Entered {
  layouts: Layout[];
  number?: bigint;
}

export function SolveView(): ReactNode {
  const [way, setWay] = useState<keyof typeof WAYS>("number");
  const [entered, setEntered] = useState<Entered | null>(null);
  const [chosen, setChosen] = useState(1);
  const upload = useAction();

  /** Clears the last answer first, so that it never stands under a message about another deal. */
  async function enter(read: () => Entered | Promise<Entered>): Promise<void> {
    setEntered(null);
    setChosen(1);
    setEntered(await read());
  }

  function readNumber(text: string): Entered {
    const number = parseTypedDealNumber(text);
    if (number === null) throw new WordedFailure(BAD_DEAL_NUMBER);
    return { layouts: [dealLayout(number)], number };
  }

  async function readFile(file: File): Promise<Entered> {
    checkBoardFileSize(file.size);
    return { layouts: readBoardFile(new Uint8Array(await file.arrayBuffer())) };
  }

  function onUpload({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    // Emptied, so that the same file can be chosen again once it has been corrected.
    if (file) void upload.run(() => enter(() => readFile(file))).then(() => (target.value = ""));
  }

  const layout = entered?.layouts[chosen - 1];
  return (
    <>
      <div className="panel grid max-w-3xl gap-4">
        <Segmented
          legend="Enter the deal as"
          options={WAYS}
          value={way}
          onChange={(next) => {
            setWay(next);
            setEntered(null);
          }}
        />
        <div hidden={way !== "number"}>
          <ActionForm submit="Solve" isPrimary action={({ number }) => enter(() => readNumber(number))}>
            <Field label="PySolFC’s deal number" name="number" inputMode="numeric" />
          </ActionForm>
        </div>
        <div hidden={way !== "file"} className="grid gap-3">
          <ActionForm submit="Solve" isPrimary action={({ text }) => enter(() => ({ layouts: readBoardFile(text) }))}>
            <label className="field">
              Paste a board from PySolFC, KPatience, black-hole-solver or Solvitaire
              <textarea
                name="text"
                rows={9}
                className="font-mono text-base"
                spellCheck={false}
                placeholder={formatBoard(dealLayout(1n))}
              />
            </label>
          </ActionForm>
          <label className="field">
            Or upload a file
            <input type="file" onChange={onUpload} />
          </label>
          {upload.report}
        </div>
        <div hidden={way !== "cards"}>
          <CardPicker onChange={(layout) => enter(() => ({ layouts: layout ? [layout] : [] }))} />
        </div>
      </div>

      {entered && entered.layouts.length > 1 && (
        <div className="mt-4 max-w-xs">
          <Field
            label={`This file holds ${entered.layouts.length} deals. Show number`}
            type="number"
            min={1}
            max={entered.layouts.length}
            defaultValue={1}
            onChange={({ target }) => setChosen(target.valueAsNumber)}
          />
        </div>
      )}
      {layout && <Verdicts key={formatLayout(layout)} layout={layout} number={entered.number} />}
    </>
  );
}
