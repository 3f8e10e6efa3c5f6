// Challenges: their cards, their scores, and who won.
import type { Rules } from "../engine/rules";
import { ruleName } from "./cards";
import { formatDate, formatScore } from "./formats";
import { isolate } from "./people";
import { t } from "./t";

interface Cards {
  rules: Rules;
  course: string | null;
  daily: string | null;
  unbeatable: boolean;
}

interface Scored {
  total: number;
  assisted: boolean;
  previewed: boolean;
}

/** Someone at the other end of a challenge, for a sentence. */
export const friendName = (name: string | null): string => (name === null ? t("challenge.aFriend") : isolate(name));

export function cardsName({ course, daily, ...cards }: Cards): string {
  const rules = ruleName(cards.rules);
  if (course) return t("challenge.cards.round", { rules });
  if (daily) return t("challenge.cards.daily", { rules, date: formatDate(daily, { dateStyle: "medium" }) });
  return t("challenge.cards.deal", { rules });
}

/** The values for a sentence about a score, which says how it was come by. */
const aboutScore = ({ total, assisted, previewed }: Scored): { score: number; how: string } => ({
  score: total,
  how: assisted ? "assisted" : previewed ? "previewed" : "unaided",
});

export const explainChallenge = ({ unbeatable }: Cards, result: Scored): string =>
  t(unbeatable ? "challengeSend.aboutMatching" : "challengeSend.aboutBeating", aboutScore(result));

export const challengeMessage = ({ unbeatable }: Cards, result: Scored): string =>
  t(unbeatable ? "challengeSend.matchMe" : "challengeSend.beatMe", aboutScore(result));

export const challengePreview = (
  name: string | null,
  cards: Cards,
  result: Scored,
): { title: string; description: string } => ({
  title: t(cards.unbeatable ? "challenge.preview.match" : "challenge.preview.beat", {
    name: friendName(name),
    ...aboutScore(result),
  }),
  description: t("challenge.preview.description", { cards: cardsName(cards) }),
});

export function challengeHeading(name: string | null, isYou: boolean): string {
  if (isYou) return t("challenge.yours");
  return name === null ? t("challenge.fromFriend") : t("challenge.from", { name: isolate(name) });
}

export function describeHelp({ assisted, previewed }: Scored): string | null {
  if (previewed) return t(assisted ? "challenge.help.both" : "challenge.help.previewed");
  return assisted ? t("challenge.help.assisted") : null;
}

export function sayWhoWon(yours: number, theirs: number, name: string): string {
  const strokes = Math.abs(yours - theirs);
  if (strokes === 0) return t("comparison.tie", { name });
  return yours < theirs ? t("comparison.youWon", { strokes }) : t("comparison.theyWon", { name, strokes });
}

export const holeScore = (score: number, assisted: boolean): string =>
  assisted ? t("comparison.helpedScore", { score }) : formatScore(score);

export function describeNews(name: string | null, count: number): string {
  if (count > 1) return t("news.results", { count });
  return t("news.played", { name: friendName(name) });
}

/** The name goes in the title, after a daily's or a hole's own, so that a long one cuts off neither score nor rules. */
export function challengeOnScoreboard(
  { course, daily, unbeatable }: Cards,
  { name, total }: { name: string | null; total: number },
): { title(own: string): string; details: string } {
  const details = t("challengeTable.target", { unbeatable, score: total });
  if (course || daily) return { title: (own) => `${own} · ${friendName(name)}`, details };
  const title = name === null ? t("challenge.title") : t("challengeTable.whose", { name: isolate(name) });
  return { title: () => title, details };
}
