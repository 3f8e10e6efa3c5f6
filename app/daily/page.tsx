import type { Metadata } from "next";
import type { ReactNode } from "react";
import { TablePage } from "@/components/play/table-page";
import { date as dateField } from "@/lib/api/fields";
import { withoutPunctuation } from "@/lib/client/table/links";
import { isRules } from "@/lib/engine/rules";
import { ruleName } from "@/lib/messages/cards";
import { formatDate } from "@/lib/messages/formats";
import { t, texts } from "@/lib/messages/t";

interface Props {
  searchParams: Promise<{ rules?: string; date?: string }>;
}

/** A shared link unfurls from its address alone, so it cannot give away a card. */
export async function generateMetadata({ searchParams }: Props): Promise<Metadata> {
  const query = await searchParams;
  const [rules, date] = [query.rules, query.date].map((part) => withoutPunctuation(String(part)));
  if (!dateField.safeParse(date).success) return texts("pages.daily");
  const day = { date: formatDate(date, { dateStyle: "full" }) };
  return {
    title: isRules(rules)
      ? t("pages.datedDaily.titleWithRules", { ...day, rules: ruleName(rules) })
      : t("pages.datedDaily.title", day),
    description: t("pages.datedDaily.description"),
  };
}

export default function DailyPage(): ReactNode {
  return <TablePage title={t("pages.daily.title")} path="/daily" />;
}
