import { DECK_SIZE, formatCard } from "../../engine/card";
import { RULE_SETS } from "../../engine/rules";
import type * as en from "../en";
import { plural } from "./format";

export const OWN_FAILURES: typeof en.OWN_FAILURES = {
  "solver-not-loaded": "Não foi possível carregar o solucionador. Confira a conexão ou recarregue a página.",
  "cookies-blocked":
    "Este navegador está bloqueando o cookie do site, por isso não é possível salvar nem entrar. Permita cookies para este site e recarregue a página.",
  "passkey-unknown":
    "Essa chave de acesso não pertence mais a nenhuma conta daqui. Entre com sua senha e adicione outra.",
  "passkey-not-added": "A chave de acesso não foi adicionada. Pode ter sido cancelada, ou este aparelho já tem uma.",
  "passkey-not-accepted": "A chave de acesso não foi aceita. Tente de novo ou entre com sua senha.",
  "link-bad-rules": `A regra deste link deve ser uma destas: ${RULE_SETS.join(", ")}.`,
  "link-bad-date": "A data deste link não é válida. Ela deve ter o formato 2027-01-31.",
  "link-cut-round": "Este link foi cortado: ele não traz as nove mãos da rodada. Peça-o de novo.",
  "link-bad-number": "Não existe mão com este número.",
  "link-without-deal": "Este link não diz qual mão jogar.",
  "no-webassembly":
    "Dicas, análises e o solucionador precisam de WebAssembly, que este navegador não tem ou desativou. Atualize-o ou saia do modo de bloqueio ou de segurança reforçada. Você ainda pode jogar.",
  "game-not-found": "Este jogo não está neste aparelho nem entre os seus no servidor.",
  "daily-not-begun": "Esta data ainda não começou em lugar nenhum.",
  "daily-too-old": "Esta data foi há mais de um ano, e a mão dela nunca foi distribuída.",
};

const UNKNOWN_HOST =
  "O site não reconhece como dele o endereço que você abriu, por isso não é possível salvar nem entrar aqui. Abra-o no endereço de sempre. Se você administra o site, defina GOLF_URL com este endereço.";
const SPENT_LINK = "Este link está incompleto, já foi usado, foi substituído ou tem mais de uma hora. Peça outro.";
const WRONG_PASSWORD = "Essa não é a sua senha atual.";
const OBSCENE_NAME =
  "Esse nome parece obsceno ou ofensivo, e outros jogadores o veriam. Escolha outro. Se for seu nome de verdade, pedimos desculpas: tente escrevê-lo de outra forma.";
const TAKEN_ADDRESS = "Esse e-mail já tem uma conta.";

export const SERVER_FAILURES: typeof en.SERVER_FAILURES = {
  bad_code: "Esse código está errado, já foi usado ou tem mais de dez minutos. Gere um novo no outro aparelho.",
  already_signed_in: "Este aparelho está conectado a outra conta. Saia dela primeiro.",
  bad_token: SPENT_LINK,
  wrong_password: WRONG_PASSWORD,
  obscene_name: OBSCENE_NAME,
  OBSCENE_NAME,
  name_not_shown: "Esse nome não aparece mais aqui, então não há o que denunciar.",
  email_taken: TAKEN_ADDRESS,
  not_an_account: "Visitantes não têm e-mail. Crie uma conta primeiro.",
  match_full: "Esta partida está lotada.",
  match_started: "Essa partida já começou, então ninguém pode entrar nem ser removido.",
  too_few_players: "Uma partida precisa de dois jogadores. Convide um amigo ou adicione um robô.",
  not_host: "Só o anfitrião da partida pode fazer isso.",
  club_full: "Este clube está lotado. Você poderá entrar quando alguém sair.",
  too_many_clubs: "Você já está no máximo de clubes por jogador. Saia de um primeiro.",
  not_owner: "Só o dono do clube pode fazer isso, e o clube foi passado para outra pessoa.",
  challenge_full: "Este desafio já foi aceito pelo máximo de pessoas que comporta.",
  not_finished: "Este jogo ainda não terminou.",
  deal_differs:
    "Estas são as cartas de uma mão do dia ainda aberta. Em outra regra, elas estragariam a participação de um amigo no ranking.",
  busy: "O solucionador está ocupado. Tente de novo em instantes.",
  INVALID_EMAIL_OR_PASSWORD: "Esse e-mail e essa senha não correspondem a nenhuma conta.",
  INVALID_EMAIL: "Esse e-mail não está completo. Ele deve ter o formato nome@example.com.",
  INVALID_ORIGIN: UNKNOWN_HOST,
  EMAIL_ALREADY_VERIFIED: "Esse e-mail já foi confirmado.",
  EMAIL_MISMATCH: "O e-mail da conta mudou. Recarregue a página.",
  PASSKEY_NOT_FOUND: "Essa chave de acesso já foi removida.",
  INVALID_PASSWORD: WRONG_PASSWORD,
  INVALID_NAME: "Esse nome não pode ser usado. Ele não pode ter só espaços e deve caber em uma linha curta.",
  INVALID_TOKEN: SPENT_LINK,
  PASSWORD_TOO_SHORT: "Essa senha é curta demais.",
  PASSWORD_TOO_LONG: "Essa senha é longa demais.",
  USER_ALREADY_EXISTS_USE_ANOTHER_EMAIL: TAKEN_ADDRESS,
};

const TOO_LONG = SERVER_FAILURES.PASSWORD_TOO_LONG;

export const FIELD_FAILURES: typeof en.FIELD_FAILURES = {
  email: SERVER_FAILURES.INVALID_EMAIL,
  name: SERVER_FAILURES.INVALID_NAME,
  nickname: SERVER_FAILURES.INVALID_NAME,
  password: TOO_LONG,
  newPassword: TOO_LONG,
  currentPassword: TOO_LONG,
  token: SPENT_LINK,
  code: SERVER_FAILURES.bad_code,
};

export const failureText: typeof en.failureText = {
  unreachable: "Não foi possível acessar o site. Confira a conexão e tente de novo.",
  unknownHost: UNKNOWN_HOST,
  signedOut: "Este aparelho foi desconectado. Entre de novo na página Conta.",
  tooMany: (seconds) =>
    seconds === undefined
      ? "Foram muitas tentativas. Espere um pouco e tente de novo."
      : plural(seconds, {
          one: "Foram muitas tentativas. Tente de novo em # segundo.",
          other: "Foram muitas tentativas. Tente de novo em # segundos.",
        }),
  notAccepted: "O site não aceitou isso. Confira o que você digitou e tente de novo.",
  unavailable: "O site não consegue responder agora. Tente de novo em instantes.",
  unknown: "Algo deu errado. Tente de novo ou recarregue a página.",
  brokenLayout(problem) {
    const start = "Este link não traz uma mão completa:";
    if (problem.code === "not-a-card") return `${start} “${problem.text}” não é uma carta.`;
    if (problem.code === "repeated") return `${start} ${formatCard(problem.card)} aparece duas vezes.`;
    return `${start} devem ser ${DECK_SIZE} cartas, não ${problem.count}; falta ${formatCard(problem.card)}.`;
  },
};
