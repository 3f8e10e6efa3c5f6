import { rankOf } from "../../engine/card";
import { MAX_LINES_PER_GAME } from "../../engine/lines";
import { PAR } from "../../engine/position";
import type * as en from "../en";
import { LEVEL_NAMES, RULE_NAMES, whatFits } from "./cards";
import { failureText, OWN_FAILURES } from "./failures";
import { formatScore } from "./format";
import { theRank } from "./grammar";

export const toolText: typeof en.toolText = {
  group: "Jogo",
  undo: { label: "Desfazer", title: "Desfazer uma jogada (U)" },
  redo: { label: "Refazer", title: "Repetir a jogada (Y)" },
  hint: { label: "Dica", title: "A jogada vencedora, conhecendo o monte (H)" },
  caddie: { label: "Caddie", title: "A jogada mais sensata, sem espiar (C)" },
  restart: { label: "Reiniciar", title: "Começar esta mão de novo (R)" },
  newGame: { label: "Novo jogo", title: "Escolher a regra e distribuir (N)" },
};

export const scoreboardText: typeof en.scoreboardText = {
  score: "Pontos",
  moves: "Jogadas",
  time: "Tempo",
  toPar: "Vs. par",
  level: (level) => (level === undefined ? "" : level ? LEVEL_NAMES[level] : "Sem solução"),
  bands: {
    gentle: "Dia leve",
    friendly: "Dia tranquilo",
    even: "Dia equilibrado",
    testing: "Dia exigente",
    tough: "Dia puxado",
    fierce: "Dia mais duro",
  },
  details: (rules, more) => [`Regra ${RULE_NAMES[rules]}`, more].filter(Boolean).join(" · "),
};

export const captionText: typeof en.captionText = {
  whileLoading:
    "Esvazie as colunas jogando qualquer carta um valor acima ou abaixo da do descarte, seja qual for o naipe.",
  howToMove: "Jogue uma carta um valor acima ou abaixo do descarte.",
  mustDraw: "Nada encaixa. Compre do monte.",
  unwinnable: (best) => `Não dá para vencer esta mão. A melhor pontuação possível é ${formatScore(best)}.`,
  ended: (best) =>
    `O par é ${PAR}${best === undefined ? "" : `, e a melhor pontuação possível é ${formatScore(best)}`}.`,
  goBack: "Voltar",
  howToGoBack: "Escolha Voltar, ou pressione B, para retornar até lá.",
  signIn: "Entre para seguir salvando",
  goToLatest: "Ir ao seu último jogo",
  playToday: "Jogar a mão de hoje",
  diverged: "Jogado em outro lugar",
};

export const TIP_TEXT: typeof en.TIP_TEXT = {
  fit: ({ rules, waste }) =>
    `Toque em ${whatFits(rules, rankOf(waste))} no fim da coluna: um a mais ou a menos que ${theRank(rankOf(waste))}.`,
  draw: () => "Nada encaixa: toque no monte para comprar. Ele só passa uma vez.",
  run: () => "Cartas seguidas, subindo ou descendo, são uma sequência. As longas vencem.",
  king: () => "Na regra Rígida, nada encaixa no Rei. Compre para continuar.",
  score: () => `Como no golfe, menos é melhor: cada carta que sobra é um ponto. O par é ${PAR}.`,
};

const REFUSALS: Record<string, string | undefined> = {
  not_found: "O identificador dele é de outro jogador.",
  deal_differs: "A mão dele não é a que o servidor conhece.",
  too_many_lines: `Ele foi jogado de mais de ${MAX_LINES_PER_GAME} jeitos diferentes.`,
  too_large: "Ele é longo demais.",
  illegal_move: "Ele contém uma jogada contra as regras.",
};

export const saveText: typeof en.saveText = {
  labels: { saved: "Salvo", saving: "Salvando", "on-device": "Só neste aparelho", "not-saved": "Não salvo" },
  saved: "Todas as jogadas estão no servidor.",
  saving: "Suas últimas jogadas estão a caminho do servidor.",
  troubles: {
    unreachable: "Não foi possível acessar o site. O jogo será enviado assim que der.",
    "signed-out": "Este aparelho foi desconectado. Abra Conta para continuar salvando.",
    "cookies-blocked": OWN_FAILURES["cookies-blocked"],
    "unknown-host": failureText.unknownHost,
    limited: "O site já recebeu demais desta conexão por enquanto. O jogo será enviado mais tarde.",
  },
  refused: (code) => `O servidor não aceita este jogo. ${REFUSALS[code] ?? "Ele está danificado."}`,
  notStored: (obstacle) =>
    `${obstacle} Este navegador também não está guardando o jogo, então mantenha a página aberta.`,
};
