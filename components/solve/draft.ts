// What has been entered on the solver's page. It lasts as long as the tab, so that Back and a reload lose nothing.
import { Observable } from "@/lib/client/observable";
import { tabStorage } from "@/lib/client/storage";
import { type Card, DECK_SIZE } from "@/lib/engine/card";
import { dealLayout } from "@/lib/engine/deal-number";
import { type Layout, layoutOf } from "@/lib/engine/layout";
import { DEFAULT_RULES, type Rules } from "@/lib/engine/rules";
import { useReadable } from "../ui/use-readable";

export type DealOrigin =
  | { kind: "example" | "number"; number: string }
  | { kind: "file"; index: number; count: number; hasSuits: boolean }
  | { kind: "cards" };

export interface EnteredDeal {
  layout: Layout;
  origin: DealOrigin;
}

export type Picks = readonly (Card | null)[];

interface Draft {
  way: "number" | "file" | "cards";
  number: string;
  text: string;
  picks: Picks;
  /** What `picks` was before each of its last changes, oldest first. */
  earlierPicks: Picks[];
  /** The deal whose verdict is on show. */
  deal: EnteredDeal | null;
  /** The rules of the route on show, and how many of its moves have been made. */
  rules: Rules;
  step: number;
}

/** It can be won under every rule set. */
const EXAMPLE = 2n;
export const NO_PICKS: Picks = Array(DECK_SIZE).fill(null);
const BLANK: Draft = {
  way: "number",
  number: "",
  text: "",
  picks: NO_PICKS,
  earlierPicks: [],
  deal: { layout: dealLayout(EXAMPLE), origin: { kind: "example", number: String(EXAMPLE) } },
  rules: DEFAULT_RULES,
  step: 0,
};

const KEY = "solve";

function storedDraft(): Draft {
  try {
    const stored = tabStorage.read(KEY) as Draft;
    if (stored.deal) layoutOf(stored.deal.layout);
    return stored.picks.length === DECK_SIZE ? { ...BLANK, ...stored } : BLANK;
  } catch {
    return BLANK;
  }
}

const draft = new Observable(storedDraft());

const routeOf = ({ deal, rules }: Draft): string => `${rules} ${deal?.layout}`;

export function changeDraft(changes: Partial<Draft>): void {
  const next = { ...draft.get(), ...changes };
  draft.set(routeOf(next) === routeOf(draft.get()) ? next : { ...next, step: 0 });
  // A draft that will not fit must not leave an older one to come back in its place.
  if (!tabStorage.write(KEY, draft.get())) tabStorage.remove(KEY);
}

export const useDraft = (): Draft => useReadable(draft, BLANK);
