import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { TablePage } from "@/components/table/table-page";
import { dealLayout, parseDealNumber } from "@/lib/engine/deal-number";
import { formatLayout } from "@/lib/engine/layout";
import { DEFAULT_RULES, isRules, RULE_NAMES, type Rules } from "@/lib/engine/rules";

interface Props {
  params: Promise<{ number: string }>;
  searchParams: Promise<{ rules?: string }>;
}

async function readAddress({ params, searchParams }: Props): Promise<{ number: bigint; rules: Rules; title: string }> {
  const number = parseDealNumber((await params).number);
  const { rules = DEFAULT_RULES } = await searchParams;
  if (number === null || !isRules(rules)) notFound();
  return { number, rules, title: `Deal ${number}, ${RULE_NAMES[rules]} rules` };
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const { title } = await readAddress(props);
  return {
    title,
    description: `${title}: play this Golf Solitaire deal and see how close you come to its best score.`,
  };
}

export default async function NumberedDeal(props: Props): Promise<ReactNode> {
  const { number, rules, title } = await readAddress(props);
  return (
    <TablePage
      title={title}
      source={{ kind: "layout", rules, layout: formatLayout(dealLayout(number)), number: String(number) }}
    />
  );
}
