import { RULE_SETS } from "../../engine/rules";
import type * as en from "../en";
import { DEAL_NUMBER_RANGE, RULE_NAMES } from "./cards";
import { formatDate } from "./format";
import { SITE_NAME } from "./site";

export const pageText: typeof en.pageText = {
  home: {
    title: `${SITE_NAME}: jogue grátis, com mãos de solução comprovada`,
    description:
      "Jogue Golf Solitaire agora, sem anúncios e sem cadastro. Toda mão tem solução comprovada, e toda dica está certa.",
  },
  previewPicture: "Um jogo de Golf Solitaire",
  installed: { short_name: "Golf", description: "Golf Solitaire com mãos de solução comprovada." },
  account: { title: "Conta", description: "Entre, vincule outro aparelho, ou baixe ou exclua seus dados." },
  clubs: {
    title: "Clubes",
    description:
      "Crie um clube privado de Golf Solitaire para a família, o escritório ou a turma: uma mão por dia e uma tabela semanal.",
  },
  joinClub: {
    title: "Entre em um clube",
    description:
      "Você recebeu um convite para um clube privado de Golf Solitaire: uma mão por dia e uma tabela semanal. Não precisa de cadastro.",
  },
  challenges: { title: "Desafios" },
  newAddress: { title: "Confirme seu novo e-mail" },
  reset: { title: "Escolha uma nova senha" },
  daily: {
    title: "Mão do dia",
    description:
      "Uma mão de Golf Solitaire por dia, igual para todos e justa para quem joga sem ajuda. Mantenha sua série e veja sua posição.",
  },
  datedDaily(date, rules) {
    const day = formatDate(date, { dateStyle: "full" });
    return {
      title: rules ? `Mão do dia: ${day}, regra ${RULE_NAMES[rules]}` : `Mão do dia: ${day}`,
      description: "A mesma mão de Golf Solitaire para todos, e dá para vencer. Jogue e compare sua pontuação.",
    };
  },
  deal(number, rules) {
    const title = `Mão ${number}, regra ${RULE_NAMES[rules]}`;
    return {
      title,
      description: `${title}: jogue esta mão de Golf Solitaire e veja se chega perto da melhor pontuação dela.`,
    };
  },
  noSuchDeal: {
    title: "Essa mão não existe",
    lead: `O número da mão é ${DEAL_NUMBER_RANGE}, e a regra é uma destas: ${RULE_SETS.join(", ")}.`,
  },
  games: { title: "Meus jogos", description: "Retome um jogo em aberto ou analise um que já terminou." },
  review: { title: "Análise do jogo" },
  guide: {
    title: "Como jogar",
    description:
      "Regras, pontuação e estratégia do Golf Solitaire, com um exemplo prático para jogar e um breve tutorial de um jogo inteiro.",
  },
  link: { title: "Continuar neste aparelho", lead: "No seu outro aparelho, abra Conta e escolha “Mostrar um código”." },
  match: {
    title: "Partida ao vivo",
    description: "Jogue as mesmas mãos ao mesmo tempo que seus amigos, ou contra um robô. Não precisa de conta.",
  },
  joinMatch: {
    title: "Convite para uma partida",
    description: "Jogue as mesmas cartas que seus amigos, ao mesmo tempo. Não precisa de conta.",
  },
  notFound: {
    title: "Página não encontrada",
    heading: "Fora de campo",
    lead: "Não há página neste endereço. Seu jogo está onde você o deixou.",
  },
  play: { title: "Jogue esta mão" },
  puzzles: {
    title: "Enigmas",
    description:
      "Ache a melhor sequência em finais de jogo de Golf Solitaire, comprovados pelo solucionador e ajustados ao seu nível.",
  },
  round: {
    title: "Rodada de nove buracos",
    description:
      "Nove mãos de Golf Solitaire em um só cartão, com par 45. Mande as mesmas nove para um amigo e comparem os cartões.",
  },
  stats: {
    title: "Estatísticas",
    description: "Seu handicap e suas vitórias, séries e pontuações, por regra e dificuldade.",
  },
};
