import type * as en from "../en";
import { RULE_NAMES } from "./cards";
import { formatDate, formatDecimal, formatScore, plural } from "./format";

type Cards = Parameters<typeof en.challengeText.cards>[0];
type Scored = Parameters<typeof en.challengeText.help>[0];

const orFriend = (name: string | null): string => name ?? "Um amigo";
const strokes = (count: number): string => plural(count, { one: "# tacada", other: "# tacadas" });

const cardsName = ({ rules, course, daily }: Cards): string =>
  `${course ? "Nove buracos" : daily ? `Mão do dia ${formatDate(daily, { dateStyle: "medium" })}` : "Uma mão"}, regra ${RULE_NAMES[rules]}`;

const scorePhrase = ({ total, assisted, previewed }: Scored): string =>
  formatScore(total) + (assisted ? " com ajuda" : previewed ? " com cartas já vistas" : "");

export const sendText: typeof en.sendText = {
  challenge: "Desafiar um amigo",
  compare: (name) => (name === null ? "Ver quem venceu" : `Comparar com ${name}`),
  club: "Seu clube",
  making: "Gerando o link…",
  about: ({ unbeatable }, result) =>
    `A pessoa joga as mesmas cartas e tenta ${unbeatable ? "igualar" : "superar"} o seu ${scorePhrase(result)}.`,
  message: ({ unbeatable }, result) =>
    `Fiz ${scorePhrase(result)} no Golf Solitaire. Consegue ${unbeatable ? "igualar" : "fazer menos"} com as mesmas cartas?`,
  whoFrom: "Dizer quem enviou",
  follow: "Ver quem já jogou",
  unsent: "Este jogo ainda não chegou ao site. Confira a conexão e tente de novo.",
};

export const challengeText: typeof en.challengeText = {
  title: "Desafio",
  from: (name, isYou) => (isYou ? "Seu desafio" : `Desafio de ${name ?? "um amigo"}`),
  cards: cardsName,
  unfurl: (name, cards, result) => ({
    title: `${orFriend(name)} fez ${scorePhrase(result)}. Consegue ${cards.unbeatable ? "igualar" : "fazer melhor"}?`,
    description: `${cardsName(cards)}. Jogue as mesmas cartas e compare, jogada a jogada. Vence a menor pontuação, e não precisa de cadastro.`,
  }),
  missing: "Este desafio foi retirado, ou o link dele foi cortado.",
  playAnother: "Jogar outra mão",
  toBeat: (unbeatable) => (unbeatable ? "Marca a igualar" : "Marca a superar"),
  lowerWins: (unbeatable) =>
    unbeatable ? "Quanto menos, melhor, e estas cartas não permitem menos." : "Quanto menos, melhor.",
  help({ assisted, previewed }) {
    if (previewed) return assisted ? "Com ajuda e cartas já vistas" : "Com cartas já vistas";
    return assisted ? "Com ajuda" : null;
  },
  sameCards: "Jogue as mesmas cartas",
  howTo:
    "Não conhece o Golf? Jogue qualquer carta um valor acima ou abaixo da anterior, e compre quando nada encaixar. Cada carta que sobra no fim é uma tacada. <guide>Como jogar</guide>",
  terms: (isRound) =>
    `Vale o seu primeiro ${isRound ? "cartão completo" : "jogo terminado"} com estas cartas, mesmo que você já as tenha jogado. Depois, quem enviou vê seu nome, sua pontuação e suas jogadas, e você vê os dessa pessoa.`,
  accept: "Aceitar o desafio",
  accepted: (isRound) =>
    `Você aceitou este desafio. O resultado aparece aqui quando ${isRound ? "suas nove pontuações chegarem" : "seu jogo terminado chegar"} ao site.`,
  play: "Ir para as cartas",
  playAnyway: "Jogar as cartas sem comparar",
  playedBefore: "Você já tinha jogado estas cartas até o fim antes de aceitar o desafio, então vale aquele resultado.",
  sendBack: "Jogar e desafiar de volta",
  send: "Enviar",
  nobody: "Ninguém aceitou ainda. Quando alguém terminar, você saberá na sua visita seguinte.",
  takers: "Quem aceitou",
  taker: (name, place) => name ?? `Amigo ${place}`,
  sender: (name) => name ?? "Seu amigo",
  unfinished: "Ainda não terminou",
  show: "Comparar",
  withdraw: {
    title: "Retirar este desafio?",
    about: "O link deixa de funcionar, e os resultados são excluídos para todos. Ninguém fica sem seus jogos.",
    confirm: "Retirar o desafio",
  },
};

export const comparisonText: typeof en.comparisonText = {
  verdict(yours, theirs, name) {
    if (yours === theirs) return `${name} empatou com você`;
    return yours < theirs
      ? `Você venceu por ${strokes(theirs - yours)}`
      : `${name} venceu por ${strokes(yours - theirs)}`;
  },
  label: "Os dois resultados",
  measure: "Resultado",
  you: "Você",
  score: "Pontos",
  help: "Ajuda",
  noHelp: "Nenhuma",
  lost: "Tacadas perdidas",
  strokes: (lost) => formatDecimal(lost, 1),
  working: "…",
  unknown: "–",
  aboutLost:
    "Tacadas perdidas são o que custaram as escolhas de cada jogador, avaliadas só pelas cartas que ele podia ver.",
  hole: (hole) => `Buraco ${hole}`,
  holeScore: (score, assisted) => formatScore(score) + (assisted ? " com ajuda" : ""),
  replays: "Replays",
  whose: "Jogador",
  whichHole: "Buraco",
  closed: "Os replays são liberados quando terminar seu jogo valendo ranking nesta mão do dia.",
};

export const listText: typeof en.listText = {
  none: "Termine qualquer mão ou rodada e escolha “Desafiar um amigo”. Ele recebe um link curto e joga as mesmas cartas.",
  play: "Jogar uma mão",
  sent: (finished) =>
    finished === 0
      ? "Enviado: ainda sem resultados"
      : plural(finished, { one: "Enviado: # resultado", other: "Enviado: # resultados" }),
  received: (name, total) => `${orFriend(name)} fez ${formatScore(total)}`,
  fresh: (count) => plural(count, { one: "# novo", other: "# novos" }),
  open: "Abrir",
  toPlay: "Jogar",
};

export const newsText: typeof en.newsText = {
  label: "Novidades",
  played: (name, count) =>
    count > 1
      ? plural(count, { other: "# novos resultados nos seus desafios" })
      : `${orFriend(name)} jogou seu desafio`,
  see: "Ver",
  dismiss: "Fechar",
};
