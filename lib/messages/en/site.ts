// What every page has: the header, the footer and common controls.

export const SITE_NAME = "Golf Solitaire";

export const PAGE_NAMES = {
  "/": "Play",
  "/daily": "Daily deal",
  "/round": "Nine holes",
  "/clubs": "Friends",
  "/puzzles": "Puzzles",
  "/match": "Live match",
  "/games": "My games",
  "/stats": "Statistics",
  "/how-to-play": "How to play",
  "/solve": "Solve a deal",
  "/research": "Win rates",
  "/account": "Account",
  "/about": "About",
  "/privacy": "Privacy",
  "/developers": "Developers",
};

export const siteText = {
  mainLinks: "Main",
  menu: "Menu",
  settings: "Settings",
  allPages: "All pages",
  close: "Close",
  cancel: "Cancel",
  loading: "Loading…",
  tryAgain: "Try again",
  reload: "Reload",
  backToTable: "Back to the table",
  ruleSet: "Rule set",
  difficulty: "Difficulty",
  copied: "Copied. Paste it anywhere:",
  copyThis: "Copy this:",
  crashed: "In the rough",
  aboutCrash: "Something went wrong on this page. Your saved games are not affected.",
};

export const footerText = {
  motto: "Free to play, with no ads. Every deal that we hand you is proved winnable.",
  site: "This site",
  groups: { play: "Games", you: "Yours", learn: "Learn" },
};

export const releaseText = { label: "New version", ready: "New version ready", update: "Update", later: "Later" };

export const languageText = {
  label: "Language",
  putOff: "The site cannot be reached, so the language will change when it next can.",
};
