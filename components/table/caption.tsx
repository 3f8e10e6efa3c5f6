import { type ReactNode, useRef } from "react";
import type { Readable } from "@/lib/client/observable";
import type { Play } from "@/lib/client/table/session";
import { playableColumns, statusOf } from "@/lib/engine/position";
import { t } from "@/lib/messages/table";
import { setAttribute, setText } from "../ui/dom";
import { useLive } from "../ui/use-live";

export interface CaptionWords {
  /** The session's last message. Screen readers always hear it, and it is seen only if `isShown`. */
  said(): string;
  isShown: boolean;
  /** Spoken, and shown on gold. */
  tip?: string | false | null;
  /** Shown when there is nothing else. */
  note: string;
}

/** What any board says when it has nothing particular to say. */
export function standingNote({ replay }: Play): string {
  if (!replay || statusOf(replay.step.position) !== "playing") return "";
  if (playableColumns(replay.step.position).length === 0) return t("caption.mustDraw");
  return replay.log === "" ? t("caption.howToMove") : "";
}

/** New words get a new element, so that they are spoken even when repeated, and never seen to shift. */
function putWords(holder: Element, tag: string, text: string, className = ""): void {
  holder.replaceChildren(
    ...(text ? [Object.assign(document.createElement(tag), { className, textContent: text })] : []),
  );
}

interface CaptionProps<State> {
  source: Readable<State | null> | undefined;
  wordsOf(state: State): CaptionWords;
  /** Whether its tips are warnings, for which a screen reader breaks off. */
  warns?: boolean;
  /** Its button. */
  children?: ReactNode;
}

/** The line beside the cards, and the live regions that speak every move and tip. A move does not render it. */
export function Caption<State extends Play>({ source, wordsOf, warns, children }: CaptionProps<State>): ReactNode {
  const spoken = useRef(0);
  const caption = useLive<State | null, HTMLDivElement>(
    source,
    ({ children: [status, tipHolder, noteHolder] }, state) => {
      if (!state) return;
      const { said, isShown, tip, note } = wordsOf(state);
      if (spoken.current !== state.message.serial) {
        const [words, last] = [said(), status.firstElementChild];
        // An ordinary move's words are unseen and new, so the cheapest change will do.
        if (last && !isShown && words !== last.textContent) setText(last, words);
        else putWords(status, "span", words);
      }
      spoken.current = state.message.serial;
      setAttribute(status, "class", !isShown && "sr-only");
      const [tipText, noteText] = isShown ? ["", ""] : tip ? [tip, ""] : ["", note];
      if (tipHolder.textContent !== tipText) putWords(tipHolder, "p", tipText, "tip");
      if (noteHolder.textContent !== noteText) putWords(noteHolder, "p", noteText);
    },
  );

  return (
    <div className="board caption-board">
      <div className="board-area">
        <div ref={caption} className="caption">
          <p role="status" className="sr-only" />
          <div aria-live={warns ? "assertive" : "polite"} className="contents" />
          {/* Before there is a game, the page still has something to read from its first paint. */}
          <div className="contents">
            <p>{t("caption.whileLoading")}</p>
          </div>
          {children}
        </div>
      </div>
    </div>
  );
}
