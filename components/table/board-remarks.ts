import type { BoardRemark } from "@/lib/client/table/remarks";
import { cardsInColumn, type Position } from "@/lib/engine/position";
import { announceCatchingUp, announceMove, readColumn, readExposed, readWaste } from "@/lib/messages/announcements";
import { explainRefusal } from "@/lib/messages/cards";

export function describeBoardRemark(position: Position, remark: BoardRemark): string {
  switch (remark.code) {
    case "caught-up":
      return announceCatchingUp(position);
    case "moved":
      return announceMove(position, remark.move);
    case "read-column":
      return readColumn(remark.column, cardsInColumn(position, remark.column));
    case "read-exposed":
      return readExposed(position);
    case "read-waste":
      return readWaste(position);
    case "illegal":
      return explainRefusal(remark.refusal);
  }
}
