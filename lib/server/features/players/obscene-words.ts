// In the site's six languages, without accents. A word that is also somebody's name or home is left out, such as Dick,
// Cock, Dyke, Kike, Negro, Concha, Porn, Joder, Porra and Ficken: players' reports catch those when they are meant badly.

const words = (list: string): string[] => list.trim().split(/\s+/);

/** Refused even inside a longer word. */
export const STEMS = words(`
  fuck cunt nigger asshole arsehole dickhead cocksuck bigcock bigdick suckmy shithead shitface bullshit dipshit
  horseshit eatshit sonofabitch blowjob handjob rimjob cumshot buttplug gangbang masturbat pornhub pornstar analsex
  pedophil paedophil heilhitler siegheil
  hijodeputa hijueputa gilipolla chingatumadre putamadre chupapolla conchatumadre
  arschloch hurensohn wichser schwuchtel missgeburt arschfick kinderfick scheisse
  encule filsdepute niquetamere connasse
  filhodaputa caralho boceta punheta
`);

/** Refused only as a word of their own: Yamashita, Penistone, Assange and Slutsky hold them. */
export const WORDS = words(`
  shit shits shitty shite ass asses arse dumbass jackass bitch bitches bastard bastards bollocks twat twats wanker
  wankers wanking slut sluts whore whores pussy penis vagina dildo tits titties jizz porno rapist nigga niggas
  faggot faggots fag fags tranny retard retards wetback raghead hitler kkk fck fuq fvck phuck
  puta putas puto mierda cabron pendejo pendeja maricon follar
  fotze schlampe arsch kanake
  merde pute putain salope connard bougnoule
  merda foder fodase viado cuzao arrombado
`);

/** Japanese has no spaces between words. Katakana is read as hiragana. */
export const JAPANESE = words(`
  おまんこ ちんぽ おちんちん せっくす ふぇらちお きちがい くそやろう 糞野郎 死ね 殺すぞ 強姦 肉便器
`);

/** Honest words and phrases that hold a listed one. */
export const INNOCENT = [...words("scunthorpe cuntis cuntz snigger"), "en retard"];

/** Essex, Sussex, Middlesex, Wessex, "unisex", and three words for a misunderstanding. */
export const INNOCENT_JAPANESE = words(`
  えせっくす させっくす みどるせっくす うぇせっくす ゆにせっくす ゆきちがい ききちがい はきちがい
`);
