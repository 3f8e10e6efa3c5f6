import type { Metadata } from "next";
import type { ReactNode } from "react";
import { TablePage } from "@/components/table/table-page";
import { date as dateField } from "@/lib/api/fields";
import { withoutPunctuation } from "@/lib/client/table/links";
import { isRules } from "@/lib/engine/rules";
import { words } from "@/lib/messages/words";

interface Props {
  searchParams: Promise<{ rules?: string; date?: string }>;
}

/** A shared link unfurls from its address alone, so it cannot give away a card. */
export async function generateMetadata({ searchParams }: Props): Promise<Metadata> {
  const query = await searchParams;
  const [rules, date] = [query.rules, query.date].map((part) => withoutPunctuation(String(part)));
  return dateField.safeParse(date).success
    ? words.pageText.datedDaily(date, isRules(rules) ? rules : null)
    : words.pageText.daily;
}

export default function DailyPage(): ReactNode {
  return <TablePage title={words.pageText.daily.title} path="/daily" />;
}
