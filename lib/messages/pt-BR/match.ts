import { IDLE_LIMIT_MS, MAX_SEATS } from "../../engine/match";
import type * as en from "../en";
import { cardCount, RULE_NAMES } from "./cards";
import { formatList, formatScore, plural } from "./format";

// A match is a "partida", and a single game is always a "jogo".
export const BOT_NAMES: typeof en.BOT_NAMES = {
  careless: "Robô distraído",
  casual: "Robô amador",
  "longest-run": "Robô guloso",
  caddie: "Caddie",
};

const set = (name: string): string => `\u2068${name}\u2069`;
const MOST_NAMED = 3;
const listOf = (names: string[]): string =>
  names.length > MOST_NAMED ? plural(names.length, { other: "# jogadores" }) : formatList(names.map(set));
const holeCount = (holes: number): string => plural(holes, { one: "# buraco", other: "# buracos" });
const IDLE_LIMIT = plural(IDLE_LIMIT_MS / 60_000, { one: "# minuto", other: "# minutos" });

export const matchText: typeof en.matchText = {
  title: "Partida ao vivo",
  you: "Você",
  unnamed: (place) => `Jogador ${place}`,
  namesake: (name, count) => `${name} (${count})`,
  format: (holes, rules) => `${holeCount(holes)}, regra ${RULE_NAMES[rules]}`,
  howItWorks: "Como funciona uma partida",
  points: [
    "Todos jogam a mesma mão ao mesmo tempo. Esvazie as colunas jogando cartas um valor acima ou abaixo da do descarte, e compre quando ficar sem jogada.",
    "Você soma as cartas que deixar ou, se tirar todas, subtrai as que sobrarem no monte. Vence o menor total, e a rapidez não conta.",
    "Não há dicas. Dá para desfazer uma jogada de coluna, mas a compra é definitiva. Ninguém vê o monte, nem os robôs.",
    `Ficar ${IDLE_LIMIT} sem jogar conta como desistência do buraco, e você soma as cartas que sobraram.`,
  ],
  guide: "Não conhece o Golf? <guide>Veja como jogar</guide>.",
  connecting: "Procurando sua partida…",
  unreachable: "Não foi possível acessar o site. Esta página continua tentando.",
  notYours:
    "Você não tem lugar nesta partida. Peça o link do convite ao anfitrião ou, se entrou por outro aparelho, <account>vincule este</account>. Uma partida que não começa em até um dia é apagada.",
  newMatch: "Nova partida",
};

export const startText: typeof en.startText = {
  title: "Crie uma partida",
  holes: "Buracos",
  lengths: { 1: "1 buraco", 3: "3 buracos", 9: "9 buracos" },
  about: `Jogue as mesmas mãos ao mesmo tempo com até ${MAX_SEATS - 1} amigos, ou contra um robô agora mesmo.`,
  create: "Criar a partida",
  open: "Suas partidas abertas",
  past: "Partidas anteriores",
  against: (names) => (names.length > 0 ? `Contra ${listOf(names)}` : "Ninguém mais entrou"),
  waiting: "Não iniciada",
  left: "Você saiu",
  actions: { waiting: "Abrir", playing: "Retomar", over: "Resultado" },
  join: "Entrar na partida",
  noSuchInvite: "Nenhuma partida tem este convite. O link pode estar cortado, ou a partida, encerrada. Peça outro.",
  startOwn: "Ou <start>crie sua própria partida</start>.",
};

export const lobbyText: typeof en.lobbyText = {
  players: (count) => `Jogadores: ${count} de ${MAX_SEATS}`,
  roles: (isYou, isHost) => (isYou && isHost ? "você, anfitrião" : isYou ? "você" : isHost ? "anfitrião" : ""),
  remove: (name) => `Remover ${set(name)}`,
  start: "Começar a partida",
  alone: "Convide um amigo ou adicione um robô.",
  ready: "Comece quando todos chegarem. Ninguém pode entrar depois.",
  waitingFor: (host) => `Esperando ${set(host)} começar a partida.`,
  seatBot: "Adicionar robô",
  strengths: {
    careless: "Joga qualquer carta",
    casual: "Pensa 3 cartas à frente",
    "longest-run": "Acha a maior sequência",
    caddie: "O mais forte",
  },
  invite: "Convidar amigos",
  invitation: "Jogue comigo uma partida ao vivo de Golf Solitaire:",
  leave: "Sair desta partida",
};

export const playText: typeof en.playText = {
  hole: (hole, holes) => (holes === 1 ? "Buraco único" : `Buraco ${hole} de ${holes}`),
  yourTurn: (title) => `Sua vez · ${title}`,
  total: "Total",
  limit: "Jogue em",
  hurry: "Jogue logo, ou contará como desistência do buraco.",
  live: "Ao vivo",
  reconnecting: "Reconectando",
  cutOff: "A conexão caiu. Suas jogadas ficam guardadas, mas é preciso conexão para comprar.",
  rules: {
    "draw-is-final": "Em uma partida, a compra é definitiva.",
    "no-help": "Uma partida não tem dicas nem reinícios.",
    "no-more-undos": "Não dá para desfazer mais nada neste buraco.",
  },
  rivals: "Cartas que restam aos adversários",
  cardsLeft: (cards) => plural(cards, { one: "resta <b>#</b>", other: "restam <b>#</b>" }),
  cleared: (score) => `As colunas estão vazias, com pontuação de ${formatScore(score)}.`,
  rivalPlaying: (name, cards) => `${set(name)} ainda tem ${cardCount(cards)}.`,
  rivalEnded: (name, score) => `${set(name)} fez ${formatScore(score)}.`,
  rivalConceded: (name, score) => `${set(name)} desistiu, com ${formatScore(score)}.`,
  rivalLeft: (name) => `${set(name)} saiu.`,
  tools: {
    undo: { label: "Desfazer", title: "Desfazer uma jogada de coluna (U)" },
    card: { label: "Cartão", title: "A pontuação de todos até agora" },
    keys: { label: "Teclas", title: "Jogar pelo teclado (?)" },
    leave: { label: "Sair", title: "Sair da partida" },
  },
  keys: [
    ["1 a 7", "Jogar a carta dessa coluna"],
    ["D ou Espaço", "Comprar do monte"],
    ["U ou Ctrl + Z", "Desfazer uma jogada de coluna"],
    ["N", "Ir para o próximo buraco"],
    ["S", "Ler a situação dos adversários"],
    ["Shift + 1 a 7", "Ler uma coluna inteira"],
    ["E", "Ler todas as cartas livres"],
    ["W", "Ler o descarte e o que resta"],
  ],
  leaving: {
    title: "Sair da partida?",
    about:
      "Os outros continuam jogando. Cada buraco que você não terminou conta como desistência, e você não pode voltar.",
    cancel: "Continuar",
    confirm: "Sair",
  },
};

export const resultText: typeof en.resultText = {
  label: "Resultado",
  scored: (score) => (score <= 0 ? `Tirou todas e fez ${formatScore(score)}` : `Você fez ${formatScore(score)}`),
  conceded: "Desistiu do buraco",
  youLeft: "Você saiu desta partida",
  waitingFor: (names) => `Esperando ${listOf(names)}.`,
  lead(isYours, others) {
    if (isYours) return others.length > 0 ? "Você divide a liderança" : "Você lidera";
    return others.length > 1 ? "Liderança dividida" : `${set(others[0])} lidera`;
  },
  win(isYours, others) {
    if (isYours) return others.length > 0 ? "Você empatou em primeiro" : "Você venceu a partida";
    return others.length > 1 ? "Empate em primeiro" : `${set(others[0])} venceu`;
  },
  after: (hole, holes) => `Após o buraco ${hole} de ${holes}. Vence o menor total.`,
  lowestWins: "Vence o menor total.",
  next: (hole) => `Jogar o buraco ${hole}`,
  rematch: "Revanche",
  joinRematch: "Entrar na revanche",
  toReview: "Analisar as jogadas",
  card: "Cartão",
  shortCard: "Placar",
  player: "Jogador",
  holeHeading: (hole) => `Buraco ${hole}`,
  playingMark: "…",
  stillPlaying: "Ainda jogando",
  concededMark: "*",
  concededKey: "* Desistiu",
  review: "Análise",
  whichHole: "Buraco",
  whosePlay: "Jogador",
  noMoves: "Nenhuma jogada foi feita neste buraco.",
  deleted: "As jogadas deste jogador foram excluídas junto com os dados dele.",
};
