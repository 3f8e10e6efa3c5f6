import type * as en from "../en";

export const settingsText: typeof en.settingsText = {
  switches: {
    hand: "Modo para canhotos",
    // Not "dicas", which are hints and count as help.
    tips: "Instruções para iniciantes",
    sound: "Som",
    highlight: "Destacar cartas jogáveis",
    counting: "Contar cartas que faltam sair",
    suits: "Naipes em quatro cores",
    timer: "Ocultar o relógio",
    fullscreen: "Tela cheia",
    keys: "Atalhos de teclado",
  },
  zoom: { legend: "Tamanho das cartas", options: { small: "Pequeno", normal: "Normal", large: "Letra grande" } },
  theme: { legend: "Tema", options: { system: "Automático", light: "Claro", dark: "Escuro" } },
  felt: { legend: "Cor da mesa", options: { green: "Verde", blue: "Azul", wine: "Vinho", slate: "Cinza" } },
  back: { legend: "Verso das cartas", options: { argyle: "Losangos", dimples: "Covinhas", stripes: "Listras" } },
};
