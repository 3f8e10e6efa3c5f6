import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { TablePage } from "@/components/play/table-page";
import { parseDealNumber } from "@/lib/engine/deal-number";
import { DEFAULT_RULES, isRules } from "@/lib/engine/rules";
import { withoutPunctuation } from "@/lib/client/table/links";
import { ruleName } from "@/lib/messages/cards";
import { texts } from "@/lib/messages/t";

interface Props {
  params: Promise<{ number: string }>;
  searchParams: Promise<{ rules?: string }>;
}

export async function generateMetadata({ params, searchParams }: Props): Promise<{ title: string }> {
  const number = parseDealNumber(withoutPunctuation((await params).number));
  const rules = withoutPunctuation(String((await searchParams).rules ?? DEFAULT_RULES));
  if (number === null || !isRules(rules)) notFound();
  return texts("pages.deal", { number: String(number), rules: ruleName(rules) });
}

export default async function NumberedDeal(props: Props): Promise<ReactNode> {
  return <TablePage title={(await generateMetadata(props)).title} />;
}
