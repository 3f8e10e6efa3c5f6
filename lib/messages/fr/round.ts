import { PAR } from "../../engine/position";
import { HOLES } from "../../engine/round";
import type * as en from "../en";
import { RULE_NAMES } from "./cards";
import { formatScore, plural } from "./format";
import { parPhrase } from "./kinds";

export const roundText: typeof en.roundText = {
  title: (rules) => `Neuf trous, règle ${RULE_NAMES[rules]}`,
  underWay: (hole) => `Trou ${hole} sur ${HOLES}. Le par du parcours est de ${PAR * HOLES}.`,
  complete: (total) =>
    `Parcours terminé en ${formatScore(total)}, ${total === PAR * HOLES ? "" : "soit "}${parPhrase(total, PAR * HOLES)}.`,
  toSign: "Validez le score de ce trou pour l’inscrire sur la carte.",
  unsent: "Vos amis verront vos derniers trous dès qu’ils seront parvenus au site.",
  aboutInviting: "Envoyez les neuf mêmes donnes à un ami : ses scores apparaîtront sur cette carte.",
  invite: "Inviter un ami",
  sign: "Valider ce score",
  concede: "Concéder ce trou",
  conceding: (hole, score) => ({
    title: `Concéder le trou ${hole} ?`,
    about: `Son score actuel de ${formatScore(score)} sera inscrit sur la carte et ne pourra plus changer.`,
    cancel: "Continuer",
    confirm: `Inscrire ${formatScore(score)}`,
  }),
  nextRules: "Règle du prochain parcours",
  nextLevel: "Ses trous",
  mixed: "Variés",
  start: "Nouveau parcours",
};

export const scorecardText: typeof en.scorecardText = {
  label: "Carte de score",
  columns: ["Trou", "Par", "Meilleur possible", "Votre score", "Total", "Écart"],
  friend: (number) => `Ami ${number}`,
  yourOther: (number) => `Votre autre carte${number > 1 ? ` ${number}` : ""}`,
  through: (holes) => plural(holes, { one: "après # trou", other: "après # trous" }),
  total: "Total",
};
