import type * as en from "../en";
import { HANDICAP_GAMES, USUAL_STAKE } from "../../engine/handicap";
import { formatDecimal, formatNumber, plural } from "./format";

export const handicapText: typeof en.handicapText = {
  title: "Dein Handicap",
  figure: (strokes) => formatDecimal(strokes, 1),
  provisional: (games) => `Vorläufig: ${games} von ${HANDICAP_GAMES} Partien`,
  about: (games) =>
    `So viele Schläge kosten deine Entscheidungen in einem normalen Spiel, geschätzt aus ${plural(games, { one: "deiner einzigen Partie", other: "deinen letzten # Partien" })} ohne Hilfe, egal auf welcher Stufe. Weniger ist besser: Bestes Spiel ergibt 0, irgendeine passende Karte zu nehmen etwa ${formatNumber(USUAL_STAKE)}.`,
  change(strokes, games) {
    if (Math.abs(strokes) < 0.5) return `Weniger als ein halber Schlag Unterschied zum Stand vor ${games} Partien.`;
    return `${formatDecimal(Math.abs(strokes), 1)} Schläge ${strokes < 0 ? "besser" : "schlechter"} als vor ${games} Partien.`;
  },
  chart: (games) => `Handicap nach jeder deiner letzten ${games} Partien`,
  none: "Spiel ein neues Spiel ohne Tipp zu Ende und leg keine gezogene Karte zurück, dann erscheint hier dein Handicap.",
  looking: (games) => plural(games, { one: "Noch # Partie wird geprüft…", other: "Noch # Partien werden geprüft…" }),
  habit: "Deine teuerste Gewohnheit",
  // Unlike in English, the capital stays after the colon.
  cure: (theme) => `Das hilft: ${theme}`,
  habitCost: (lost, games, of) =>
    of === 1
      ? `Sie kostete in deiner Partie etwa ${formatDecimal(lost, 1)} Schläge.`
      : `Sie kam in ${games} deiner letzten ${of} Partien vor und kostete, über alle gerechnet, etwa ${formatDecimal(lost, 1)} Schläge pro Partie.`,
  practise: "Gezielt üben",
  replay: "Eigene Fehler nachspielen",
};
