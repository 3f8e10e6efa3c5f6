import type * as en from "../en";
import { plural } from "./format";

export const privacyText: typeof en.privacyText = {
  title: "Privacidade",
  description: "O que este site guarda sobre você, por quanto tempo, quem vê e como baixar ou excluir.",
  lead: "Sem anúncios, sem rastreadores e sem carregar nada de outros sites. Você pode jogar sem dar um nome.",
  kept: {
    title: "O que é guardado, e por quanto tempo",
    points: [
      "<b>O que você joga.</b> Desde a primeira jogada, você é um visitante, identificado por um número aleatório. O site guarda seus jogos, com as jogadas e os tempos, seus resultados, suas respostas e seu rating de enigmas, e os clubes, desafios e partidas de que você participa. Tudo fica até você excluir. Um visitante sem jogo, rating de enigmas nem clube é removido após uma semana de ausência.",
      "<b>Seus nomes.</b> Um apelido, se você escolher um. Com uma conta, também o nome dela, seu e-mail, um hash da sua senha e a metade pública de cada chave de acesso. Eles ficam até você alterá-los ou excluí-los.",
      "<b>Seus aparelhos.</b> De cada um que está conectado, mesmo como visitante: o endereço IP de quando entrou, o nome do navegador e o último acesso. Isso é apagado quando você o desconecta, ou um ano após a última visita dele.",
      "<b>Contagens contra abuso.</b> Quantas vezes um endereço IP ou um jogador fez certas coisas, como tentar uma senha. Cada contagem é apagada dentro de cerca de um dia.",
      "<b>Denúncias.</b> Se você denunciar um nome, ou o seu for denunciado, isso fica guardado até um administrador tratar do caso. O que um administrador fizer a seu respeito é registrado com o nome que você tinha na época, até você excluir seus dados.",
      "<b>O registro do servidor.</b> A hora e o caminho de cada requisição, que pode conter o número de um jogo, clube, desafio ou partida. Ele não tem endereço IP, nome nem e-mail. O responsável pelo site decide por quanto tempo ele fica, e o serviço de hospedagem pode manter registros próprios.",
    ],
  },
  mail: {
    title: "E-mail",
    sent: "O site só escreve para você para confirmar um e-mail ou redefinir uma senha, por um serviço de e-mail que o responsável escolheu. A cópia do site é excluída após o envio, ou depois de cerca de uma semana, se não for possível enviar.",
    none: "Este site não envia e-mails. Seu e-mail só serve para você entrar.",
  },
  browser: {
    title: "No seu navegador",
    paragraphs: [
      "Os cookies mantêm sua sessão aberta por um ano desde a última visita e podem guardar um ajuste. Nenhum segue você em outros sites. O navegador também guarda seus ajustes, seus jogos mais recentes e uma cópia do site, para você poder jogar sem conexão.",
    ],
  },
  seen: {
    title: "Quem vê",
    points: [
      "<b>Qualquer pessoa</b> vê as melhores pontuações de cada mão do dia, com o nome da conta. Ali, os visitantes aparecem sem nome.",
      "<b>Qualquer pessoa com o link de uma rodada</b> vê os cartões de quem a jogou, cada um com um apelido ou, na falta dele, o nome de uma conta.",
      "<b>Qualquer pessoa com o link do seu desafio</b> vê esse mesmo nome e sua pontuação, e também suas jogadas, depois de jogá-lo. Se você aceitar o desafio de alguém, só essa pessoa vê seu nome, seu resultado e suas jogadas.",
      "<b>Seus clubes</b> veem seu apelido, quando você entrou e como se saiu em cada mão do dia na regra do clube. Qualquer pessoa com o convite de um clube vê o nome e o tamanho dele, e pode entrar.",
      "<b>Os outros jogadores de uma partida</b> veem seu apelido, seu progresso e suas pontuações, e suas jogadas quando um buraco termina.",
      "<b>Os administradores do site</b> podem pesquisar nomes e abrir qualquer jogo, o que fica registrado. Eles veem os endereços de e-mail das contas, quando cada jogador começou a usar o site e gráficos de uso feitos a partir dos jogos, sem o nome de ninguém.",
      "<b>O responsável pelo site</b> pode ler o banco de dados e os backups. O site em si não envia seus dados a mais ninguém, e nenhum outro jogador vê seu e-mail nem seu endereço IP.",
    ],
  },
  removal: {
    title: "Como levar ou excluir seus dados",
    points: [
      "<b>Baixe-os</b> na <account>página Conta</account>, mesmo como visitante. O arquivo não inclui senhas, segredos de acesso, contagens contra abuso nem o registro dos administradores.",
      "<b>Exclua-os</b> na mesma página. Eles somem na hora do servidor e daquele aparelho, e dos seus outros aparelhos na próxima vez que se conectarem. Faça isso antes de limpar o navegador: não há como encontrar de novo um visitante que perdeu o cookie.",
      "<b>O que fica após a exclusão</b> não traz seu nome: suas pontuações nos cartões de partidas que outros jogaram, os totais vencedores anteriores de um clube, os clubes que ainda têm membros, as denúncias que você fez, linhas do registro dos administradores e um hash do seu número aleatório com a data, que avisa seus outros aparelhos para esquecerem você. O número em si pode ficar um ou dois dias na lista de tarefas concluídas do servidor.",
      "<b>Para recomeçar sem excluir,</b> use “Zerar minhas estatísticas” na <stats>página Estatísticas</stats>.",
    ],
  },
  backups: {
    title: "Backups",
    daily: (days) =>
      `O site faz backup de tudo diariamente e guarda cada cópia por cerca de ${plural(days, { one: "# dia", other: "# dias" })}, ou mais, se tiver ficado desligado. O que você exclui continua nessas cópias até lá, e nas que o responsável fizer, enquanto ele as mantiver.`,
    none: "O site não faz backups por conta própria. Os que o responsável fizer conterão seus dados enquanto forem mantidos.",
  },
};
