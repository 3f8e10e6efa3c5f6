// The Privacy page. Each sentence is a claim about the code: change it when that changes.
import { plural } from "./format";

export const privacyText = {
  title: "Privacy",
  description: "What this site keeps about you, for how long, who sees it, and how to download or delete it.",
  lead: "No ads, no trackers, and nothing loaded from other sites. You can play without giving a name.",
  kept: {
    title: "What is kept, and for how long",
    points: [
      "<b>Your play.</b> From your first move you are a guest, known by a random number. The site keeps your games with their moves and times, your results, puzzle answers and rating, and the clubs, challenges and matches that you take part in. All stay until you delete them. A guest with no game, puzzle rating or club is removed after a week away.",
      "<b>Your names.</b> A nickname if you choose one. With an account, also its name, your email address, a hash of your password and the public half of any passkey. They stay until you change or delete them.",
      "<b>Your devices.</b> For each one that is signed in, as a guest too: its IP address when it signed in, the name of its browser, and when it was last seen. That goes when you sign it out, or a year after its last visit.",
      "<b>Counts against abuse.</b> How often an IP address or a player has done certain things, such as trying a password. Each count goes within about a day.",
      "<b>Reports.</b> If you report a name, or yours is reported, that is kept until an admin has dealt with it. What an admin does about you is logged with your name at the time, until you delete your data.",
      "<b>The server’s log.</b> The time and path of each request, which can hold the number of a game, club, challenge or match. It has no IP address, name or email address. Whoever runs the site decides how long it stays, and their host may keep logs of its own.",
    ],
  },
  mail: {
    title: "Mail",
    sent: "The site mails you only to confirm an address or reset a password, through a mail service that its operator chose. Its own copy is deleted once sent, or after about a week if it cannot be.",
    none: "This site sends no mail. Your email address only signs you in.",
  },
  browser: {
    title: "In your browser",
    paragraphs: [
      "Cookies keep you signed in, for a year from your last visit, and may hold a setting. None follows you to other sites. The browser also stores your settings, your latest games and a copy of the site, so that you can play offline.",
    ],
  },
  seen: {
    title: "Who sees it",
    points: [
      "<b>Anyone</b> sees the leading scores of each daily deal, with the name of the account. Guests are not named there.",
      "<b>Anyone with a round’s link</b> sees the cards of those who have played it, each with a nickname or else an account’s name.",
      "<b>Anyone with the link to your challenge</b> sees that same name and your score, and your moves once they have played it. If you take someone’s challenge, only they see your name, result and moves.",
      "<b>Your clubs</b> see your nickname, when you joined, and how you fared in each daily under the club’s rules. Anyone with a club’s invitation sees its name and size, and can join.",
      "<b>The others in a match</b> see your nickname, progress and scores, and your moves once a hole is over.",
      "<b>The site’s admins</b> can look up names, and open any game, which is logged. They see accounts’ email addresses, when each player joined, and charts of use made from the games, which name nobody.",
      "<b>Whoever runs the site</b> can read its database and backups. The site itself sends your data to nobody else, and no other player sees your email or IP address.",
    ],
  },
  removal: {
    title: "Taking it with you, or removing it",
    points: [
      "<b>Download it</b> from the <account>Account page</account>, as a guest too. The file leaves out passwords, sign-in secrets, counts against abuse and the admins’ log.",
      "<b>Delete it</b> on the same page. It goes from the server and that device at once, and from your other devices when they next connect. Do this before you clear your browser: a guest who has lost their cookie cannot be found again.",
      "<b>What stays after deletion</b> does not name you: your scores on the cards of matches that others played, a club’s past winning totals, clubs that still have members, reports that you made, lines in the admins’ log, and a hash of your random number with the date, which tells your other devices to forget you. The number itself may stay a day or two in the server’s list of finished jobs.",
      "<b>To start again without deleting,</b> use “Start my statistics afresh” on the <stats>Statistics page</stats>.",
    ],
  },
  backups: {
    title: "Backups",
    daily: (days: number): string =>
      plural(days, {
        one: "The site backs up everything daily, and keeps each copy for about # day, or longer while the site is shut down. What you delete stays in those until then, and in any that its operator makes for as long as they keep them.",
        other:
          "The site backs up everything daily, and keeps each copy for about # days, or longer while the site is shut down. What you delete stays in those until then, and in any that its operator makes for as long as they keep them.",
      }),
    none: "The site makes no backups by itself. Any that its operator makes hold your data for as long as they are kept.",
  },
};
