// Clubs: the list of them, joining one, and a club's page.
import { DAYS_COUNTED, MISSED_DAY } from "../../engine/club-week";
import type { Rules } from "../../engine/rules";
import { RULE_NAMES } from "./cards";
import { formatDate, formatScore, plural } from "./format";

interface Question {
  title: string;
  about: string;
  confirm: string;
}

const SHORT_DATE = { day: "numeric", month: "long" } as const;

export const clubsText = {
  yours: "Your clubs",
  none: "You are not in a club yet. To join one, open its invitation link or scan its QR code.",
  summary: (size: number, rules: Rules): string =>
    `${plural(size, { one: "# member", other: "# members" })} · ${RULE_NAMES[rules]} rules`,
  owned: "You own it",
  open: "Open",
  start: "Start a club",
  about: (most: number): string =>
    `Up to ${most} people play the same deal each day, in their own time, for a weekly table. Nobody needs an account.`,
  name: "Club name",
  rules: "Which daily deal",
  aboutRules: "Wrap is the most forgiving, and Strict the classic. This cannot be changed later.",
  create: "Start the club",
};

export const joinText = {
  about:
    "Everyone in a club plays the same deal of Golf Solitaire each day. It takes a couple of minutes, and the lowest score wins.",
  shared: "Its members will see your nickname and your daily scores, past ones too. You can leave at any time.",
  join: "Join the club",
  dead: "This invitation is incomplete or has been replaced, or its club has closed. Ask a member for a new link.",
};

export const clubText = {
  title: "Club",
  missing: "You are in no club at this address. To join one, you need its invitation link.",
  elsewhere: "If you joined on another device, <account>sign in or link this one</account>.",
  allClubs: "Your clubs",
  member: (name: string | null, isYou: boolean, place: number): string =>
    isYou ? (name === null ? "You" : `${name} (you)`) : (name ?? `Player ${place}`),
  unnamed: (place: number): string => `The others see you as “Player ${place}”.`,
  nickname: "Your name here",
  invite: "Invite people",
  alone: "It is only you so far. Send this link, or let them scan the code.",
  aboutInvite: "Anyone with this link can join.",
  invitation: (club: string): string => `Join “${club}”, a club for the daily Golf Solitaire deal:`,
};

export const dayText = {
  title: (date: string, isToday: boolean): string =>
    isToday ? "Today" : formatDate(date, { weekday: "long", ...SHORT_DATE }),
  earlier: "The day before",
  later: "The day after",
  hidden: "Scores are hidden until you have played.",
  play: (isToday: boolean): string => (isToday ? "Play today’s daily" : "Play this daily"),
  playOn: "Finish your game",
  noHelp: "Your first finish counts, if it is without hints and no draw is taken back.",
  states: {
    unplayed: "Not played",
    playing: "Not finished",
    hidden: "Played",
    ranked: "",
    assisted: "With help: no score",
    late: "Too late: no score",
    voided: "Struck out: no score",
  },
  absent: (count: number): string => plural(count, { other: "# others have not played." }),
  secret: "?",
};

export const weekText = {
  title: (monday: string, isThisWeek: boolean): string =>
    isThisWeek ? "This week" : `Week of ${formatDate(monday, SHORT_DATE)}`,
  label: "Weekly table",
  player: "Player",
  total: "Total",
  initial: (date: string): string => formatDate(date, { weekday: "narrow" }),
  day: (date: string): string => formatDate(date, { weekday: "long" }),
  nothing: "–",
  noScore: "No score",
  charged: `No score, which counts ${MISSED_DAY}`,
  dropped: (score: number): string => `${formatScore(score)}, not counted`,
  about: `The lowest total of the best ${DAYS_COUNTED} days wins. A day without a score counts ${MISSED_DAY}, and none counts more.`,
  leftOut: "A day is left out until you have played it, or it has closed.",
  beforeClub: "Nobody had joined by the end of this week.",
  winners: "Past winners",
  noWinners: "None yet. Once a club has two members, each week’s winner is named on the Monday after, at 14:00 UTC.",
  formerMember: "A former member",
  won: (monday: string, total: number): string => `Week of ${formatDate(monday)} · total ${formatScore(total)}`,
};

export const manageText = {
  owner: "Owner",
  title: "Members and settings",
  rename: "Rename the club",
  renamed: "Renamed.",
  remove: (name: string): Question => ({
    title: `Remove ${name}?`,
    about: "They keep their games. The invitation link is replaced too, so that they cannot come straight back.",
    confirm: "Remove",
  }),
  removed: "Removed. The invitation link is a new one.",
  handOver: (name: string): Question => ({
    title: `Hand the club to ${name}?`,
    about: "You stay a member, and only they can hand it back.",
    confirm: "Make owner",
  }),
  replace: {
    title: "Replace the invitation?",
    about: "The present link and QR code stop working. Those who have joined stay.",
    confirm: "Replace the invitation",
  },
  replaced: "The invitation link is a new one.",
  leave: (heir: string | null, isLast: boolean): Question => ({
    title: "Leave this club?",
    about: isLast
      ? "You are its last member, so it closes for good. You keep your games."
      : `${heir === null ? "" : `${heir} becomes its owner. `}You keep your games, but weeks that you won lose your name. Coming back takes an invitation.`,
    confirm: "Leave the club",
  }),
  close: {
    title: "Close this club for good?",
    about: "Its table and past winners are deleted for everyone. Members keep their games.",
    confirm: "Close the club",
  },
};
