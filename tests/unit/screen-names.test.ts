import { expect, test } from "vitest";
import { JAPANESE, STEMS, WORDS } from "@/lib/server/features/players/obscene-words";
import { isObscene } from "@/lib/server/features/players/screen-names";

const list = (text: string) => text.trim().split(/\s*[,\n]\s*/);

test("real names and places pass", () => {
  const real = list(`
    Scunthorpe United, Penistone, Sussex, Essex Girls, Middlesex, Cockermouth, Clitheroe, Lightwater, Shitterton, Twatt
    Bitche, Cuntis, Montenegro, Niger, Nigeria, Río Negro, Titicaca, Phuket, Fukuoka, Assam, Assisi, Arsenal, Pissouri
    Dick Van Dyke, Emily Dickinson, Hancock, Cockburn, De Cock, Fanny Price, Alan Cumming, John Lee Hooker, Tyson Gay
    Fagan, Slutsky, Assange, Cassandra, Hassan, Nazir, Titus, Analía, Kike García, Concha Buika, Semen Petrenko
    Yamashita, Matsushita, Kinoshita, Fukuda, Takeshi Tanaka, Harshit, Kshitij, Dikshit, Shittu, Wankhede, Pornchai
    Nguyễn Bích, Đặng Phúc, Fu Wei, Chris Hitchens, Marc Untermeyer, Julius Fučík, Aßmann, Fickert, Putin, Caputo, Pinto
    Porras, Huré, Buceta, Fuk Li, Connor, McAssey, DeShita, J. S. Bach, A. S. Smith, O’Connor, Zoë, Therapist, Class of 99
    Player 455, Room 4455, Bass Club, Pat1985, 山田太郎, さくら, パチンコ好き, マンコ・カパック, Дмитрий, محمد, 🂡
    Anna Joder, Joder, Porra, Luis Porra, Sam Ficken, Zoe\u0308, Nguye\u0302\u0303n, हिन्दी, ふくだ, ぜっくす
    Joachim Cuntz, Toujours en retard, サセックス大学, エセックス, ユニセックス, ゆきちがい`);
  expect(real.filter(isObscene)).toEqual([]);
});

test("obscenity is caught through case, accents, digits, spacing and look-alikes", () => {
  const rude = list(`
    FUCK you, xXfuckerXx, fuuuuck, f u c k, f.u.c.k off, ｆｕｃｋ, fu\u200bck, fück, sh1t, $hit happens, Big_Ass, BigAss
    shit99, a$$hole, b1tch, bіtch, Scunthorpe cunt, n1gger, asssss, Hijo de puta, cabrón, Scheiße, enculé, セックス, ｾｯｸｽ
    f\u0336u\u0336c\u0336k\u0336, f\u0307uck, sh\u0331i\u0323t, c\u20ddunt, s\u0489hit, f\u0338 u\u0338 c\u0338 k\u0338, セ\u0336ック\u0336ス
    retard, サセックスでセックス`);
  expect(rude.filter((name) => !isObscene(name))).toEqual([]);
});

test("every listed word is written so that it can match", () => {
  expect([...STEMS, ...WORDS, ...JAPANESE].filter((word) => !isObscene(word))).toEqual([]);
});
