import type * as en from "../en";

export const SITE_NAME: typeof en.SITE_NAME = "Golf Solitaire";

export const PAGE_NAMES: typeof en.PAGE_NAMES = {
  "/": "Jugar",
  "/daily": "Mano del día",
  "/round": "Nueve hoyos",
  "/clubs": "Amigos",
  "/puzzles": "Acertijos",
  "/match": "Duelo en vivo",
  "/games": "Mis partidas",
  "/stats": "Estadísticas",
  "/how-to-play": "Cómo jugar",
  "/solve": "Solucionador",
  "/research": "% de victorias",
  "/account": "Cuenta",
  "/about": "Acerca de",
  "/privacy": "Privacidad",
  "/developers": "Desarrolladores",
};

export const siteText: typeof en.siteText = {
  mainLinks: "Principal",
  menu: "Menú",
  settings: "Ajustes",
  allPages: "Todas las páginas",
  close: "Cerrar",
  cancel: "Cancelar",
  loading: "Cargando…",
  tryAgain: "Reintentar",
  reload: "Recargar",
  backToTable: "Volver a la mesa",
  ruleSet: "Reglas",
  difficulty: "Dificultad",
  copied: "Copiado. Pégalo donde quieras:",
  copyThis: "Copia esto:",
  crashed: "Bola al rough",
  aboutCrash: "Algo salió mal en esta página. Tus partidas guardadas están a salvo.",
};

export const footerText: typeof en.footerText = {
  motto: "Gratis y sin anuncios. Está demostrado que todas las manos que te damos se pueden ganar.",
  site: "Este sitio",
  groups: { play: "Juegos", you: "Lo tuyo", learn: "Aprende" },
};

export const releaseText: typeof en.releaseText = {
  label: "Nueva versión",
  ready: "Nueva versión lista",
  update: "Actualizar",
  later: "Luego",
};

export const languageText: typeof en.languageText = {
  label: "Idioma",
  putOff: "No se puede conectar con el sitio; el idioma cambiará en cuanto se pueda.",
};
