import type * as en from "../en";
import { theCard } from "./grammar";

export const CHAPTERS: typeof en.CHAPTERS = {
  goal: "Objetivo",
  choices: "Opciones",
  runs: "Cadenas",
  finish: "El final",
};

export const CAPTIONS: typeof en.CAPTIONS = {
  goal: "Siete columnas de cinco cartas. Llévalas todas al descarte y ganas.",
  fit: "Una carta encaja si vale uno más o uno menos que la del descarte, sin importar el palo. Sobre el 6 va un 7, y sobre este, un 6.",
  draw: "Ahora nada encaja: roba. El mazo tiene 16 cartas y se pasa una vez.",
  choice: "Sobre la Jota va un 10 o una Reina, y con ambos se puede ganar. Mira debajo: esta Reina libera otra Reina.",
  beforeKing: "Ojo con el Rey: con reglas Estrictas no va nada sobre él. Antes, baja hasta la Jota y vuelve a subir.",
  onlyKings: "Solo quedan Reyes por jugar, así que uno cierra la cadena sin perder nada.",
  queens: "Los Reyes necesitan Reinas, y solo hay cuatro. Usa cada Reina que robes.",
  turn: "Una cadena puede girar. Desde el 4, sube al 6 y luego baja hasta el As: siete cartas con un solo robo.",
  level: "Revisa las siete cartas tras cada jugada y mantén las columnas igualadas para tener siempre opciones.",
  digging:
    "La cadena más larga no siempre es la mejor. Este 2 podría iniciar una de nueve, pero jugar solo el As ahorra cuatro golpes.",
  longRun: "Aquí está: del 9 hasta el As, con un giro por el camino. Once cartas seguidas.",
  lastCards: "Un robo más y salen las tres últimas cartas.",
  cleared: "Columnas vacías y aún 6 cartas en el mazo: −6 puntos, lo mejor que permite esta mano. ¡Te toca!",
};

export const walkthroughText: typeof en.walkthroughText = { label: "Tutorial", time: "Tiempo", chapters: "Capítulos" };

export const exampleText: typeof en.exampleText = {
  label: "Ejemplo práctico",
  start: "Dos ochos encajan sobre el 9. Mira qué hay bajo cada uno y juega la cadena más larga que puedas.",
  deadEnd: "Ese 8 liberó un 5, y la cadena acaba tras una carta. Esta mano ya no se puede ganar. Prueba el otro 8.",
  found: (run) => `Una cadena de ${run}, todo porque ese 8 tenía un 7 debajo. El otro 8 habría quitado una sola carta.`,
  keepGoing: (card) => `Jugaste ${theCard(card)}. Sigue.`,
  short: (run, longest) => `Una cadena de ${run}. Hay una de ${longest}: ¿la encuentras?`,
  noDraw: "Deja el mazo por ahora: lo que importa es la primera cadena.",
  startOver: "Reiniciar",
  playDeal: "Jugar la mano entera",
};
