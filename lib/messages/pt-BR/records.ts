import { PAR } from "../../engine/position";
import { HOLES } from "../../engine/round";
import type * as en from "../en";
import { cardCount } from "./cards";
import { formatDate, formatScore, plural } from "./format";
import { capital } from "./grammar";
import { parPhrase } from "./kinds";

const DAY_MS = 24 * 60 * 60 * 1000;

const inTenths = (value: number): number => Math.round(value * 10) / 10;

export const gamesText: typeof en.gamesText = {
  show: "Mostrar",
  shelves: { all: "Todos", unfinished: "Em aberto", finished: "Terminados" },
  empty: {
    all: "Cada jogo seu fica guardado aqui, para retomar ou analisar.",
    unfinished: "Você não tem jogos em aberto.",
    finished: "Você não tem jogos terminados.",
  },
  play: "Ir para a mesa",
  localOnly: "Não foi possível acessar o site, então estes são só os jogos deste aparelho.",
  day(date, today) {
    const year = date.slice(0, 4) === today.slice(0, 4) ? undefined : "numeric";
    const name = ["Hoje", "Ontem"][(Date.parse(today) - Date.parse(date)) / DAY_MS];
    return name ?? capital(formatDate(date, { weekday: "long", day: "numeric", month: "long", year }));
  },
  noScore: "…",
  result({ status, score, cardsLeft }) {
    if (status === "playing") return `${cardsLeft === 1 ? "Falta" : "Faltam"} ${cardCount(cardsLeft)}`;
    if (status === "won") return score === 0 ? "Vitória na última carta" : `Vitória com ${-score} de sobra`;
    return capital(parPhrase(score, PAR));
  },
  beginnerDeal: "Nível Iniciante",
  assisted: "Com ajuda",
  diverged: "Jogado de dois jeitos",
  firstEnding: (score) => `Primeira tentativa: ${score > 0 ? "derrota" : "vitória"} com ${formatScore(score)}`,
  roundAt: (hole) => `Rodada no buraco ${hole} de ${HOLES}`,
  roundOver(scores) {
    if (scores.includes(null)) return "Rodada terminada";
    const total = scores.reduce<number>((sum, score) => sum + score!, 0);
    return `Rodada de ${formatScore(total)}, ${parPhrase(total, PAR * HOLES)}`;
  },
  reviewHole: (hole, score) => `Analisar o buraco ${hole}, pontuação ${formatScore(score)}`,
  unsent: "Só neste aparelho",
  review: "Analisar",
  resume: "Retomar",
  card: "Cartão",
  newer: "Mais recentes",
  older: "Mais antigos",
};

export const formText: typeof en.formText = {
  title: "Sua fase",
  figure: (strokes) => formatScore(inTenths(strokes)),
  againstPar(form) {
    const gap = inTenths(inTenths(form) - PAR);
    return gap === 0 ? "No par" : `${formatScore(Math.abs(gap))} ${gap < 0 ? "abaixo" : "acima"} do par`;
  },
  about: (games) =>
    `${plural(games, { one: "Sua pontuação no seu único jogo terminado", other: "Sua pontuação média nos últimos # jogos" })}, na primeira tentativa. Quanto menos, melhor: o par é ${PAR}, e 0 ou menos é vitória.`,
  change(strokes, games) {
    const size = Math.abs(inTenths(strokes));
    if (size < 1) return `A menos de uma tacada dos ${games} jogos anteriores.`;
    const gap = plural(size, { one: "# tacada", other: "# tacadas" });
    return `${gap} ${strokes < 0 ? "melhor" : "pior"} que nos ${games} jogos anteriores.`;
  },
  chart: (games) => `Sua fase nos últimos ${games} jogos, com um ponto para cada um`,
  par: "Par",
};

export const FOCUSES: typeof en.FOCUSES = {
  "play-more": {
    title: "Termine alguns jogos",
    advice: (count, of) =>
      `Os conselhos começam após ${of} jogos terminados, e você tem ${count} aqui. <table>Vá para a mesa</table>.`,
  },
  "move-up": {
    title: "Tente um nível mais difícil",
    advice: (count, of) =>
      `Você venceu ${count} dos últimos ${of} na primeira tentativa. Se houver um nível acima do seu, escolha-o em Novo jogo, <table>na mesa</table>. No começo, sua pontuação vai subir.`,
  },
  "close-out": {
    title: "Feche os jogos quase ganhos",
    advice: (count, of) =>
      `Em ${count} das suas ${of} derrotas recentes, sobraram três cartas ou menos. Baixe cedo as colunas altas, para que as últimas cartas fiquem lado a lado. <games>Analise uma</games> para ver onde o jogo virou.`,
  },
  "plan-runs": {
    title: "Pense antes de tocar",
    advice: (count, of) =>
      `Em ${count} das suas ${of} derrotas recentes, sobraram quatro cartas ou mais. Quando duas cartas encaixarem, siga cada sequência de cabeça e escolha a maior. <example>Tente em um exemplo</example>.`,
  },
  unaided: {
    title: "Vença por conta própria",
    advice: (count, of) =>
      `Você teve ajuda em ${count} das suas ${of} vitórias. Vá até o fim de um jogo sem dicas e sem desfazer compras, e depois <games>analise-o</games>.`,
  },
  finish: {
    title: "Jogue até a última carta",
    advice: (count, of) =>
      `Você tem ${count} dos seus ${of} jogos em aberto. Uma sequência no fim muitas vezes salva o par. <games>Retome um</games>.`,
  },
  "spare-stock": {
    title: "Vença com cartas de sobra",
    advice: (count, of) =>
      `Você venceu ${count} dos últimos ${of}. Na vitória, cada carta que sobra no monte tira uma tacada, então busque sequências que mudam de sentido. <strategy>Leia a estratégia</strategy>.`,
  },
};

export const statsText: typeof en.statsText = {
  level: "Nível",
  all: "Todos",
  workOn: "O que melhorar",
  record: "Seu histórico",
  wins: "Jogos",
  played: "Jogados",
  won: "Vitórias",
  wonUnassisted: "Vitórias sem ajuda",
  wonFirstTry: "Vitórias de primeira",
  winRate: "Taxa de vitória",
  scoring: "Pontuação",
  averageScore: "Pontuação média",
  averageFirstScore: "Média na primeira tentativa",
  strokesOverBest: "Tacadas acima do melhor possível",
  bestRound: "Melhor rodada",
  fastestWin: "Vitória mais rápida",
  streaks: "Séries",
  streak: ({ current, best }) => `${current} (recorde: ${best})`,
  winStreak: "Jogos ganhos",
  finishedStreak: "Mãos do dia terminadas",
  dailyStreak: "Mãos do dia ganhas",
  scores: "Jogos por pontuação, com as vitórias em verde",
  about:
    "Cada jogo conta uma vez, a partir da primeira jogada. As pontuações são de jogos terminados ou com desistência, e uma derrota que você desfaz vale até o jogo terminar de novo. Deixar um jogo em aberto encerra a série de vitórias. As séries diárias abrangem todas as regras.",
  offline: "As estatísticas precisam de conexão com o site.",
  empty: "Termine um jogo, e sua fase e seu histórico aparecerão aqui.",
  noneOfKind: "Você não tem jogos com esta regra e este nível.",
};
