import { rankOf } from "../../engine/card";
import type * as en from "../en";
import { cardName, movePhrase, rankName, RULE_NAMES } from "./cards";
import { formatDecimal, formatNumber, formatScore, plural } from "./format";
import { strokeWord } from "./grammar";

const strokes = ({ lost, exact }: { lost: number; exact: boolean }): string =>
  `${exact ? "" : "cerca de "}${formatDecimal(lost, 1)} ${strokeWord(lost)}`;

export const reviewText: typeof en.reviewText = {
  fetching: "Buscando o jogo…",
  unreachable: "Este jogo não está neste aparelho, e não foi possível acessar o site.",
  notFound: "Você não tem nenhum jogo neste endereço. Se jogou com sua conta, entre nela aqui também.",
  myGames: "Meus jogos",
  attemptOpen: "A análise fica fechada enquanto sua tentativa valendo ranking nesta mão do dia estiver em aberto.",
  finishDaily: "Terminar a mão do dia",
  notEnded: "Um jogo pode ser analisado depois que termina.",
  resume: "Retomar este jogo",
  lead: (title, rules) => `${title}, regra ${RULE_NAMES[rules]}. Nada do que você testar aqui muda seu resultado.`,
  onBoard: "No tabuleiro",
  views: { game: "O jogo", best: "Melhor caminho" },
  openAtTable: "Abrir na mesa",
  backToMatch: "Voltar à partida",
  backToRound: "Voltar à rodada",
};

export const findingText: typeof en.findingText = {
  label: "Conclusões",
  looking: "Analisando o jogo…",
  split(review, player) {
    const [expected, lost] = [Math.round(review.expected), Math.round(review.lost)];
    const luck = review.score - expected - lost;
    const choices = `${player === undefined ? "Suas escolhas" : `As escolhas de ${player}`}${review.givenUp > 0 ? ", incluindo a desistência," : ""}`;
    const cost =
      lost > 0 ? `custaram ${formatNumber(lost)}` : review.lost > 0 ? "não custaram quase nada" : "não custaram nada";
    const cards =
      luck === 0
        ? "a sorte não pesou"
        : `${luck > 0 ? "o azar custou" : "a sorte poupou"} ${formatNumber(Math.abs(luck))}`;
    return `${player ?? "Você"} fez ${formatScore(review.score)}. Jogando bem, o esperado aqui é ${formatScore(expected)}. ${choices} ${cost}, e ${cards}.`;
  },
  chart: "Tacadas somadas ao longo do jogo",
  choices: "Escolhas",
  luck: "Sorte na compra",
  chartFact: (index, lost, luck) =>
    `Após a jogada ${index}: escolhas ${formatDecimal(lost, 1)}; sorte ${formatDecimal(luck, 1)}`,
  mistakes: "As escolhas que mais custaram",
  puzzles: "Enigmas sobre o que mais custou",
  noMistakes: "Nenhuma escolha chegou a custar meia tacada.",
  mistake: (decision) => `Jogada ${decision.index + 1}: ${strokes(decision)}`,
  givenUp: (lost) => `Desistir custou ${strokes({ lost, exact: false })}.`,
  hindsight(score, best, fatal) {
    if (score <= best && score <= 0) return "Vitória, e nenhum caminho faz menos pontos.";
    if (score <= 0) return `Vitória. Conhecendo o monte, o melhor caminho faz ${formatScore(best)}.`;
    if (!fatal && best > 0) return `Era impossível vencer esta mão. Conhecendo o monte, a melhor pontuação é ${best}.`;
    if (!fatal) return "Ainda dava para vencer de onde o jogo parou.";
    const blame = fatal.wasUnlucky
      ? "Foi azar: era uma tentativa razoável de vencer, mas o monte não ajudou."
      : "Pelo que dava para ver, outra jogada tinha mais chance de vencer.";
    return `Não dava mais para vencer após a jogada ${fatal.index + 1}, a escolha de ${movePhrase(fatal.position, fatal.move)}. ${blame}`;
  },
  seeMove: (index) => `Ver a jogada ${index + 1}`,
  method: (firstExact) =>
    `Uma tacada é um ponto, e quanto menos, melhor. O bom jogo só vê o que um jogador vê, por isso é avaliado em todas as ordens possíveis do monte. A pontuação dele é uma estimativa, assim como ${firstExact === undefined ? "todos os custos" : `os custos antes da jogada ${firstExact + 1}`}.`,
};

export const momentText: typeof en.momentText = {
  move: (index) => `Jogada ${index + 1}`,
  costliest: (index) => `A mais cara: jogada ${index + 1}`,
  end: "O fim",
  ended: "O jogo terminou aqui.",
  next: (position, move) => `A escolha foi ${movePhrase(position, move)}.`,
  slip: (cost) => `Outra sequência pouparia ${strokes(cost)}.`,
  challenge: (cost, played) =>
    `${played === 0 ? "Comprar aqui" : "A sequência em vermelho"} custou ${strokes(cost)}. Consegue fazer melhor? Jogue uma sequência no tabuleiro e toque no monte para parar.`,
  trying: (length) =>
    plural(length, {
      one: "# carta até agora. Continue, ou toque no monte para parar.",
      other: "# cartas até agora. Continue, ou toque no monte para parar.",
    }),
  same: "Ainda não. Isso tira as mesmas cartas que no jogo.",
  closer: (cost) => `Mais perto, mas ainda custa ${strokes(cost)}.`,
  notBetter: (cost) => `Ainda não. Isso custa ${strokes(cost)}.`,
  found: "Sim, essa é a melhor sequência.",
  nearlyBest: "Sim, é quase tão boa quanto a melhor sequência, marcada em dourado.",
  cost: (cost) => `A escolha feita no jogo custou ${strokes(cost)}.`,
  showAnswer: "Ver a resposta",
  tryAgain: "Tentar de novo",
  played: "No jogo",
  better: "Melhor",
  run: (cards) => cards.map((card) => rankName(rankOf(card))).join(", ") || "Comprar direto",
  spokenRun: (cards, moves) =>
    cards.map((card, index) => `${cardName(card)} da coluna ${moves[index]}`).join(", ") || "Comprar direto",
  practise: (theme) => `Treinar: ${theme}`,
};
