import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { request } from "@/lib/client/api/request";
import { describeNews } from "@/lib/messages/challenges";
import { t } from "@/lib/messages/t";
import { useAnswer } from "../data/use-answer";
import { challengePath } from "@/lib/client/challenge-paths";

/** Tells a sender that their challenge has been played. It lies over the header, and never over the cards. */
export default function News(): ReactNode {
  const [dismissed, setDismissed] = useState<string[]>([]);
  const news = useAnswer("GET /api/challenges", {}).data?.news.filter(({ entry }) => !dismissed.includes(entry)) ?? [];
  if (news.length === 0) return null;

  function dismiss(): void {
    const entries = news.map(({ entry }) => entry);
    setDismissed([...dismissed, ...entries]);
    request("POST /api/challenges/seen", { body: { entries } }).catch(() => {});
  }
  // The latest challenge first. The next page tells of any other.
  const [latest] = news;
  return (
    <aside aria-label={t("news.label")} className="top-notice z-40">
      <span role="alert" className="line-clamp-2 text-[0.95rem] leading-tight wrap-anywhere">
        {describeNews(latest.name, news.length)}
      </span>
      <a href={challengePath(latest.challenge)} className="button primary min-h-9">
        {t("news.see")}
      </a>
      <button type="button" className="icon-button" aria-label={t("news.dismiss")} onClick={dismiss}>
        <X />
      </button>
    </aside>
  );
}
