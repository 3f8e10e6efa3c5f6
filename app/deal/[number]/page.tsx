import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { TablePage } from "@/components/table/table-page";
import { parseDealNumber } from "@/lib/engine/deal-number";
import { DEFAULT_RULES, isRules } from "@/lib/engine/rules";
import { words } from "@/lib/messages/words";
import { withoutPunctuation } from "@/lib/client/table/links";

interface Props {
  params: Promise<{ number: string }>;
  searchParams: Promise<{ rules?: string }>;
}

export async function generateMetadata({ params, searchParams }: Props): Promise<{ title: string }> {
  const number = parseDealNumber(withoutPunctuation((await params).number));
  const rules = withoutPunctuation(String((await searchParams).rules ?? DEFAULT_RULES));
  if (number === null || !isRules(rules)) notFound();
  return words.pageText.deal(number, rules);
}

export default async function NumberedDeal(props: Props): Promise<ReactNode> {
  return <TablePage title={(await generateMetadata(props)).title} />;
}
