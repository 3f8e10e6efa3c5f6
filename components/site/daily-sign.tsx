"use client";

import { type ReactNode, useSyncExternalStore } from "react";
import { readDailyNote, streakOn } from "@/lib/client/daily-sign";
// Browsers make their offer once, as the page loads.
import "@/lib/client/install";
import { localDate } from "@/lib/client/local-date";
import { t } from "@/lib/messages/table";
import { Icon } from "../ui/icon";
import { everySecond } from "../ui/use-today";

/** Read by the clock, which covers midnight, other tabs and signing out alike. */
const useTicking = <Value,>(read: () => Value): Value | undefined =>
  useSyncExternalStore(everySecond, read, () => undefined);

/** A calendar's leaf with today's date, or a tick once its daily is played, and the streak. Its size never changes. */
export function DailySign(): ReactNode {
  const today = useTicking(localDate);
  const isPlayed = useTicking(() => readDailyNote().playedOn === localDate());
  const streak = useTicking(() => streakOn(localDate(), readDailyNote()));
  return (
    <a href="/daily" className="daily-sign" data-played={isPlayed || undefined}>
      <b aria-hidden>{isPlayed ? <Icon name="saved" /> : <span>{today && Number(today.slice(8))}</span>}</b>
      <i aria-hidden data-long={streak! > 99 || undefined}>
        {streak || null}
      </i>
      <span>{t("dailySign.name")}</span>
      <span className="sr-only">{today && t("dailySign.state", { isPlayed: !!isPlayed, streak: streak! })}</span>
    </a>
  );
}
