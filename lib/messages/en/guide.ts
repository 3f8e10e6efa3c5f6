// The guide, and the short rules under the table.
import { PAR } from "../../engine/position";
import { HOLES } from "../../engine/round";
import type { Rules } from "../../engine/rules";
import { RULE_NAMES, ruleSummary } from "./cards";

export const quickRulesText = {
  title: "Golf Solitaire in a minute",
  clear: "Clear the columns",
  aboutClearing:
    "Tap a column to move its exposed card to the waste. It must be one rank above or below the waste card, in any suit. When nothing fits, draw from the stock. You go through the stock once.",
  kings: "Mind the Kings",
  ruleSet: (rules: Rules): string => `<b>${RULE_NAMES[rules]}.</b> ${ruleSummary(rules)}`,
  score: "Keep your score low",
  aboutScore: `You score one for each card left in the columns, and par is ${PAR}. Clear them all, and each card left in the stock counts as minus one. Every deal we hand you is proved winnable.`,
  more: "Read <guide>the full guide</guide>, with strategy, a worked example and a walkthrough. Press <kbd>?</kbd> for the keys.",
};

export const guideText = {
  title: "How to play Golf Solitaire",
  lead: "Play cards one rank up or down until the columns are gone. It takes a minute to learn.",
  onThisPage: "On this page",
  contents: {
    walkthrough: "Walkthrough",
    "rule-sets": "Rules",
    strategy: "Strategy",
    example: "Example",
    buttons: "Buttons",
    questions: "Questions",
  },
  walkthrough: "Watch a whole game",
  goal: "Goal and set-up",
  aboutSetUp:
    "One deck is dealt into seven <b>columns</b> of five cards, all face up. One more card starts the <b>waste</b>, and the last sixteen lie face down as the <b>stock</b>. You win by moving all 35 column cards to the waste.",
  aboutMoves:
    "Only the exposed card of a column, the one with nothing on it, can move. It fits when it is one rank above or below the waste’s top card: a 6 or an 8 on a 7. Cards played one after another make a <b>run</b>. You may draw from the stock whenever you like, and must when nothing fits. The game is lost when the stock is empty and nothing fits.",
  ruleSets: "The three rule sets",
  characters: {
    strict: "The classic game, and the hardest: every King ends a run.",
    queens: "A King turns a run around instead of ending it.",
    wrap: "The ranks form a circle. Runs are long and most deals can be won.",
  },
  everyRank: "What goes on every rank",
  waste: "Waste",
  scoring: "Scoring",
  aboutScoring: `As in golf, lower is better. Your score is the number of cards left in the columns. If you clear them, it is minus the number left in the stock, so a win with four to spare scores −4. Par is ${PAR} for one deal and ${PAR * HOLES} for <round>nine</round>. At the end you also see the <b>best possible</b> score, which only perfect play reaches.`,
  strategy: "Strategy",
  example: "Try it: which 8?",
  buttons: "The buttons",
  keys: "The keyboard",
  progress: "Where your progress is kept",
  aboutSaving:
    "Each move is stored in this browser at once and sent to the server moments later, under a guest cookie that needs no sign-up. The note at the top of the table says which it has reached. With no connection you can play on, and everything is sent when it returns.",
  aboutDevices:
    "To carry on elsewhere, open <account>Account</account> and either link the other device with a code or create an account. You can download or delete all your data there too.",
  questions: "Common questions",
  onward: "See <research>how many shuffles can be won</research>, or <table>start playing</table>.",
};

export const STRATEGY = [
  {
    heading: "Check all seven cards",
    paragraph: "Each move uncovers a new card and changes the waste. Look along the whole row again before you draw.",
  },
  {
    heading: "Look both ways",
    paragraph:
      "On a 7, both a 6 and an 8 fit, and a run can turn around. 7, 8, 7, 6, 5 clears two cards more than 7, 6, 5.",
  },
  {
    heading: "Compare what equal ranks uncover",
    paragraph:
      "Two 8s are the same on the waste, but not in the columns. Take the one whose next card keeps the run alive.",
  },
  {
    heading: "Pause before a King",
    paragraph:
      "Under Strict rules a King ends the run, so play it last. It also needs a Queen: count the Queens left before you spend one on a Jack.",
  },
  {
    heading: "Spare the stock",
    paragraph:
      "Sixteen draws must clear 35 cards, and each one saved lowers your score. Draw past a card that fits only when you need it later as a link.",
  },
  {
    heading: "Work on awkward columns",
    paragraph:
      "Start early on tall columns and on those that hold Kings, Aces or pairs. Seven short columns give seven choices; two tall ones give two.",
  },
  {
    heading: "Run through the wrap",
    paragraph:
      "Under Wrap rules, Queen, King, Ace, 2 is one run, in either direction. Kings and Aces are then as useful as any card.",
  },
];

export const BUTTONS = [
  {
    heading: "Undo and Redo",
    paragraph:
      "Undo takes back your last play, draw or restart, as far back as you like, and Redo plays it again. Taking back a column card costs nothing. Taking back a draw marks the game as assisted, because you have seen the card.",
  },
  {
    heading: "Hint",
    paragraph:
      "Points at the next move of a winning route. It knows the order of the stock, so it is never wrong. If the game can no longer be won, it says so and offers to go back to the last position that could. Any hint marks the game as assisted.",
  },
  {
    heading: "Caddie",
    paragraph:
      "A hint with no peeking. The caddie sees only what you see, and shows the run it would play: for the lowest score in a round or the daily, and otherwise for the best chance to win. It can lose to an unlucky stock, just as you can.",
  },
  {
    heading: "Restart",
    paragraph: "Puts the same 52 cards back as they were dealt. After a draw, that counts as assisted too.",
  },
  {
    heading: "New Game",
    paragraph:
      "Deals a fresh winnable deal in the rule set and difficulty you choose, or any numbered deal. The game you leave is kept in My games.",
  },
];

export const QUESTIONS = [
  {
    heading: "Can I put an Ace on a King?",
    paragraph:
      "Only under Wrap rules, where a King also goes on an Ace. Under Queens on Kings a King takes only a Queen, and under Strict it takes nothing.",
  },
  { heading: "Can I go through the stock a second time?", paragraph: "No. There is one pass, under every rule set." },
  {
    heading: "Can I move cards between columns?",
    paragraph: "No. A column card goes to the waste or stays where it is, and an empty column stays empty.",
  },
  {
    heading: "Do I have to use the whole stock?",
    paragraph:
      "No. You win the moment the columns are clear, and each card left in the stock takes one off your score.",
  },
  { heading: "Do suits or colours matter?", paragraph: "Never. Only ranks do." },
  {
    heading: "How is it different from Klondike?",
    paragraph:
      "Klondike has hidden cards, building in alternate colours and four foundations. Golf shows every column card, has no building, and plays everything to one pile, up or down.",
  },
  { heading: "How long does a game take?", paragraph: "A few minutes. No game needs more than 51 moves." },
  {
    heading: "Is every deal winnable?",
    paragraph:
      "Every deal that New Game or the daily gives you is: the solver has found a win for it. A deal you ask for by number is an ordinary shuffle and may not be, and the table tells you when it is not.",
  },
];
