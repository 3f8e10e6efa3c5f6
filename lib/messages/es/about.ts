import type * as en from "../en";

export const aboutText: typeof en.aboutText = {
  title: "Acerca de",
  description: "Qué es este sitio de Golf Solitaire, cómo se crean sus manos y pistas, y a quién escribir.",
  lead: "Un juego de cartas de cinco minutos, repartido sin trampas y explicado con honestidad.",
  game: {
    title: "El juego",
    paragraphs: [
      "Vacía siete columnas jugando cartas un valor por encima o por debajo de la anterior. Las que queden son tus golpes, así que gana la puntuación más baja, como en el golf. <guide>Aprende en un minuto</guide> y luego prueba la <daily>mano del día</daily>.",
    ],
  },
  promises: {
    title: "Con qué puedes contar",
    points: [
      "<b>Las manos se pueden ganar.</b> Un solucionador lo demuestra con cada una antes de que te la demos. Una mano que elijas por su número o abras desde un enlace quizá no se pueda ganar.",
      "<b>No hay trampa.</b> El orden de las cartas se fija antes de tu primera jugada y nunca cambia mientras juegas.",
      "<b>La ayuda dice qué sabe.</b> Una pista ha visto todo el mazo. El caddie y el análisis de tus decisiones solo usan lo que tú podías ver.",
      "<b>Las puntuaciones se verifican.</b> El sitio reproduce las jugadas de cada resultado que clasifica.",
      "<b>Es gratis.</b> No hay anuncios ni rastreadores, y no necesitas una cuenta. <privacy>Mira qué se guarda sobre ti</privacy>.",
    ],
  },
  making: {
    title: "Cómo está hecho",
    paragraphs: [
      "El sitio funciona con Golf Solitaire, software libre con licencia MIT que cualquiera puede alojar. Lo escribieron modelos de IA. Sus números de mano son los mismos que los de PySolFC, y sus <research>tasas de victoria</research> se comparan con las que otros han publicado. <developers>Otros programas</developers> pueden usar sus manos y su solucionador.",
    ],
  },
};

export const developersText: typeof en.developersText = {
  title: "Desarrolladores",
  description:
    "La API abierta y el paquete de Golf Solitaire: manos, la mano del día, un solucionador exacto y análisis de partidas, con ejemplos.",
  lead: "Usa nuestras manos, el solucionador y los análisis en tu propio programa. Esta referencia está en inglés.",
};

export const contactText: typeof en.contactText = {
  title: "Contacto",
  given: "Para contactar con el responsable de este sitio, usa <address></address>.",
  none: "El responsable de este sitio no ha dado una dirección. Pregunta a quien te envió aquí.",
};
