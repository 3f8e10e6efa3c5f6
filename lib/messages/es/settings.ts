import type * as en from "../en";

export const settingsText: typeof en.settingsText = {
  switches: {
    hand: "Diseño para zurdos",
    tips: "Consejos para empezar",
    sound: "Sonido",
    highlight: "Resaltar cartas que encajan",
    counting: "Contar las cartas por salir",
    suits: "Palos de cuatro colores",
    timer: "Ocultar el reloj",
    fullscreen: "Pantalla completa",
    keys: "Atajos de teclado",
  },
  zoom: { legend: "Tamaño de cartas", options: { small: "Pequeño", normal: "Normal", large: "Letra grande" } },
  theme: { legend: "Tema", options: { system: "Automático", light: "Claro", dark: "Oscuro" } },
  felt: { legend: "Color de la mesa", options: { green: "Verde", blue: "Azul", wine: "Vino", slate: "Gris" } },
  back: { legend: "Dorso de las cartas", options: { argyle: "Rombos", dimples: "Hoyuelos", stripes: "Rayas" } },
};
