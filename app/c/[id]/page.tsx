import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { cache, type ReactNode } from "react";
import { ChallengePage } from "@/components/challenges/challenge-page";
import { isApiError } from "@/lib/api/errors";
import { invite } from "@/lib/api/fields";
import { withoutPunctuation } from "@/lib/client/table/links";
import { challengePreview } from "@/lib/messages/challenges";
import { verbatimTitle } from "@/lib/messages/titles";
import { t } from "@/lib/messages/t";
import { readChallenge } from "@/lib/server/features/challenges/read-challenges";
import { getServices } from "@/lib/server/services";

interface Props {
  params: Promise<{ id: string }>;
}

const idOf = async ({ params }: Props): Promise<string> =>
  invite.safeParse(withoutPunctuation((await params).id)).data ?? notFound();

/** As a stranger sees it. Null if the database cannot say, which the page then explains. */
const look = cache((id: string) =>
  readChallenge(getServices(), null, id).catch((error: unknown) => (isApiError(error) ? notFound() : null)),
);

export async function generateMetadata(props: Props): Promise<Metadata> {
  const challenge = await look(await idOf(props));
  const robots = { index: false };
  if (!challenge) return { title: t("challenge.title"), robots };
  const { title, description } = challengePreview(challenge.sender.name, challenge, challenge.sender.result);
  return { title: verbatimTitle(title), description, robots };
}

export default async function OneChallenge(props: Props): Promise<ReactNode> {
  const id = await idOf(props);
  await look(id);
  return <ChallengePage id={id} />;
}
