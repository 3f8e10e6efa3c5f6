import type * as en from "../en";
import { cardCount } from "./cards";
import { formatDecimal, plural } from "./format";
import { strokeWord } from "./grammar";
import { explainReason } from "./reasons";

// "Rating", as in chess, since "pontuação" is a score.
const formatRating = (rating: number): string => String(rating).replace("-", "−");

export const puzzlesText: typeof en.puzzlesText = {
  source: "Enigmas",
  sources: { all: "Todos", mine: "Seus erros" },
  theme: "Tema",
  anyTheme: "Qualquer tema",
  choices: "Escolher enigmas",
  about:
    "Você sabe quais cartas restam no monte, mas não a ordem. A melhor sequência deixa a menor pontuação na média de todas as ordens e supera qualquer outra por pelo menos meia tacada. Uma tacada é um ponto.",
  looking: (games) => plural(games, { one: "Examinando seu último jogo…", other: "Examinando # dos seus jogos…" }),
  noMistakes:
    "Não há erros para treinar nesta regra. Eles vêm das últimas compras dos jogos que você termina, e só quando uma jogada era claramente a melhor. O que você errar aqui volta um dia depois. <table>Jogue uma mão</table>.",
};

export const puzzleText: typeof en.puzzleText = {
  board: "Enigma",
  task: "Jogue a melhor sequência",
  instructions: (isOwn) =>
    `${isOwn ? "Isto apareceu em um jogo seu. " : ""}Toque em cartas um valor acima ou abaixo do descarte e pare onde for melhor comprar. A maior sequência nem sempre é a melhor.`,
  soFar: (cards) => `${cardCount(cards)} até agora. Continue ou pare aqui.`,
  atEnd: (cards) => `${cardCount(cards)}, e nada mais encaixa. Pare aqui, ou desfaça e tente outro caminho.`,
  cleared: "Colunas vazias. Pare aqui para terminar.",
  undo: "Desfazer",
  stop: "Parar aqui",
  drawAtOnce: "Não jogar nada",
  next: "Próximo enigma",
  solved: "Resolvido",
  missed: "Não é a melhor sequência",
  praise: (cards) =>
    cards === 0
      ? "Sim, o melhor é comprar direto."
      : `Sim, a melhor sequência tira ${plural(cards, { one: "esta carta", other: "estas # cartas" })}.`,
  miss: (lost, reason) =>
    `Isso custa ${formatDecimal(lost, 1)} ${strokeWord(lost)}, em média. ${explainReason(reason)}`,
  inGame: (run) => `Sua sequência no jogo: ${run}.`,
  reviewGame: "Analisar esse jogo",
  ownRating: "Seu rating",
  puzzleRating: "Este enigma",
  rating: formatRating,
  change: (points) => (points < 0 ? formatRating(points) : `+${points}`),
  provisional: "Seu rating é provisório: ele muda rápido até você responder a mais alguns.",
};

export const THEME_LESSONS: typeof en.THEME_LESSONS = {
  "missed-win": "Quando restarem poucas cartas, procure uma sequência que tire todas.",
  "king-on-waste": "Nada encaixa no Rei, então só jogue um quando a sequência não tiver outra saída.",
  "other-card": "Quando duas cartas do mesmo valor encaixarem, veja o que cada uma libera.",
  "longer-run": "Siga cada sequência até o fim antes de jogar a primeira carta.",
  stranded: "Antes de gastar uma carta, confira se as que ficam ainda têm onde encaixar.",
  "hard-card": "Uma carta que só encaixa em um valor tem poucas chances: aproveite-as.",
  "kept-link": "Uma carta deixada no lugar pode ligar uma compra futura a uma sequência maior.",
  "empty-column": "Uma coluna vazia não oferece carta à próxima compra, então espalhe suas jogadas.",
  "short-supply": "Conte as cartas que faltam sair e tire primeiro os valores que poucas delas aceitam.",
  "set-up": "Deixe livres cartas que encaixem nas que faltam sair.",
  "tall-column": "Em igualdade de condições, tire da coluna mais alta.",
};
