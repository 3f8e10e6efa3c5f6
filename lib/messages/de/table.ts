import type * as en from "../en";
import { rankOf } from "../../engine/card";
import { MAX_LINES_PER_GAME } from "../../engine/lines";
import { PAR } from "../../engine/position";
import { ranksThatFit } from "../../engine/rules";
import { LEVEL_NAMES, rankName, RULE_NAMES } from "./cards";
import { failureText, OWN_FAILURES } from "./failures";
import { formatScore } from "./format";
import { theRank } from "./grammar";

export const toolText: typeof en.toolText = {
  group: "Partie",
  undo: { label: "Zurück", title: "Zug zurücknehmen (U)" },
  redo: { label: "Vor", title: "Zug wiederholen (Y)" },
  hint: { label: "Tipp", title: "Der Zug zum Sieg, mit Blick in den Stapel (H)" },
  caddie: { label: "Caddie", title: "Der klügste Zug, ohne Spicken (C)" },
  restart: { label: "Neustart", title: "Dieses Spiel von vorn beginnen (R)" },
  newGame: { label: "Neues Spiel", title: "Regel wählen und Karten geben (N)" },
};

export const scoreboardText: typeof en.scoreboardText = {
  score: "Score",
  moves: "Züge",
  time: "Zeit",
  toPar: "Zu Par",
  level: (level) => (level === undefined ? "" : level ? LEVEL_NAMES[level] : "Unlösbar"),
  bands: {
    gentle: "Sanfter Tag",
    friendly: "Freundlicher Tag",
    even: "Mittlerer Tag",
    testing: "Kniffliger Tag",
    tough: "Harter Tag",
    fierce: "Härtester Tag",
  },
  details: (rules, more) => [RULE_NAMES[rules], more].filter(Boolean).join(" · "),
};

export const captionText: typeof en.captionText = {
  whileLoading:
    "Räume die Spalten ab: Spiel Karten, die einen Wert über oder unter der Ablagekarte liegen. Die Farbe ist egal.",
  howToMove: "Spiel eine Karte einen Wert über oder unter der Ablage.",
  mustDraw: "Nichts passt. Zieh vom Stapel.",
  unwinnable: (best) => `Dieses Spiel ist unlösbar. Der bestmögliche Score ist ${formatScore(best)}.`,
  ended: (best) => `Par ist ${PAR}${best === undefined ? "" : `, der bestmögliche Score ist ${formatScore(best)}`}.`,
  goBack: "Rücksprung",
  howToGoBack: "Mit „Rücksprung“ oder der Taste B kommst du dorthin.",
  signIn: "Zum Speichern anmelden",
  goToLatest: "Zur neuesten Partie",
  playToday: "Zum heutigen Tagesspiel",
  diverged: "Auch anderswo gespielt",
};

export const TIP_TEXT: typeof en.TIP_TEXT = {
  fit: ({ rules, waste }) =>
    `Tippe auf ${ranksThatFit(rules, rankOf(waste)).map(rankName).join(" oder ") || "nichts"} am Spaltenende: einen Wert über oder unter ${theRank(rankOf(waste), "dative")}.`,
  draw: () => "Nichts passt: Tippe zum Ziehen auf den Stapel. Er hat nur einen Durchgang.",
  run: () => "Karten am Stück sind eine Folge. Lange Folgen, auf oder ab, gewinnen.",
  king: () => "Bei „Streng“ passt nichts auf einen König. Zieh eine Karte.",
  score: () => `Wie beim Golf ist wenig gut: Jede übrige Karte zählt. Par ist ${PAR}.`,
};

const REFUSALS: Record<string, string | undefined> = {
  not_found: "Ihre ID gehört jemand anderem.",
  deal_differs: "Ihre Karten sind nicht die, die der Server kennt.",
  too_many_lines: `Sie hat mehr als ${MAX_LINES_PER_GAME} verschiedene Verläufe.`,
  too_large: "Sie ist zu lang.",
  illegal_move: "Sie enthält einen regelwidrigen Zug.",
};

export const saveText: typeof en.saveText = {
  labels: {
    saved: "Gespeichert",
    saving: "Speichert",
    "on-device": "Nur auf diesem Gerät",
    "not-saved": "Ungespeichert",
  },
  saved: "Alle Züge sind auf dem Server.",
  saving: "Deine letzten Züge sind auf dem Weg zum Server.",
  troubles: {
    unreachable: "Die Website ist nicht erreichbar. Die Partie wird gesendet, sobald es geht.",
    "signed-out": "Dieses Gerät wurde abgemeldet. Öffne „Konto“, um weiter zu speichern.",
    "cookies-blocked": OWN_FAILURES["cookies-blocked"],
    "unknown-host": failureText.unknownHost,
    limited: "Von dieser Verbindung kamen gerade zu viele Anfragen. Die Partie wird später gesendet.",
  },
  refused: (code) => `Der Server nimmt diese Partie nicht an. ${REFUSALS[code] ?? "Sie ist beschädigt."}`,
  notStored: (obstacle) => `${obstacle} Auch dieser Browser speichert die Partie nicht, lass die Seite also geöffnet.`,
};
