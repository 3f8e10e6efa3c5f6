import type * as en from "../en";
import { formatMoment } from "./format";

export const freshStartText: typeof en.freshStartText = {
  title: "Un nouveau départ",
  about: "Tournez la page sur vos débuts. Rien n’est supprimé, et vous pouvez changer d’avis.",
  since: (time) =>
    `Vous avez pris un nouveau départ le ${formatMoment(time)}. Seules les parties commencées depuis comptent ici, sauf pour les séries de donnes du jour.`,
  noneSince: "Vous n’avez aucune partie avec cette règle et ce niveau depuis votre nouveau départ.",
  start: "Remettre mes statistiques à zéro",
  undo: "Recompter toutes mes parties",
  question: {
    title: "Repartir de zéro ?",
    about:
      "Vos victoires, vos scores, votre série de victoires et votre handicap repartiront de zéro à votre prochaine nouvelle partie, pour toutes les règles et sur tous vos appareils. Une partie déjà commencée ne comptera pas, sauf si elle est sur un appareil qui ne l’a pas encore envoyée. Vous gardez vos parties et leurs analyses, vos séries de donnes du jour, vos médailles, votre cote aux énigmes et vos résultats aux classements et entre amis.",
    confirm: "Repartir de zéro",
  },
};
