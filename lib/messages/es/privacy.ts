import type * as en from "../en";
import { plural } from "./format";

export const privacyText: typeof en.privacyText = {
  title: "Privacidad",
  description: "Qué guarda este sitio sobre ti, por cuánto tiempo, quién lo ve y cómo descargarlo o eliminarlo.",
  lead: "Sin anuncios, sin rastreadores y sin cargar nada de otros sitios. Puedes jugar sin dar un nombre.",
  kept: {
    title: "Qué se guarda y por cuánto tiempo",
    points: [
      "<b>Tu juego.</b> Desde tu primera jugada eres un invitado, identificado por un número aleatorio. El sitio guarda tus partidas con sus jugadas y tiempos, tus resultados, tus respuestas y tu rating de acertijos, y los clubes, retos y duelos en que participas. Todo se conserva hasta que lo elimines. Un invitado sin partidas, rating de acertijos ni club se elimina tras una semana de ausencia.",
      "<b>Tus nombres.</b> Un apodo, si eliges uno. Con una cuenta, también su nombre, tu correo, un hash de tu contraseña y la mitad pública de cada llave de acceso. Se conservan hasta que los cambies o elimines.",
      "<b>Tus dispositivos.</b> De cada uno con la sesión iniciada, también como invitado: su dirección IP al iniciarla, el nombre de su navegador y su último uso. Eso se elimina cuando cierras su sesión, o un año después de su última visita.",
      "<b>Recuentos contra abusos.</b> Cuántas veces una dirección IP o un jugador ha hecho ciertas cosas, como probar una contraseña. Cada recuento se elimina en el plazo aproximado de un día.",
      "<b>Denuncias.</b> Si denuncias un nombre o denuncian el tuyo, eso se guarda hasta que un administrador lo atienda. Lo que un administrador haga respecto a ti queda registrado con el nombre que tenías entonces, hasta que elimines tus datos.",
      "<b>El registro del servidor.</b> La hora y la ruta de cada solicitud, que puede contener el número de una partida, un club, un reto o un duelo. No incluye direcciones IP, nombres ni correos. El responsable del sitio decide cuánto tiempo se conserva, y su proveedor de alojamiento puede llevar sus propios registros.",
    ],
  },
  mail: {
    title: "Correo",
    sent: "El sitio solo te escribe para confirmar un correo o restablecer una contraseña, mediante un servicio de correo que eligió su responsable. La copia del sitio se elimina tras el envío, o al cabo de una semana, más o menos, si no se puede enviar.",
    none: "Este sitio no envía correos. Tu dirección solo sirve para iniciar sesión.",
  },
  browser: {
    title: "En tu navegador",
    paragraphs: [
      "Las cookies mantienen tu sesión iniciada durante un año desde tu última visita y pueden guardar un ajuste. Ninguna te sigue a otros sitios. El navegador también guarda tus ajustes, tus últimas partidas y una copia del sitio, para que puedas jugar sin conexión.",
    ],
  },
  seen: {
    title: "Quién lo ve",
    points: [
      "<b>Cualquiera</b> ve las mejores puntuaciones de cada mano del día, con el nombre de la cuenta. Los invitados aparecen allí sin nombre.",
      "<b>Cualquiera con el enlace de una ronda</b> ve las tarjetas de quienes la han jugado, cada una con un apodo o, en su defecto, el nombre de una cuenta.",
      "<b>Cualquiera con el enlace de tu reto</b> ve ese mismo nombre y tu puntuación, y también tus jugadas una vez que lo ha jugado. Si aceptas el reto de alguien, solo esa persona ve tu nombre, tu resultado y tus jugadas.",
      "<b>Tus clubes</b> ven tu apodo, cuándo te uniste y cómo te fue en cada mano del día con las reglas del club. Cualquiera con la invitación de un club ve su nombre y cuántos miembros tiene, y puede unirse.",
      "<b>Los demás jugadores de un duelo</b> ven tu apodo, tu progreso y tus puntuaciones, y tus jugadas cuando termina un hoyo.",
      "<b>Los administradores del sitio</b> pueden buscar nombres y abrir cualquier partida, lo cual queda registrado. Ven las direcciones de correo de las cuentas, cuándo se unió cada jugador y gráficos de uso hechos a partir de las partidas, que no nombran a nadie.",
      "<b>El responsable del sitio</b> puede leer su base de datos y sus copias de seguridad. El sitio en sí no envía tus datos a nadie más, y ningún otro jugador ve tu correo ni tu dirección IP.",
    ],
  },
  removal: {
    title: "Cómo llevarte tus datos o eliminarlos",
    points: [
      "<b>Descárgalos</b> en la <account>página Cuenta</account>, también como invitado. El archivo omite las contraseñas, los secretos de inicio de sesión, los recuentos contra abusos y el registro de los administradores.",
      "<b>Elimínalos</b> en la misma página. Desaparecen al instante del servidor y de ese dispositivo, y de tus otros dispositivos cuando vuelvan a conectarse. Hazlo antes de borrar los datos del navegador: no hay forma de encontrar a un invitado que ha perdido su cookie.",
      "<b>Lo que queda tras eliminarlos</b> no te nombra: tus puntuaciones en las tarjetas de duelos que jugaron otros, los totales ganadores anteriores de un club, los clubes que aún tienen miembros, las denuncias que hiciste, líneas del registro de los administradores y un hash de tu número aleatorio con la fecha, que indica a tus otros dispositivos que te olviden. El número en sí puede seguir uno o dos días en la lista de tareas terminadas del servidor.",
      "<b>Para empezar de nuevo sin eliminar nada,</b> usa «Poner mis estadísticas a cero» en la <stats>página Estadísticas</stats>.",
    ],
  },
  backups: {
    title: "Copias de seguridad",
    daily: (days) =>
      `El sitio hace a diario una copia de seguridad de todo y conserva cada una alrededor de ${plural(days, { one: "# día", other: "# días" })}, o más si ha estado apagado. Lo que elimines sigue en ellas hasta entonces, y en las que haga su responsable, mientras las conserve.`,
    none: "El sitio no hace copias de seguridad por sí solo. Las que haga su responsable contendrán tus datos mientras se conserven.",
  },
};
