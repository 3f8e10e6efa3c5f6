import type * as en from "../en";

export const aboutText: typeof en.aboutText = {
  title: "Sobre",
  description: "O que é este site de Golf Solitaire, como são feitas as mãos e as dicas, e para quem escrever.",
  lead: "Um jogo de cartas de cinco minutos, distribuído sem truques e explicado com honestidade.",
  game: {
    title: "O jogo",
    paragraphs: [
      "Esvazie sete colunas jogando cartas um valor acima ou abaixo da anterior. As que sobram são suas tacadas, então vence a menor pontuação, como no golfe. <guide>Aprenda em um minuto</guide> e depois tente a <daily>mão do dia</daily>.",
    ],
  },
  promises: {
    title: "Com o que você pode contar",
    points: [
      "<b>As mãos têm solução.</b> Um solucionador comprova cada uma antes de ela chegar a você. Uma mão que você escolhe pelo número ou abre por um link pode não ter solução.",
      "<b>Nada é manipulado.</b> A ordem das cartas é definida antes da sua primeira jogada e nunca muda enquanto você joga.",
      "<b>A ajuda diz o que sabe.</b> A dica viu o monte inteiro. O caddie e a análise das suas escolhas usam só o que você podia ver.",
      "<b>As pontuações são conferidas.</b> O site repete as jogadas de todo resultado que entra no ranking.",
      "<b>É grátis.</b> Não há anúncios nem rastreadores, e você não precisa de conta. <privacy>Veja o que é guardado sobre você</privacy>.",
    ],
  },
  making: {
    title: "Como é feito",
    paragraphs: [
      "O site usa o Golf Solitaire, um software livre sob a licença MIT que qualquer pessoa pode hospedar. Ele foi escrito por modelos de IA. Os números das mãos são os mesmos do PySolFC, e as <research>taxas de vitória</research> aparecem ao lado das que outros publicaram. <developers>Outros programas</developers> podem usar as mãos e o solucionador dele.",
    ],
  },
};

export const developersText: typeof en.developersText = {
  title: "Desenvolvedores",
  description:
    "A API aberta e o pacote do Golf Solitaire: mãos, a mão do dia, um solucionador exato e análises de jogos, com exemplos.",
  lead: "Use nossas mãos, o solucionador e as análises no seu próprio programa. Esta referência está em inglês.",
};

export const contactText: typeof en.contactText = {
  title: "Contato",
  given: "Para falar com o responsável por este site, use <address></address>.",
  none: "O responsável por este site não informou um endereço. Pergunte a quem indicou o site a você.",
};
