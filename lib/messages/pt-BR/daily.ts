import { PAR } from "../../engine/position";
import type * as en from "../en";
import { RULE_NAMES } from "./cards";
import { formatDate, formatMoment, formatNumber, formatPercent, formatScore, plural } from "./format";
import { capital } from "./grammar";
import { parPhrase } from "./kinds";

export const MEDAL_NAMES: typeof en.MEDAL_NAMES = {
  bronze: "Medalha de bronze",
  silver: "Medalha de prata",
  gold: "Medalha de ouro",
};

export const MEDAL_RULES: typeof en.MEDAL_RULES = {
  bronze: "Par ou melhor",
  silver: "Uma vitória",
  gold: "O melhor possível",
};

const BANDS = {
  gentle: "Um dia leve: pensar algumas cartas à frente costuma bastar.",
  friendly: "Um dia tranquilo: quem pensa algumas cartas à frente mais vence do que perde.",
  even: "Um dia equilibrado: quem joga bem tem boa chance.",
  testing: "Um dia exigente: para vencer, é preciso planejar.",
  tough: "Um dia puxado: o par é um bom resultado.",
  fierce: "O dia mais duro da semana: vencer é uma façanha.",
};

const MEDAL_EMOJI = { bronze: "🥉", silver: "🥈", gold: "🥇" };
const SQUARES_PER_LINE = 9;
const square = (run: number | null): string =>
  run === null ? "⛳" : run > 4 ? "🟦" : run > 1 ? "🟩" : run > 0 ? "🟨" : "⬜";

export const dailyText: typeof en.dailyText = {
  title: (date) => `Mão do dia, ${formatDate(date)}`,
  band: (band) => BANDS[band],
  aboutRanking:
    "O ranking público funciona na base da confiança. Toda pontuação é conferida repetindo as jogadas, mas nada pode provar que o jogador não tinha visto as cartas. Só o seu primeiro jogo em cada mão do dia entra no ranking, e quem empata divide a posição. Visitantes também entram; com <account>uma conta</account>, seu nome aparece.",
  streak: "Série de dias",
  bestStreak: "Melhor série",
  winStreak: "Série de vitórias",
  aboutStreak: "Jogue uma mão do dia até o fim, vencendo ou não, para manter sua série.",
  nextDaily: "Próxima mão",
  place: (isTied) => (isTied ? "Posição (empate)" : "Posição"),
  firstTryCounts: "A primeira tentativa é a que vale e a que você compartilha.",
  placeOf: (rank, players) => `${formatNumber(rank)}º de ${formatNumber(players)}`,
  beaten: (share) => `Melhor que ${formatPercent(Math.floor(share * 100) / 100)} dos outros até agora.`,
  share: "Compartilhar resultado",
  shared({ date, rules, score, medal, how, shape, streak, link }) {
    const result = `${score > 0 ? parPhrase(score, PAR) : "vitória"}${how ? { assisted: ", com ajuda", practice: ", em treino" }[how] : ""}`;
    const days = streak > 1 ? plural(streak, { other: " · 🔥 # dias" }) : "";
    return [
      `Golf Solitaire, mão do dia ${formatDate(date)} (${RULE_NAMES[rules]})`,
      `${medal ? MEDAL_EMOJI[medal] : "🏌️"} ${formatScore(score)}, ${result}${days}`,
      shape.slice(0, SQUARES_PER_LINE).map(square).join(""),
      shape.slice(SQUARES_PER_LINE).map(square).join(""),
      link,
    ].join("\n");
  },
};

export const standingText: typeof en.standingText = {
  ranked: (rank, players, score, isTied) =>
    `Você ${isTied ? "divide o" : "está em"} ${formatNumber(rank)}º lugar entre ${formatNumber(players)}, com pontuação ${formatScore(score)}.`,
  begunElsewhere: (result) =>
    `Este jogo não entra no ranking, porque você já tinha começado esta mão do dia <first>em outro jogo</first>.${result ? ` Aquele está em ${formatNumber(result.rank)}º lugar, com pontuação ${formatScore(result.score)}.` : ""}`,
  unranked: {
    open: "Termine sem dicas e sem desfazer uma compra para entrar no ranking.",
    unknown: "Seu resultado foi enviado. A posição dele não está disponível no momento.",
    assisted: "Seu jogo teve ajuda, por isso não entra no ranking.",
    diverged: "Seu jogo seguiu de dois jeitos, em aparelhos diferentes, por isso não entra no ranking.",
    previewed: "Você já jogou estas cartas em outro jogo, por isso este não entra no ranking.",
    late: "Esta data já passou, por isso este jogo é um treino.",
    voided: "Seu resultado foi removido pelo responsável pelo site.",
  },
  unsent: (deadline) => `Seu resultado ainda não chegou ao site. Ele vale se chegar até ${formatMoment(deadline)}.`,
  streakCounts: "Terminar ainda conta para a sua série.",
  nobody: (best, caddie) =>
    `Ainda não há ninguém no ranking. A melhor pontuação possível é ${formatScore(best)}, e o caddie fez ${formatScore(caddie)}.`,
  chart: (players) =>
    plural(players, {
      one: "Pontuação de # jogador do ranking, conferida repetindo as jogadas",
      other: "Pontuações de # jogadores do ranking, conferidas repetindo as jogadas",
    }),
  rank: "Lugar",
  player: "Jogador",
  score: "Pontos",
  you: "Você",
  unnamed: "Sem nome",
};

const DAY_RESULTS = {
  gold: ", medalha de ouro",
  silver: ", medalha de prata",
  bronze: ", medalha de bronze",
  won: ", vitória",
  finished: ", terminada",
  played: ", jogada",
};

export const calendarText: typeof en.calendarText = {
  label: "Dias anteriores",
  earlier: "Mês anterior",
  later: "Próximo mês",
  month: (date) => capital(formatDate(date, { month: "long", year: "numeric" })),
  weekdays: ["Seg", "Ter", "Qua", "Qui", "Sex", "Sáb", "Dom"],
  day: (date, result) => `${formatDate(date)}${result ? DAY_RESULTS[result] : ""}`,
  about: "Os últimos 12 meses estão abertos para treino. Em verde, os dias que você venceu ou terminou a tempo.",
};
