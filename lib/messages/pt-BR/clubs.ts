import { DAYS_COUNTED, MISSED_DAY } from "../../engine/club-week";
import type * as en from "../en";
import { RULE_NAMES } from "./cards";
import { formatDate, formatScore, plural } from "./format";
import { capital } from "./grammar";

const SHORT_DATE = { day: "numeric", month: "long" } as const;

export const clubsText: typeof en.clubsText = {
  yours: "Seus clubes",
  none: "Você ainda não está em nenhum clube. Para entrar em um, abra o link do convite ou escaneie o código QR.",
  summary: (size, rules) => `${plural(size, { one: "# membro", other: "# membros" })} · regra ${RULE_NAMES[rules]}`,
  owned: "É seu",
  open: "Abrir",
  start: "Criar um clube",
  about: (most) =>
    `Até ${most} pessoas jogam a mesma mão todo dia, cada uma na sua hora, e disputam uma tabela semanal. Ninguém precisa de conta.`,
  name: "Nome do clube",
  rules: "Qual mão do dia",
  aboutRules: "A regra Circular é a mais generosa, e a Rígida, a clássica. Não dá para mudar depois.",
  create: "Criar o clube",
};

export const joinText: typeof en.joinText = {
  about:
    "Em um clube, todos jogam a mesma mão de Golf Solitaire a cada dia. Leva poucos minutos, e vence a menor pontuação.",
  shared:
    "Os membros verão seu apelido e suas pontuações diárias, inclusive as anteriores. Você pode sair quando quiser.",
  join: "Entrar no clube",
  dead: "Este convite está incompleto ou foi substituído, ou o clube fechou. Peça um novo link a um membro.",
};

export const clubText: typeof en.clubText = {
  title: "Clube",
  missing: "Você não faz parte de nenhum clube neste endereço. Para entrar em um, é preciso o link do convite.",
  elsewhere: "Se você entrou no clube por outro aparelho, <account>entre na sua conta ou vincule este</account>.",
  allClubs: "Seus clubes",
  member: (name, isYou, place) => (isYou ? (name === null ? "Você" : `${name} (você)`) : (name ?? `Jogador ${place}`)),
  unnamed: (place) => `Os outros veem você como “Jogador ${place}”.`,
  nickname: "Seu nome aqui",
  invite: "Convidar pessoas",
  alone: "Por enquanto é só você. Mande este link ou mostre o código para escanearem.",
  aboutInvite: "Qualquer pessoa com este link pode entrar.",
  invitation: (club) => `Entre em “${club}”, um clube para jogar a mão do dia do Golf Solitaire:`,
};

export const dayText: typeof en.dayText = {
  title: (date, isToday) => (isToday ? "Hoje" : capital(formatDate(date, { weekday: "long", ...SHORT_DATE }))),
  earlier: "Dia anterior",
  later: "Dia seguinte",
  hidden: "As pontuações ficam ocultas até você jogar.",
  play: (isToday) => (isToday ? "Jogar a mão de hoje" : "Jogar esta mão"),
  playOn: "Terminar seu jogo",
  noHelp: "Vale o seu primeiro resultado, se for sem dicas e sem desfazer nenhuma compra.",
  states: {
    unplayed: "Não jogou",
    playing: "Não terminou",
    hidden: "Jogou",
    ranked: "",
    assisted: "Com ajuda: não pontua",
    late: "Atrasado: não pontua",
    voided: "Anulado: não pontua",
  },
  absent: (count) => plural(count, { one: "Mais # não jogou.", other: "Outros # não jogaram." }),
  secret: "?",
};

export const weekText: typeof en.weekText = {
  title: (monday, isThisWeek) => (isThisWeek ? "Esta semana" : `Semana de ${formatDate(monday, SHORT_DATE)}`),
  label: "Tabela semanal",
  player: "Jogador",
  total: "Total",
  initial: (date) => formatDate(date, { weekday: "narrow" }),
  day: (date) => formatDate(date, { weekday: "long" }),
  nothing: "–",
  noScore: "Sem pontuação",
  charged: `Sem pontuação, conta ${MISSED_DAY}`,
  dropped: (score) => `${formatScore(score)}, não conta`,
  about: `Vence o menor total dos ${DAYS_COUNTED} melhores dias. Um dia sem pontuação conta ${MISSED_DAY}, e nenhum conta mais que isso.`,
  leftOut: "Um dia fica de fora até você jogá-lo ou ele se encerrar.",
  beforeClub: "Ninguém tinha entrado até o fim desta semana.",
  winners: "Vencedores anteriores",
  noWinners:
    "Nenhum ainda. Quando o clube tem dois membros, o vencedor de cada semana é anunciado na segunda-feira seguinte, às 14:00 UTC.",
  formerMember: "Um ex-membro",
  won: (monday, total) => `Semana de ${formatDate(monday)} · total ${formatScore(total)}`,
};

export const manageText: typeof en.manageText = {
  owner: "Dono",
  title: "Membros e ajustes",
  rename: "Renomear o clube",
  renamed: "Nome alterado.",
  remove: (name) => ({
    title: `Remover ${name}?`,
    about: "A pessoa mantém os jogos dela. O link do convite também é substituído, para que ela não volte em seguida.",
    confirm: "Remover",
  }),
  removed: "Membro removido. O link do convite agora é outro.",
  handOver: (name) => ({
    title: `Passar o clube para ${name}?`,
    about: "Você continua como membro, e só essa pessoa pode devolvê-lo.",
    confirm: "Passar o clube",
  }),
  replace: {
    title: "Substituir o convite?",
    about: "O link e o código QR atuais deixam de funcionar. Quem já entrou continua.",
    confirm: "Substituir o convite",
  },
  replaced: "O link do convite agora é outro.",
  leave: (heir, isLast) => ({
    title: "Sair deste clube?",
    about: isLast
      ? "Você é o último membro, então ele fecha para sempre. Você mantém seus jogos."
      : `${heir === null ? "" : `O clube passa a ser de ${heir}. `}Você mantém seus jogos, mas seu nome sai das semanas que você venceu. Para voltar, é preciso um convite.`,
    confirm: "Sair do clube",
  }),
  close: {
    title: "Fechar este clube para sempre?",
    about: "A tabela e os vencedores anteriores são excluídos para todos. Os membros mantêm seus jogos.",
    confirm: "Fechar o clube",
  },
};
