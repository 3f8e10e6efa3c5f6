import type * as en from "../en";

export const friendsText: typeof en.friendsText = {
  title: "Jogue com amigos",
  waysLabel: "Formas de jogar com amigos",
  ways: { "/clubs": "Clubes", "/challenges": "Desafios", "/match": "Ao vivo" },
};

export const nicknameText: typeof en.nicknameText = {
  label: "Seu apelido (opcional)",
  about:
    "Ele aparece para quem joga com você e para qualquer pessoa que jogue a mesma rodada. O ranking público não o mostra.",
  save: "Salvar apelido",
  saved: "Salvo.",
  removed: "Agora você não tem apelido.",
  hidden: "O administrador do site ocultou seu nome, por isso os outros não o veem.",
};

export const inviteText: typeof en.inviteText = {
  share: "Compartilhar link",
  link: "Link do convite",
  qrCode: "Código QR do link do convite",
};
