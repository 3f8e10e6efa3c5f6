import { PAR } from "../../engine/position";
import { HOLES } from "../../engine/round";
import type * as en from "../en";
import { RULE_NAMES, ruleSummary } from "./cards";

export const quickRulesText: typeof en.quickRulesText = {
  title: "Golf Solitaire em um minuto",
  clear: "Esvazie as colunas",
  aboutClearing:
    "Toque em uma coluna para levar a carta livre dela ao descarte. A carta deve estar um valor acima ou abaixo da do descarte, em qualquer naipe. Se nada encaixar, compre do monte. Você passa pelo monte uma única vez.",
  kings: "Cuidado com os Reis",
  ruleSet: (rules) => `<b>${RULE_NAMES[rules]}.</b> ${ruleSummary(rules)}`,
  score: "Faça poucos pontos",
  aboutScore: `Cada carta que sobra nas colunas vale um ponto, e o par é ${PAR}. Se você tirar todas, cada carta que sobra no monte vale menos um. Toda mão que damos a você tem solução comprovada.`,
  more: "Leia <guide>o guia completo</guide>, com estratégia, um exemplo prático e um tutorial. Pressione <kbd>?</kbd> para ver as teclas.",
};

export const guideText: typeof en.guideText = {
  title: "Como jogar Golf Solitaire",
  lead: "Jogue cartas um valor acima ou abaixo até as colunas acabarem. Dá para aprender em um minuto.",
  onThisPage: "Nesta página",
  contents: {
    walkthrough: "Tutorial",
    "rule-sets": "Regras",
    strategy: "Estratégia",
    example: "Exemplo",
    buttons: "Botões",
    questions: "Perguntas",
  },
  walkthrough: "Assista a um jogo inteiro",
  goal: "Objetivo e preparação",
  aboutSetUp:
    "Um baralho é distribuído em sete <b>colunas</b> de cinco cartas, todas viradas para cima. Mais uma carta inicia o <b>descarte</b>, e as dezesseis últimas, viradas para baixo, formam o <b>monte</b>. Você vence se levar todas as 35 cartas das colunas ao descarte.",
  aboutMoves:
    "Só a carta livre de uma coluna, a que não tem nada por cima, pode ser movida. Ela encaixa quando está um valor acima ou abaixo da carta do topo do descarte: um 6 ou um 8 sobre um 7. Cartas jogadas uma após a outra formam uma <b>sequência</b>. Você pode comprar do monte quando quiser, e precisa comprar quando nada encaixa. O jogo está perdido quando o monte acaba e nada encaixa.",
  ruleSets: "As três regras",
  characters: {
    strict: "O jogo clássico, e o mais difícil: todo Rei encerra a sequência.",
    queens: "O Rei inverte a sequência em vez de encerrá-la.",
    wrap: "Os valores formam um círculo. As sequências são longas, e a maioria das mãos tem solução.",
  },
  everyRank: "O que encaixa em cada valor",
  waste: "Descarte",
  scoring: "Pontuação",
  aboutScoring: `Como no golfe, quanto menos, melhor. Sua pontuação é o número de cartas que sobram nas colunas. Se você as esvaziar, é o número de cartas que sobram no monte, negativo: vencer com quatro de sobra dá −4. O par é ${PAR} para uma mão e ${PAR * HOLES} para <round>nove</round>. No fim, você também vê a <b>melhor pontuação possível</b>, que só o jogo perfeito alcança.`,
  strategy: "Estratégia",
  example: "Experimente: qual 8?",
  buttons: "Os botões",
  keys: "O teclado",
  progress: "Onde seu progresso fica guardado",
  aboutSaving:
    "Cada jogada é guardada na hora neste navegador e enviada ao servidor logo depois, com um cookie de visitante que dispensa cadastro. O aviso no alto da mesa diz até onde ela chegou. Sem conexão, você pode continuar jogando, e tudo é enviado quando ela voltar.",
  aboutDevices:
    "Para continuar em outro lugar, abra <account>Conta</account> e vincule o outro aparelho com um código ou crie uma conta. Lá você também pode baixar ou excluir todos os seus dados.",
  questions: "Perguntas frequentes",
  onward: "Veja <research>quantas mãos aleatórias têm solução</research> ou <table>comece a jogar</table>.",
};

export const STRATEGY: typeof en.STRATEGY = [
  {
    heading: "Confira as sete cartas",
    paragraph: "Cada jogada libera uma nova carta e muda o descarte. Olhe a fileira toda de novo antes de comprar.",
  },
  {
    heading: "Olhe para os dois lados",
    paragraph:
      "No 7 encaixam tanto o 6 quanto o 8, e uma sequência pode mudar de sentido. 7, 8, 7, 6, 5 tira duas cartas a mais que 7, 6, 5.",
  },
  {
    heading: "Compare o que cartas iguais liberam",
    paragraph:
      "Dois oitos são iguais no descarte, mas não nas colunas. Pegue o que libera uma carta que mantenha a sequência.",
  },
  {
    heading: "Pense antes de jogar um Rei",
    paragraph:
      "Na regra Rígida, o Rei encerra a sequência, então jogue-o por último. Ele também precisa de uma Dama: conte as que restam antes de gastar uma sobre um Valete.",
  },
  {
    heading: "Poupe o monte",
    paragraph:
      "São dezesseis compras para tirar 35 cartas, e cada uma poupada baixa sua pontuação. Só deixe passar uma carta que encaixa se for precisar dela depois como ponte.",
  },
  {
    heading: "Ataque as colunas difíceis",
    paragraph:
      "Comece cedo pelas colunas altas e pelas que têm Reis, Ases ou pares. Sete colunas baixas dão sete opções; duas altas dão duas.",
  },
  {
    heading: "Dê a volta no círculo",
    paragraph:
      "Na regra Circular, Dama, Rei, Ás, 2 é uma sequência só, em qualquer sentido. Assim, Reis e Ases são tão úteis quanto qualquer carta.",
  },
];

export const BUTTONS: typeof en.BUTTONS = [
  {
    heading: "Desfazer e Refazer",
    paragraph:
      "Desfazer volta sua última jogada, compra ou reinício, quantas vezes você quiser, e Refazer repete o lance. Devolver uma carta à coluna não custa nada. Desfazer uma compra marca o jogo como “com ajuda”, porque você já viu a carta.",
  },
  {
    heading: "Dica",
    paragraph:
      "Aponta a próxima jogada de um caminho vencedor. Ela conhece a ordem do monte, por isso nunca erra. Se não der mais para vencer, ela avisa e oferece voltar à última posição em que dava. Qualquer dica marca o jogo como “com ajuda”.",
  },
  {
    heading: "Caddie",
    paragraph:
      "Uma dica sem espiar. O caddie só vê o que você vê e mostra a sequência que jogaria: busca a menor pontuação em uma rodada ou na mão do dia e, nos outros casos, a maior chance de vencer. Ele pode perder por azar no monte, assim como você.",
  },
  {
    heading: "Reiniciar",
    paragraph:
      "Recoloca as mesmas 52 cartas como foram distribuídas. Depois de uma compra, isso também conta como ajuda.",
  },
  {
    heading: "Novo jogo",
    paragraph:
      "Distribui uma nova mão com solução, na regra e na dificuldade que você escolher, ou qualquer mão pelo número. O jogo que você deixa fica em Meus jogos.",
  },
];

export const QUESTIONS: typeof en.QUESTIONS = [
  {
    heading: "Posso pôr um Ás sobre um Rei?",
    paragraph:
      "Só na regra Circular, em que o Rei também vai sobre o Ás. Na Dama no Rei, o Rei só aceita uma Dama, e na Rígida não aceita nada.",
  },
  { heading: "Posso passar pelo monte uma segunda vez?", paragraph: "Não. É uma passada só, em todas as regras." },
  {
    heading: "Posso mover cartas entre as colunas?",
    paragraph: "Não. A carta de uma coluna vai para o descarte ou fica onde está, e uma coluna vazia continua vazia.",
  },
  {
    heading: "Preciso usar o monte todo?",
    paragraph:
      "Não. Você vence assim que as colunas se esvaziam, e cada carta que sobra no monte tira um ponto da sua pontuação.",
  },
  { heading: "Naipes ou cores fazem diferença?", paragraph: "Nunca. Só os valores importam." },
  {
    heading: "Qual é a diferença para a Paciência Klondike?",
    paragraph:
      "A Klondike tem cartas ocultas, pilhas montadas em cores alternadas e quatro fundações. O Golf mostra todas as cartas das colunas, não monta pilhas nelas e leva tudo a uma pilha só, subindo ou descendo.",
  },
  { heading: "Quanto tempo dura um jogo?", paragraph: "Alguns minutos. Nenhum jogo precisa de mais de 51 jogadas." },
  {
    heading: "Toda mão tem solução?",
    paragraph:
      "Toda mão que vem do Novo jogo ou da mão do dia tem: o solucionador encontrou um jeito de vencê-la. Uma mão pedida pelo número é embaralhada normalmente e pode não ter; nesse caso, a mesa avisa.",
  },
];
