import { DECK_SIZE, formatCard } from "../../engine/card";
import { RULE_SETS } from "../../engine/rules";
import type * as en from "../en";
import { plural } from "./format";

export const OWN_FAILURES: typeof en.OWN_FAILURES = {
  "solver-not-loaded": "No se pudo cargar el solucionador. Revisa tu conexión o recarga la página.",
  "cookies-blocked":
    "Este navegador bloquea la cookie del sitio, así que no se puede guardar nada ni iniciar sesión. Permite las cookies de este sitio y recarga la página.",
  "passkey-unknown":
    "Esa llave de acceso ya no pertenece a ninguna cuenta de este sitio. Inicia sesión con tu contraseña y añade otra.",
  "passkey-not-added":
    "No se añadió la llave de acceso. Puede que se haya cancelado o que este dispositivo ya tenga una.",
  "passkey-not-accepted": "No se aceptó la llave de acceso. Reinténtalo o inicia sesión con tu contraseña.",
  "link-bad-rules": `Las reglas de este enlace deben ser unas de estas: ${RULE_SETS.join(", ")}.`,
  "link-bad-date": "La fecha de este enlace no es válida. Debe tener la forma 2027-01-31.",
  "link-cut-round": "Este enlace está cortado: no contiene las nueve manos de su ronda. Pídelo de nuevo.",
  "link-bad-number": "No hay ninguna mano con este número.",
  "link-without-deal": "Este enlace no indica qué mano jugar.",
  "no-webassembly":
    "Las pistas, los análisis y el solucionador necesitan WebAssembly, que este navegador no tiene o ha desactivado. Actualízalo o sal de su modo de aislamiento o de seguridad reforzada. Aun así, puedes jugar.",
  "game-not-found": "Esta partida no está en este dispositivo, ni entre las tuyas en el servidor.",
  "daily-not-begun": "Esta fecha aún no ha empezado en ningún lugar.",
  "daily-too-old": "Esta fecha es de hace más de un año y su mano nunca se repartió.",
};

const UNKNOWN_HOST =
  "El sitio no reconoce como suya la dirección que abriste, así que aquí no puede guardar ni iniciar sesión. Ábrelo en su dirección habitual. Si el sitio es tuyo, pon esta dirección en GOLF_URL.";
const SPENT_LINK = "Este enlace está incompleto, ya se usó, fue reemplazado o tiene más de una hora. Pide uno nuevo.";
const WRONG_PASSWORD = "Esa no es tu contraseña actual.";
const OBSCENE_NAME =
  "Ese nombre parece obsceno u ofensivo, y otros jugadores lo verían. Elige otro. Si es tu nombre real, lo sentimos: prueba a escribirlo de otra forma.";
const TAKEN_ADDRESS = "Ese correo ya tiene una cuenta.";

export const SERVER_FAILURES: typeof en.SERVER_FAILURES = {
  bad_code: "Ese código es incorrecto, ya se usó o tiene más de diez minutos. Crea uno nuevo en el otro dispositivo.",
  already_signed_in: "Este dispositivo tiene abierta la sesión de otra cuenta. Ciérrala primero.",
  bad_token: SPENT_LINK,
  wrong_password: WRONG_PASSWORD,
  obscene_name: OBSCENE_NAME,
  OBSCENE_NAME,
  name_not_shown: "Ese nombre ya no se muestra aquí, así que no hay nada que denunciar.",
  email_taken: TAKEN_ADDRESS,
  not_an_account: "Un invitado no tiene correo. Crea primero una cuenta.",
  match_full: "Este duelo está completo.",
  match_started: "Ese duelo ya empezó, así que nadie puede unirse ni ser expulsado.",
  too_few_players: "Un duelo necesita dos jugadores. Invita a un amigo o añade un bot.",
  not_host: "Solo el anfitrión del duelo puede hacer eso.",
  club_full: "Este club está completo. Podrás unirte cuando alguien salga.",
  too_many_clubs: "Ya estás en el máximo de clubes por jugador. Sal de uno primero.",
  not_owner: "Solo el dueño del club puede hacer eso, y el club se ha cedido a otra persona.",
  challenge_full: "Este reto ya lo han aceptado tantas personas como admite.",
  not_finished: "Esta partida aún no ha terminado.",
  deal_differs:
    "Estas son las cartas de una mano del día que sigue abierta. Con otras reglas, arruinarían la clasificación de un amigo.",
  busy: "El solucionador está ocupado. Reinténtalo en un momento.",
  INVALID_EMAIL_OR_PASSWORD: "Ese correo y esa contraseña no corresponden a ninguna cuenta.",
  INVALID_EMAIL: "Esa dirección de correo no está completa. Debe tener la forma nombre@example.com.",
  INVALID_ORIGIN: UNKNOWN_HOST,
  EMAIL_ALREADY_VERIFIED: "Ese correo ya está confirmado.",
  EMAIL_MISMATCH: "El correo de la cuenta ha cambiado. Recarga la página.",
  PASSKEY_NOT_FOUND: "Esa llave de acceso ya se eliminó.",
  INVALID_PASSWORD: WRONG_PASSWORD,
  INVALID_NAME: "Ese nombre no se puede usar. Debe tener algo más que espacios y caber en una línea corta.",
  INVALID_TOKEN: SPENT_LINK,
  PASSWORD_TOO_SHORT: "Esa contraseña es demasiado corta.",
  PASSWORD_TOO_LONG: "Esa contraseña es demasiado larga.",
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
  unreachable: "No se puede conectar con el sitio. Revisa tu conexión y reinténtalo.",
  unknownHost: UNKNOWN_HOST,
  signedOut: "Se cerró la sesión en este dispositivo. Vuelve a iniciarla en la página Cuenta.",
  tooMany: (seconds) =>
    seconds === undefined
      ? "Demasiados intentos. Espera un poco y vuelve a probar."
      : plural(seconds, {
          one: "Demasiados intentos. Vuelve a probar en # segundo.",
          other: "Demasiados intentos. Vuelve a probar en # segundos.",
        }),
  notAccepted: "El sitio no lo aceptó. Revisa lo que escribiste y reinténtalo.",
  unavailable: "El sitio no puede responder ahora. Reinténtalo en un momento.",
  unknown: "Algo salió mal. Reinténtalo o recarga la página.",
  brokenLayout(problem) {
    const start = "Este enlace no contiene una mano completa:";
    if (problem.code === "not-a-card") return `${start} «${problem.text}» no es una carta.`;
    if (problem.code === "repeated") return `${start} ${formatCard(problem.card)} aparece dos veces.`;
    return `${start} debe tener ${DECK_SIZE} cartas, no ${problem.count}; falta ${formatCard(problem.card)}.`;
  },
};
