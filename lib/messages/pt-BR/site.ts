import type * as en from "../en";

export const SITE_NAME: typeof en.SITE_NAME = "Golf Solitaire";

export const PAGE_NAMES: typeof en.PAGE_NAMES = {
  "/": "Jogar",
  "/daily": "Mão do dia",
  "/round": "Nove buracos",
  "/clubs": "Amigos",
  "/puzzles": "Enigmas",
  "/match": "Ao vivo",
  "/games": "Meus jogos",
  "/stats": "Estatísticas",
  "/how-to-play": "Como jogar",
  "/solve": "Solucionador",
  "/research": "% de vitórias",
  "/account": "Conta",
  "/about": "Sobre",
  "/privacy": "Privacidade",
  "/developers": "Desenvolvedores",
};

export const siteText: typeof en.siteText = {
  mainLinks: "Principal",
  menu: "Menu",
  settings: "Ajustes",
  allPages: "Todas as páginas",
  close: "Fechar",
  cancel: "Cancelar",
  loading: "Carregando…",
  tryAgain: "Tentar de novo",
  reload: "Recarregar",
  backToTable: "Voltar à mesa",
  ruleSet: "Regra",
  difficulty: "Dificuldade",
  copied: "Copiado. Cole onde quiser:",
  copyThis: "Copie isto:",
  crashed: "Bola no rough",
  aboutCrash: "Algo deu errado nesta página. Seus jogos salvos não foram afetados.",
};

export const footerText: typeof en.footerText = {
  motto: "Grátis e sem anúncios. Toda mão que damos a você tem solução comprovada.",
  site: "Este site",
  groups: { play: "Jogos", you: "Você", learn: "Aprenda" },
};

export const releaseText: typeof en.releaseText = {
  label: "Nova versão",
  ready: "Nova versão pronta",
  update: "Atualizar",
  later: "Depois",
};

export const languageText: typeof en.languageText = {
  label: "Idioma",
  putOff: "Não foi possível acessar o site; o idioma mudará assim que o acesso voltar.",
};
