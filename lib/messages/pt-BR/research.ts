import type * as en from "../en";
import { RULE_NAMES } from "./cards";
import { formatList, formatNumber, formatPercent } from "./format";

export const MEASURE_NAMES: typeof en.MEASURE_NAMES = {
  winnable: "Com solução",
  firstRouteStock: "Sobra no monte no primeiro caminho achado",
  bestRouteStock: "Sobra no monte no melhor caminho",
  noFirstPlay: "Sem jogada na primeira carta do descarte",
  longestRunWins: "Vitórias do jogador da maior sequência",
  caddieWins: "Vitórias do caddie",
};

export const REASONS_TO_DIFFER: typeof en.REASONS_TO_DIFFER = {
  firstRouteStock: "O primeiro caminho depende da ordem da busca, por isso descreve um solucionador, e não o jogo.",
  noFirstPlay:
    "Essa proporção é conhecida com exatidão, e a nossa bate com ela. Se a fonte contou só os poucos milhares de mãos em que baseia suas taxas de vitória, o acaso explicaria a diferença.",
  longestRunWins:
    "O resultado depende de como se desempatam sequências do mesmo tamanho. Aqui, ganha a coluna mais alta.",
};

export const researchText: typeof en.researchText = {
  title: "Com que frequência dá para vencer no Golf?",
  description: (deals) =>
    `${formatNumber(deals)} mãos de Golf Solitaire resolvidas com exatidão nas três regras, ao lado das taxas de vitória publicadas.`,
  lead: (deals) => `Resolvemos com exatidão ${formatNumber(deals)} mãos embaralhadas normalmente, em cada regra.`,

  whoWins: "Quem vence, e quanto",
  aboutPlayers: (caddieDeals) =>
    `O jogo perfeito conhece a ordem do monte. O caddie, o programa que dá conselhos na mesa, só vê o que você vê, e jogou as primeiras ${formatNumber(caddieDeals)} mãos. O jogador da maior sequência sempre tira o máximo de cartas que pode antes de comprar.`,
  canBeWon: "têm solução",
  players: { winnable: "Jogo perfeito", caddieWins: "O caddie", longestRunWins: "Maior sequência" },

  bestScores: "As melhores pontuações possíveis",
  winsInGreen: "Zero ou menos é vitória, em verde.",
  bestScoresUnder: (rules) => `${RULE_NAMES[rules]}: mãos por melhor pontuação`,

  beside: "Ao lado dos números publicados",
  table: "Resultados ao lado dos números publicados",
  columns: ["Regra", "Nosso", "Intervalo de 95%", "Publicado"],
  interval: (low, high) => `${low} a ${high}`,
  about: (share) => `Cerca de ${formatPercent(share)}`,
  differs: "(difere)",
  sources: {
    wikipedia: "Wikipédia, “Golf (patience)”",
    solverTest: "Teste do solucionador de um site de paciência, julho de 2026",
    blakeAndGent: "Blake e Gent, citados por solitaire-online.nz",
    solitaireOnline: "solitaire-online.nz, setembro de 2026",
  },
  sample: (deals, source) => (deals ? `de ${formatNumber(deals)}, ${source}` : source),
  whereWeDiffer: "Onde divergimos",
  difference(measure, gaps) {
    const list = gaps.map(({ rules, ours, theirs }) => `${ours} contra ${theirs} na regra ${RULE_NAMES[rules]}`);
    return `<b>${MEASURE_NAMES[measure]}:</b> ${formatList(list)}. ${REASONS_TO_DIFFER[measure] ?? ""}`;
  },

  method: "Método e limites",
  aboutDeals: (first, last) =>
    `As mãos são as de número ${first} a ${last} do PySolFC. O solucionador é exato, então nenhuma ficou indefinida. As proporções têm intervalos de Wilson; a sobra no monte é uma média das mãos com solução, com intervalo normal. Um número publicado é marcado como diferente quando a diferença é maior do que as duas amostras e o arredondamento dele explicam; quando não sabemos o tamanho da amostra, ele é tomado como exato.`,
  aboutIntervals(exact) {
    const list = exact.map(({ rules, share }) => `${formatPercent(share, 1)} na regra ${RULE_NAMES[rules]}`);
    return `Os intervalos tratam as mãos numeradas como uma amostra sem viés, embora elas venham de dois geradores pseudoaleatórios. Para conferir, a proporção sem primeira jogada pode ser calculada com exatidão: ${formatList(list)}. O caddie é um bom jogador, não o melhor possível, então a taxa dele é um piso para quem joga sem espiar. Todas as mãos da própria mesa têm solução, então você deve vencer mais do que estes números sugerem.`;
  },
  aboutCommand: "Todos os nossos números nesta página vêm de um único arquivo de dados, que este comando gera de novo:",
};
