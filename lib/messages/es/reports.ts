import type * as en from "../en";

export const reportText: typeof en.reportText = {
  open: "Denunciar un nombre",
  about:
    "¿Hay un nombre obsceno, ofensivo o con datos privados de alguien? El administrador del sitio lo verá y podrá ocultarlo. Al jugador no se le dice quién lo denunció.",
  which: "Nombre que denuncias",
  choose: "Elige un nombre",
  send: "Enviar la denuncia",
  sent: "Gracias. El nombre queda pendiente de revisión, y seguirá aquí a menos que el administrador lo oculte.",
};
