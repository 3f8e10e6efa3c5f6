// Starting one's statistics afresh.
import { formatMoment } from "./format";

export const freshStartText = {
  title: "A fresh start",
  about: "Put your early games behind you. Nothing is deleted, and you can change your mind.",
  since: (time: string): string =>
    `You started afresh on ${formatMoment(time)}. Only games begun since then count here, apart from the daily streaks.`,
  noneSince: "You have no games with these rules and this level since your fresh start.",
  start: "Start my statistics afresh",
  undo: "Count all my games again",
  question: {
    title: "Start afresh?",
    about:
      "Your wins, scores, win streak and handicap begin again from your next new game, under every rule set and on all your devices. A game that you have already begun will not count, unless it is on a device that has yet to send it. Your games and their reviews, daily streaks, medals, puzzle rating, and results on leaderboards and with friends all stay.",
    confirm: "Start afresh",
  },
};
