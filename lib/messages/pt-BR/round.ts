import { PAR } from "../../engine/position";
import { HOLES } from "../../engine/round";
import type * as en from "../en";
import { RULE_NAMES } from "./cards";
import { formatScore, plural } from "./format";
import { parPhrase } from "./kinds";

export const roundText: typeof en.roundText = {
  title: (rules) => `Nove buracos, regra ${RULE_NAMES[rules]}`,
  underWay: (hole) => `Buraco ${hole} de ${HOLES}. O par da rodada é ${PAR * HOLES}.`,
  complete: (total) => `Rodada completa: ${formatScore(total)}, ou seja, ${parPhrase(total, PAR * HOLES)}.`,
  toSign: "Assine o resultado deste buraco para marcá-lo no cartão.",
  unsent: "Seus amigos verão seus últimos buracos quando eles chegarem ao site.",
  aboutInviting: "Mande as mesmas nove mãos para um amigo, e a pontuação dele aparece neste cartão.",
  invite: "Convidar um amigo",
  sign: "Assinar o resultado",
  concede: "Desistir do buraco",
  conceding: (hole, score) => ({
    title: `Desistir do buraco ${hole}?`,
    about: `A pontuação atual, ${formatScore(score)}, vai para o cartão e não pode ser alterada.`,
    cancel: "Continuar",
    confirm: `Marcar ${formatScore(score)}`,
  }),
  nextRules: "Regra da próxima rodada",
  nextLevel: "Nível dos buracos",
  mixed: "Misto",
  start: "Começar nova rodada",
};

export const scorecardText: typeof en.scorecardText = {
  label: "Cartão",
  columns: ["Buraco", "Par", "Melhor possível", "Seus pontos", "Total", "Vs. par"],
  friend: (number) => `Amigo ${number}`,
  yourOther: (number) => `Seu outro cartão${number > 1 ? ` ${number}` : ""}`,
  through: (holes) => plural(holes, { one: holes === 0 ? "após # buracos" : "após # buraco", other: "após # buracos" }),
  total: "Total",
};
