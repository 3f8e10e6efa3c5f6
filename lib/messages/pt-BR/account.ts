import type * as en from "../en";
import { formatDay, plural } from "./format";

export const accountText: typeof en.accountText = {
  unreachable: "Não foi possível acessar o site. Você ainda pode jogar na mesa.",
  noAccount: "Você não precisa de conta para jogar. Veja o que ganha com uma.",
  signedOut: "Este aparelho foi desconectado. Entre de novo, e as jogadas que ele não enviou serão salvas.",
  guestSignedOut:
    "Este aparelho foi desconectado, e os jogos dele não estão sendo salvos. Crie uma conta ou entre, e eles vão com você. A série diária e as medalhas não vão, a menos que você o vincule com um código de um aparelho ainda conectado.",
  signedOutNotice:
    "Este aparelho foi desconectado. <account>Entre para continuar salvando</account> e ver todos os seus jogos.",
  admin: "Abrir a página de administração",
  newGuest: "Continuar como novo visitante",
  aboutNewGuest:
    "Não tem conta nem outro aparelho para gerar um código? Os jogos deste aparelho podem ser salvos de novo. Uma mão do dia já enviada mantém o lugar no ranking e vai com você como um jogo comum.",
  aboutOtherPerson:
    "A conta é de outra pessoa? O que foi jogado aqui desde que ela foi desconectada passa a ser seu. Os jogos da própria conta ficam com ela.",
  badConfirmation: "Esse link de confirmação está errado ou tem mais de uma hora. Entre para pedir outro.",
};

export const benefitText: typeof en.benefitText = {
  label: "Vantagens de uma conta",
  kept: { title: "Guarde seu histórico", about: "Jogos e séries ficam, mesmo limpando o navegador." },
  anywhere: { title: "Jogue onde quiser", about: "Entre em qualquer aparelho e continue de onde parou." },
  named: { title: "Mostre quem você é", about: "Seu nome no ranking e nos cartões." },
};

export const fieldText: typeof en.fieldText = {
  name: "Nome, visível para outros jogadores",
  email: "E-mail",
  newEmail: "Novo e-mail",
  password: "Senha",
  yourPassword: "Sua senha",
  currentPassword: "Senha atual",
  firstPassword: (least) => `Senha (mínimo de ${least} caracteres)`,
  newPassword: (least) => `Nova senha (mínimo de ${least} caracteres)`,
};

export const signInText: typeof en.signInText = {
  label: "Entre ou crie uma conta",
  legend: "O que você jogou aqui como visitante vai junto",
  modes: { up: "Primeira vez", in: "Já tenho conta" },
  taken: "Esse e-mail já tem uma conta. Entre nela aqui.",
  create: "Criar conta",
  signIn: "Entrar",
  passkey: "Usar chave de acesso",
  forgotten: "Esqueceu a senha?",
  address: "E-mail da sua conta",
  sendReset: "Enviar link de redefinição",
  resetSent:
    "Se esse e-mail tiver uma conta, o site enviará um link para ele e continuará tentando por uma hora. Se não chegar, peça um ao responsável pelo site.",
  noMail: "Este site não envia e-mails. Peça um link de redefinição ao responsável.",
};

export const resetText: typeof en.resetText = {
  submit: "Definir senha",
  about:
    "Isso desconecta todos os aparelhos e remove todas as chaves de acesso, para o caso de outra pessoa ter entrado na sua conta.",
  done: "Sua senha foi alterada. Todos os aparelhos foram desconectados e todas as chaves de acesso, removidas. <account>Entre</account> com a nova senha.",
};

export const newAddressText: typeof en.newAddressText = {
  about: "O e-mail que recebeu este link passará a ser o que você usa para entrar.",
  submit: "Usar este e-mail",
  done: "Seu e-mail agora é <email></email>. Vá para a <account>sua conta</account>.",
};

export const profileText: typeof en.profileText = {
  signedInAs: "Você entrou como <name></name>",
  address: (email, isConfirmed) => `${email} ${isConfirmed ? "(confirmado)" : "(ainda não confirmado)"}`,
  confirmAgain: "Reenviar a confirmação",
  confirmationSent: "O site enviará um link para o seu e-mail e continuará tentando por uma hora.",
  otherAddress: "Usar outro e-mail",
  changeAddress: "Alterar e-mail",
  addressChanged: "E-mail alterado. De agora em diante, entre com o novo.",
  addressAwaited: (email) =>
    `O site enviará um link para ${email}. Seu e-mail muda quando você usar o link, em até uma hora.`,
  rename: "Alterar nome",
  renamed: "Nome alterado.",
  renamedButHidden: "Nome alterado. Por conter @, ele não será mostrado a outros jogadores.",
  changePassword: "Alterar senha",
  passwordChanged: "Senha alterada. Seus outros aparelhos foram desconectados.",
  passwordChangedNotPasskeys:
    "Senha alterada. Seus outros aparelhos foram desconectados. As chaves de acesso continuam valendo: remova as que não forem suas.",
};

const sentences = (...all: (string | false)[]): string => all.filter(Boolean).join(" ");

const setAsideLost = (games: number): string | false =>
  games > 0 &&
  plural(games, {
    one: "As jogadas não enviadas de # jogo, guardadas para outro jogador que estava conectado aqui, serão perdidas.",
    other:
      "As jogadas não enviadas de # jogos, guardadas para outro jogador que estava conectado aqui, serão perdidas.",
  });

export const signOutText: typeof en.signOutText = {
  signOut: "Sair",
  warning: ({ own, setAside }) => ({
    title: "Há jogadas não salvas",
    about: sentences(
      "Sair da conta apaga os jogos deste aparelho.",
      own > 0 &&
        plural(own, {
          one: "As últimas jogadas de # jogo não chegaram ao servidor e serão perdidas.",
          other: "As últimas jogadas de # jogos não chegaram ao servidor e serão perdidas.",
        }),
      setAsideLost(setAside),
    ),
    cancel: "Ficar na conta",
    confirm: "Sair mesmo assim",
  }),
};

export const deviceText: typeof en.deviceText = {
  title: "Seus aparelhos",
  name: (browser, system) => `${browser || "Um navegador"}${system ? ` no ${system}` : ""}`,
  thisOne: "Este aparelho",
  lastSeen: (time) => `Último acesso: ${formatDay(time)}`,
  removal: { verb: "Revogar", label: (name) => `Revogar ${name}` },
};

export const passkeyText: typeof en.passkeyText = {
  title: "Chaves de acesso",
  name: (number) => `Chave de acesso ${number}`,
  added: (time) => `Adicionada em ${formatDay(time)}`,
  removal: { verb: "Remover", label: (name) => `Remover ${name}` },
  add: "Adicionar chave de acesso",
  needSecurePage: "As chaves de acesso exigem que o site seja aberto pelo nome, com HTTPS, ou como localhost.",
};

export const linkText: typeof en.linkText = {
  title: "Continuar em outro aparelho",
  qrCode: "Código QR que abre o link",
  howTo: (host) =>
    `Escaneie isto, ou abra <b>${host}/link</b> nele e digite o código. Vale uma única vez, por dez minutos.`,
  about: "Um código curto leva estes mesmos jogos para outro aparelho.",
  joined: (device) => `${device} foi vinculado e agora compartilha seus jogos.`,
  expired: "Esse código expirou.",
  show: "Mostrar um código",
  another: "Gerar outro código",
  playFirst: "Depois da sua primeira jogada aqui, um código curto leva seus jogos para outro aparelho.",
  haveCode: "Tenho um código",
  code: "Código",
  aboutJoining:
    "Os dois aparelhos vão compartilhar os mesmos jogos, inclusive os que você jogou aqui como visitante. Só use um código de um aparelho seu.",
  join: "Vincular e continuar aqui",
};

export const dataText: typeof en.dataText = {
  title: "Seus dados",
  download: "Baixar tudo em JSON",
  clearDevice: "Limpar este aparelho",
  deleteGames: "Excluir meus jogos",
  deleteAccount: "Excluir minha conta",
  backups: (days) =>
    days === null
      ? "O site não faz backups por conta própria. Os que o responsável fizer conterão seus dados enquanto forem mantidos."
      : plural(days, {
          one: "Depois que você exclui seus dados, os backups diários do site ainda guardam uma cópia por cerca de # dia.",
          other:
            "Depois que você exclui seus dados, os backups diários do site ainda guardam uma cópia por cerca de # dias.",
        }),
  nothingHeld: "Este aparelho não guarda nada sobre você.",
  setAside: (games) =>
    plural(games, {
      one: "Este aparelho guarda as jogadas não enviadas de # jogo para um jogador que estava conectado aqui, até ele voltar.",
      other:
        "Este aparelho guarda as jogadas não enviadas de # jogos para um jogador que estava conectado aqui, até ele voltar.",
    }),
  deleting: (setAside) => ({
    title: "Excluir para sempre?",
    about: sentences(
      "Todos os jogos, resultados, séries e ratings serão apagados: do servidor, deste aparelho e dos seus outros aparelhos, na próxima vez que se conectarem.",
      "Você sairá dos seus clubes, e os desafios que enviou serão retirados.",
      setAsideLost(setAside),
      "Isso não pode ser desfeito.",
    ),
    confirm: "Excluir tudo",
  }),
  clearing: (owner, setAside) => ({
    title: "Limpar este aparelho?",
    about: sentences(
      "Todos os jogos deste aparelho serão apagados, enviados ou não.",
      owner !== null && "O que já foi enviado fica no servidor.",
      owner?.isGuest === true && "Um visitante só tem acesso a isso por outro aparelho vinculado.",
      setAsideLost(setAside),
      "Isso não pode ser desfeito.",
    ),
    confirm: "Limpar tudo",
  }),
};
