import { PAR } from "../../engine/position";
import { HOLES } from "../../engine/round";
import type * as en from "../en";
import { RULE_NAMES, ruleSummary } from "./cards";

export const quickRulesText: typeof en.quickRulesText = {
  title: "Golf Solitaire en un minuto",
  clear: "Vacía las columnas",
  aboutClearing:
    "Toca una columna para llevar su carta libre al descarte. Debe estar un valor por encima o por debajo de la del descarte, sea del palo que sea. Si nada encaja, roba del mazo. El mazo se pasa una sola vez.",
  kings: "Ojo con los Reyes",
  ruleSet: (rules) => `<b>${RULE_NAMES[rules]}.</b> ${ruleSummary(rules)}`,
  score: "Cuantos menos puntos, mejor",
  aboutScore: `Sumas un punto por cada carta que quede en las columnas, y el par es ${PAR}. Si las vacías todas, cada carta que quede en el mazo resta uno. Está demostrado que todas las manos que te damos se pueden ganar.`,
  more: "Lee <guide>la guía completa</guide>, con estrategia, un ejemplo práctico y una partida comentada. Pulsa <kbd>?</kbd> para ver las teclas.",
};

export const guideText: typeof en.guideText = {
  title: "Cómo jugar a Golf Solitaire",
  lead: "Juega cartas subiendo o bajando de uno en uno hasta vaciar las columnas. Se aprende en un minuto.",
  onThisPage: "En esta página",
  contents: {
    walkthrough: "Tutorial",
    "rule-sets": "Reglas",
    strategy: "Estrategia",
    example: "Ejemplo",
    buttons: "Botones",
    questions: "Preguntas",
  },
  walkthrough: "Mira una partida entera",
  goal: "Objetivo y preparación",
  aboutSetUp:
    "Se reparte una baraja en siete <b>columnas</b> de cinco cartas, todas boca arriba. Otra carta inicia el <b>descarte</b>, y las dieciséis últimas, boca abajo, forman el <b>mazo</b>. Ganas si llevas al descarte las 35 cartas de las columnas.",
  aboutMoves:
    "De cada columna solo se puede mover la carta libre, la que no tiene nada encima. Encaja si está un valor por encima o por debajo de la carta superior del descarte: un 6 o un 8 sobre un 7. Las cartas jugadas una tras otra forman una <b>cadena</b>. Puedes robar del mazo cuando quieras, y debes hacerlo si nada encaja. La partida se pierde cuando el mazo está vacío y nada encaja.",
  ruleSets: "Los tres tipos de reglas",
  characters: {
    strict: "El juego clásico, y el más difícil: cada Rey corta la cadena.",
    queens: "Un Rey hace girar la cadena en vez de cortarla.",
    wrap: "Los valores forman un círculo. Las cadenas son largas y la mayoría de las manos se pueden ganar.",
  },
  everyRank: "Qué va sobre cada valor",
  waste: "Descarte",
  scoring: "Puntuación",
  aboutScoring: `Como en el golf, cuanto menos, mejor. Tu puntuación es el número de cartas que quedan en las columnas. Si las vacías, son las que quedan en el mazo, en negativo: ganar con cuatro de sobra da −4. El par es ${PAR} para una mano y ${PAR * HOLES} para <round>nueve</round>. Al final ves también la <b>mejor puntuación posible</b>, que solo se logra con un juego perfecto.`,
  strategy: "Estrategia",
  example: "Pruébalo: ¿qué 8?",
  buttons: "Los botones",
  keys: "El teclado",
  progress: "Dónde se guarda tu progreso",
  aboutSaving:
    "Cada jugada se guarda al instante en este navegador y se envía al servidor poco después, con una cookie de invitado que no requiere registro. El aviso de la parte superior de la mesa indica hasta dónde ha llegado. Sin conexión puedes seguir jugando, y todo se envía cuando la recuperas.",
  aboutDevices:
    "Para seguir en otro lugar, abre <account>Cuenta</account> y vincula el otro dispositivo con un código o crea una cuenta. Allí también puedes descargar o eliminar todos tus datos.",
  questions: "Preguntas frecuentes",
  onward: "Mira <research>cuántas manos al azar se pueden ganar</research> o <table>empieza a jugar</table>.",
};

export const STRATEGY: typeof en.STRATEGY = [
  {
    heading: "Revisa las siete cartas",
    paragraph: "Cada jugada libera una carta nueva y cambia el descarte. Vuelve a mirar toda la fila antes de robar.",
  },
  {
    heading: "Mira en ambos sentidos",
    paragraph:
      "Sobre un 7 encajan tanto un 6 como un 8, y una cadena puede girar. 7, 8, 7, 6, 5 quita dos cartas más que 7, 6, 5.",
  },
  {
    heading: "Compara qué liberan las cartas iguales",
    paragraph:
      "Dos ochos son iguales en el descarte, pero no en las columnas. Elige el que libere una carta que continúe la cadena.",
  },
  {
    heading: "Piensa antes de jugar un Rey",
    paragraph:
      "Con reglas Estrictas un Rey corta la cadena, así que juégalo al final. Además necesita una Reina: cuenta las que quedan antes de gastar una sobre una Jota.",
  },
  {
    heading: "Ahorra mazo",
    paragraph:
      "Tienes 16 robos para quitar 35 cartas, y cada uno que ahorras baja tu puntuación. Deja pasar una carta que encaja solo si la necesitas después como puente.",
  },
  {
    heading: "Ataca las columnas difíciles",
    paragraph:
      "Empieza pronto por las columnas altas y por las que tienen Reyes, Ases o parejas. Siete columnas cortas dan siete opciones; dos altas, solo dos.",
  },
  {
    heading: "Aprovecha el ciclo",
    paragraph:
      "Con reglas Cíclicas, Reina, Rey, As, 2 es una sola cadena, en cualquier sentido. Así, Reyes y Ases son tan útiles como cualquier carta.",
  },
];

export const BUTTONS: typeof en.BUTTONS = [
  {
    heading: "Deshacer y Rehacer",
    paragraph:
      "Deshacer anula tu última jugada, robo o reinicio, tantas veces como quieras, y Rehacer lo repite. Devolver una carta a su columna no cuesta nada. Deshacer un robo marca la partida como jugada con ayuda, porque ya viste la carta.",
  },
  {
    heading: "Pista",
    paragraph:
      "Señala la siguiente jugada de una ruta ganadora. Conoce el orden del mazo, así que nunca se equivoca. Si la partida ya no se puede ganar, lo dice y ofrece volver a la última posición en que se podía. Cualquier pista marca la partida como jugada con ayuda.",
  },
  {
    heading: "Caddie",
    paragraph:
      "Una pista sin espiar. El caddie solo ve lo que tú ves y muestra la cadena que jugaría: busca la puntuación más baja en una ronda o en la mano del día, y la mayor probabilidad de ganar en los demás casos. Puede perder por un mazo desfavorable, igual que tú.",
  },
  {
    heading: "Reiniciar",
    paragraph: "Deja las mismas 52 cartas tal como se repartieron. Después de un robo, también cuenta como ayuda.",
  },
  {
    heading: "Nueva",
    paragraph:
      "Reparte una mano nueva que se puede ganar, con las reglas y la dificultad que elijas, o cualquier mano por su número. La partida que dejas se guarda en Mis partidas.",
  },
];

export const QUESTIONS: typeof en.QUESTIONS = [
  {
    heading: "¿Puedo poner un As sobre un Rey?",
    paragraph:
      "Solo con reglas Cíclicas, donde también va un Rey sobre un As. Con Reina sobre Rey, un Rey solo admite una Reina, y con las Estrictas no admite nada.",
  },
  { heading: "¿Puedo pasar el mazo por segunda vez?", paragraph: "No. Se pasa una sola vez, con todas las reglas." },
  {
    heading: "¿Puedo mover cartas entre columnas?",
    paragraph: "No. Una carta de una columna va al descarte o se queda donde está, y una columna vacía se queda vacía.",
  },
  {
    heading: "¿Tengo que usar todo el mazo?",
    paragraph: "No. Ganas en cuanto vacías las columnas, y cada carta que quede en el mazo te resta un punto.",
  },
  { heading: "¿Importan los palos o los colores?", paragraph: "Nunca. Solo importan los valores." },
  {
    heading: "¿En qué se diferencia del Klondike?",
    paragraph:
      "El Klondike tiene cartas ocultas, escaleras de colores alternos y cuatro bases. En el Golf se ven todas las cartas de las columnas, no se forman escaleras en ellas y todo va a un solo montón, subiendo o bajando.",
  },
  { heading: "¿Cuánto dura una partida?", paragraph: "Unos minutos. Ninguna necesita más de 51 jugadas." },
  {
    heading: "¿Se pueden ganar todas las manos?",
    paragraph:
      "Todas las que te dan el botón Nueva y la mano del día, sí: el solucionador ha encontrado cómo ganarlas. Una mano pedida por su número está barajada al azar y quizá no se pueda ganar; en ese caso, la mesa te avisa.",
  },
];
