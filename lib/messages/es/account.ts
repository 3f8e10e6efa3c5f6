import type * as en from "../en";
import { formatDay, plural } from "./format";

export const accountText: typeof en.accountText = {
  unreachable: "No se puede conectar con el sitio. Aun así, puedes jugar en la mesa.",
  noAccount: "No necesitas una cuenta para jugar. Esto es lo que ganas con una.",
  signedOut:
    "Se cerró la sesión en este dispositivo. Vuelve a iniciarla y se guardarán las jugadas que falten por enviar.",
  guestSignedOut:
    "Se cerró la sesión en este dispositivo y sus partidas no se están guardando. Crea una cuenta o inicia sesión y las conservarás. Su racha diaria y sus medallas no, salvo que lo vincules con un código de un dispositivo que siga con la sesión iniciada.",
  signedOutNotice:
    "Se cerró la sesión en este dispositivo. <account>Inicia sesión para seguir guardando</account> y ver todas tus partidas.",
  admin: "Abrir la página de administración",
  newGuest: "Seguir como nuevo invitado",
  aboutNewGuest:
    "¿No tienes cuenta ni otro dispositivo que te dé un código? Las partidas de este dispositivo pueden guardarse de nuevo. Una mano del día ya enviada mantiene su puesto en la clasificación, y la conservas como una partida normal.",
  aboutOtherPerson:
    "¿La cuenta es de otra persona? Lo jugado aquí desde que se cerró su sesión pasa a ser tuyo. La cuenta se queda con sus propias partidas.",
  badConfirmation: "Ese enlace de confirmación es incorrecto o tiene más de una hora. Inicia sesión para pedir otro.",
};

export const benefitText: typeof en.benefitText = {
  label: "Ventajas de una cuenta",
  kept: { title: "Guarda tu historial", about: "Borrar los datos del navegador no borra tus partidas ni rachas." },
  anywhere: { title: "Juega donde sea", about: "Inicia sesión en cualquier dispositivo y sigue tu partida." },
  named: { title: "Date a conocer", about: "Tu nombre en la clasificación y en las tarjetas." },
};

export const fieldText: typeof en.fieldText = {
  name: "Nombre, visible para otros jugadores",
  email: "Correo",
  newEmail: "Nuevo correo",
  password: "Contraseña",
  yourPassword: "Tu contraseña",
  currentPassword: "Contraseña actual",
  firstPassword: (least) => `Contraseña (mínimo ${least} caracteres)`,
  newPassword: (least) => `Nueva contraseña (mínimo ${least} caracteres)`,
};

export const signInText: typeof en.signInText = {
  label: "Inicia sesión o crea una cuenta",
  legend: "Conservas las partidas jugadas aquí como invitado",
  modes: { up: "Primera vez", in: "Ya tengo cuenta" },
  taken: "Ese correo ya tiene una cuenta. Inicia sesión aquí.",
  create: "Crear cuenta",
  signIn: "Iniciar sesión",
  passkey: "Usar llave de acceso",
  forgotten: "¿Olvidaste tu contraseña?",
  address: "Correo de tu cuenta",
  sendReset: "Enviar enlace de recuperación",
  resetSent:
    "Si ese correo tiene una cuenta, el sitio le enviará un enlace, y lo seguirá intentando durante una hora. Si no llega, pídeselo al responsable del sitio.",
  noMail: "Este sitio no envía correos. Pide un enlace de recuperación a su responsable.",
};

export const resetText: typeof en.resetText = {
  submit: "Guardar contraseña",
  about:
    "Esto cierra la sesión en todos los dispositivos y elimina todas las llaves de acceso, por si alguien más ha entrado en tu cuenta.",
  done: "Contraseña cambiada. Se cerró la sesión en todos los dispositivos y se eliminaron todas las llaves de acceso. <account>Inicia sesión</account> con la nueva contraseña.",
};

export const newAddressText: typeof en.newAddressText = {
  about: "El correo al que se envió este enlace pasará a ser el que uses para iniciar sesión.",
  submit: "Usar este correo",
  done: "Ahora tu correo es <email></email>. Ve a <account>tu cuenta</account>.",
};

export const profileText: typeof en.profileText = {
  signedInAs: "Sesión iniciada como <name></name>",
  address: (email, isConfirmed) => `${email} ${isConfirmed ? "(confirmado)" : "(aún sin confirmar)"}`,
  confirmAgain: "Reenviar la confirmación",
  confirmationSent: "El sitio te enviará un enlace por correo, y lo seguirá intentando durante una hora.",
  otherAddress: "Usar otro correo",
  changeAddress: "Cambiar correo",
  addressChanged: "Correo cambiado. A partir de ahora, inicia sesión con el nuevo.",
  addressAwaited: (email) =>
    `El sitio enviará un enlace a ${email}. Tu correo cambiará cuando lo uses, en el plazo de una hora.`,
  rename: "Cambiar nombre",
  renamed: "Nombre cambiado.",
  renamedButHidden: "Nombre cambiado. Como contiene una @, no se mostrará a otros jugadores.",
  changePassword: "Cambiar contraseña",
  passwordChanged: "Contraseña cambiada. Se cerró la sesión en tus otros dispositivos.",
  passwordChangedNotPasskeys:
    "Contraseña cambiada. Se cerró la sesión en tus otros dispositivos. Las llaves de acceso siguen funcionando: elimina las que no sean tuyas.",
};

const sentences = (...all: (string | false)[]): string => all.filter(Boolean).join(" ");

const setAsideLost = (games: number): string | false =>
  games > 0 &&
  plural(games, {
    one: "Se perderán las jugadas sin enviar de # partida, guardadas para otro jugador que inició sesión aquí.",
    other: "Se perderán las jugadas sin enviar de # partidas, guardadas para otro jugador que inició sesión aquí.",
  });

export const signOutText: typeof en.signOutText = {
  signOut: "Cerrar sesión",
  warning: ({ own, setAside }) => ({
    title: "Hay jugadas sin guardar",
    about: sentences(
      "Al cerrar sesión se borran las partidas de este dispositivo.",
      own > 0 &&
        plural(own, {
          one: "Las últimas jugadas de # partida no han llegado al servidor y se perderán.",
          other: "Las últimas jugadas de # partidas no han llegado al servidor y se perderán.",
        }),
      setAsideLost(setAside),
    ),
    cancel: "Mantener la sesión",
    confirm: "Cerrarla igualmente",
  }),
};

export const deviceText: typeof en.deviceText = {
  title: "Tus dispositivos",
  name: (browser, system) => `${browser || "Un navegador"}${system ? ` en ${system}` : ""}`,
  thisOne: "Este dispositivo",
  lastSeen: (time) => `Último uso: ${formatDay(time)}`,
  removal: { verb: "Revocar", label: (name) => `Revocar ${name}` },
};

export const passkeyText: typeof en.passkeyText = {
  title: "Llaves de acceso",
  name: (number) => `Llave de acceso ${number}`,
  added: (time) => `Añadida el ${formatDay(time)}`,
  removal: { verb: "Eliminar", label: (name) => `Eliminar ${name}` },
  add: "Añadir llave de acceso",
  needSecurePage: "Las llaves de acceso requieren abrir el sitio por su nombre con HTTPS, o como localhost.",
};

export const linkText: typeof en.linkText = {
  title: "Seguir en otro dispositivo",
  qrCode: "Código QR que abre el enlace",
  howTo: (host) =>
    `Escanea esto, o abre allí <b>${host}/link</b> y escribe el código. Sirve una sola vez, durante diez minutos.`,
  about: "Un código corto lleva estas mismas partidas a otro dispositivo.",
  joined: (device) => `${device} se ha vinculado y ya comparte tus partidas.`,
  expired: "Ese código ya no es válido.",
  show: "Mostrar un código",
  another: "Crear otro código",
  playFirst: "Cuando hayas hecho una jugada aquí, un código corto llevará tus partidas a otro dispositivo.",
  haveCode: "Tengo un código",
  code: "Código",
  aboutJoining:
    "Los dos dispositivos compartirán las mismas partidas, incluidas las que jugaste aquí como invitado. Usa solo un código de un dispositivo tuyo.",
  join: "Vincular y seguir aquí",
};

export const dataText: typeof en.dataText = {
  title: "Tus datos",
  download: "Descargar todo en JSON",
  clearDevice: "Vaciar este dispositivo",
  deleteGames: "Eliminar mis partidas",
  deleteAccount: "Eliminar mi cuenta",
  backups: (days) =>
    days === null
      ? "El sitio no hace copias de seguridad por sí solo. Las que haga su responsable contendrán tus datos mientras se conserven."
      : plural(days, {
          one: "Cuando eliminas tus datos, las copias de seguridad diarias del sitio los conservan alrededor de # día más.",
          other:
            "Cuando eliminas tus datos, las copias de seguridad diarias del sitio los conservan alrededor de # días más.",
        }),
  nothingHeld: "Este dispositivo no guarda nada sobre ti.",
  setAside: (games) =>
    plural(games, {
      one: "Este dispositivo guarda las jugadas sin enviar de # partida para un jugador que inició sesión aquí, hasta que vuelva.",
      other:
        "Este dispositivo guarda las jugadas sin enviar de # partidas para un jugador que inició sesión aquí, hasta que vuelva.",
    }),
  deleting: (setAside) => ({
    title: "¿Eliminar para siempre?",
    about: sentences(
      "Se eliminan todas las partidas, los resultados, las rachas y el rating: del servidor, de este dispositivo y de tus otros dispositivos cuando vuelvan a conectarse.",
      "Sales de tus clubes y se retiran los retos que enviaste.",
      setAsideLost(setAside),
      "Esto no se puede deshacer.",
    ),
    confirm: "Eliminar todo",
  }),
  clearing: (owner, setAside) => ({
    title: "¿Vaciar este dispositivo?",
    about: sentences(
      "Se borran todas las partidas de este dispositivo, enviadas o no.",
      owner !== null && "Lo ya enviado permanece en el servidor.",
      owner?.isGuest === true && "Un invitado solo puede acceder a ello desde otro dispositivo vinculado.",
      setAsideLost(setAside),
      "Esto no se puede deshacer.",
    ),
    confirm: "Vaciar todo",
  }),
};
