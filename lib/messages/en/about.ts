// The About page, and how to reach whoever runs the site.

export const aboutText = {
  title: "About",
  description: "What this Golf Solitaire site is, how its deals and hints are made, and who to write to.",
  lead: "A five-minute card game, dealt fairly and explained honestly.",
  game: {
    title: "The game",
    paragraphs: [
      "Clear seven columns by playing cards that are one rank above or below the last. Cards left over are your strokes, so the lowest score wins, as in golf. <guide>Learn it in a minute</guide>, then try the <daily>daily deal</daily>.",
    ],
  },
  promises: {
    title: "What you can count on",
    points: [
      "<b>Deals can be won.</b> A solver proves each one before we hand it to you. A deal that you choose by its number, or take from a link, may not be winnable.",
      "<b>Nothing is rigged.</b> The order of the cards is fixed before your first move, and never changes as you play.",
      "<b>Help says what it knows.</b> A hint has seen the whole stock. The caddie and the review of your choices use only what you could see.",
      "<b>Scores are checked.</b> The site replays the moves behind every result that it ranks.",
      "<b>It is free.</b> There are no ads and no trackers, and you need no account. <privacy>See what is kept about you</privacy>.",
    ],
  },
  making: {
    title: "How it is made",
    paragraphs: [
      "The site runs Golf Solitaire, free software under the MIT licence that anyone may host. It was written by AI models. Its deal numbers are the same as PySolFC’s, and its <research>win rates</research> are set beside those that others have published. <developers>Other programs</developers> can use its deals and its solver.",
    ],
  },
};

export const developersText = {
  title: "Developers",
  description:
    "Golf Solitaire’s open API and package: deals, the daily, an exact solver and game reviews, with examples.",
  lead: "Use our deals, solver and reviews in a program of your own. This reference is in English.",
};

export const contactText = {
  title: "Contact",
  given: "To reach whoever runs this site, use <address></address>.",
  none: "Whoever runs this site has not given an address. Ask the person who sent you here.",
};
