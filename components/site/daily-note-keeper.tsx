import { useEffect } from "react";
import { getClient } from "@/lib/client/client";
import { DAILY_NOTE, pageNote, readDailyNote } from "@/lib/client/daily-sign";
import { remembered } from "@/lib/client/remembered";
import { countedRun, dailyNote } from "@/lib/client/usual-daily";
import { useAnswer } from "../data/use-answer";
import { useGames, useSyncState } from "../ui/use-client";
import { useToday } from "../ui/use-today";

/** Keeps what the daily's sign shows in step with the server, and with the games on this device. */
export default function DailyNoteKeeper(): null {
  const [today, games, { player }] = [useToday(), useGames(), useSyncState()];
  const record = useAnswer("GET /api/me/dailies", player ? { query: { today, from: today } } : null).data;
  const clubs = useAnswer("GET /api/clubs", player ? {} : null).data?.clubs;

  useEffect(() => {
    const owner = player ?? getClient().sync.ownership.owner();
    const before = readDailyNote();
    const known = {
      clubs: clubs?.map(({ rules }) => rules) ?? before.clubs,
      counted: record ? countedRun(record, today) : before.counted,
    };
    const note = dailyNote(known, [...games.values()], today, Date.now());
    if (owner && JSON.stringify(note) !== JSON.stringify(before)) remembered.write(DAILY_NOTE, owner.id, note);
    pageNote.set(note);
    return () => pageNote.set(null);
  }, [player, record, clubs, games, today]);
  return null;
}
