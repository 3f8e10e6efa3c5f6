import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { TablePage } from "@/components/table/table-page";
import { parseDealNumber } from "@/lib/engine/deal-number";
import { DEFAULT_RULES, isRules, RULE_NAMES } from "@/lib/engine/rules";

interface Props {
  params: Promise<{ number: string }>;
  searchParams: Promise<{ rules?: string }>;
}

async function titleOf({ params, searchParams }: Props): Promise<string> {
  const number = parseDealNumber((await params).number);
  const { rules = DEFAULT_RULES } = await searchParams;
  if (number === null || !isRules(rules)) notFound();
  return `Deal ${number}, ${RULE_NAMES[rules]} rules`;
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const title = await titleOf(props);
  return {
    title,
    description: `${title}: play this Golf Solitaire deal and see how close you come to its best score.`,
  };
}

export default async function NumberedDeal(props: Props): Promise<ReactNode> {
  return <TablePage title={await titleOf(props)} />;
}
