import type * as en from "../en";

export const friendsText: typeof en.friendsText = {
  title: "Juega con amigos",
  waysLabel: "Formas de jugar con amigos",
  ways: { "/clubs": "Clubes", "/challenges": "Retos", "/match": "Duelo en vivo" },
};

export const nicknameText: typeof en.nicknameText = {
  label: "Tu apodo (opcional)",
  about:
    "Lo ven quienes juegan contigo y cualquiera que juegue la misma ronda. No aparece en la clasificación pública.",
  save: "Guardar apodo",
  saved: "Guardado.",
  removed: "Ya no tienes apodo.",
  hidden: "El administrador del sitio ha ocultado tu nombre, así que los demás no lo ven.",
};

export const inviteText: typeof en.inviteText = {
  share: "Compartir enlace",
  link: "Enlace de invitación",
  qrCode: "Código QR del enlace de invitación",
};
