import { builtInWords, ENGLISH_LENGTHS, WORDLE_LENGTH } from '../../src/lexicon/built-in.js';
import { offensiveWords } from './blocklist.js';
import { FAMILIAR_SIZE, scowlWords, WIDE_SIZE } from './scowl.js';
import { writeList } from './sources.js';

const wordsOf = (text: string): string[] => text.trim().split(/\s+/);

/** Model-labelled: the blocked words whose usual sense is harmless, or no more than a plain name for a thing. */
const HARMLESS = wordsOf(`
  areola autoerotic barf bastinado beanbag bogan bong boob boobies boody boonies brothel bunghole busty chav
  clansman clansmen clanswoman clanswomen cockfight coitus commie crapper crappy dammit diddle dink dipstick
  dong eunuch fart farted farting farty fatah fecal flamer flange flatulence fornicate foursome fruitcake
  fubar gangsta geezer greaser guineas gype hadji haji hajji hamas hardcore homoerotic honkers hooters hork
  hoser hymen jebus jeez jesus jigger jiggy jihad kotex kumquat lactate libido licker limey limy lovemaking
  lowlife mafia mams meth molestation molester muncher nazi necro niggle niggled niggling nuke panty pecker
  pee peepshow penile piker pimp pimped playboy playgirl pom poo porn pubic pud pussycat quickie randy reefer
  rigger sadis satan scag scat scissoring scrotum septic shag skeet slopy sodom spitter spunky squinty stagg
  strappado stringer swallower swastika swinger tantra teste threesome topless triplex turnon tushy usama
  vibrator voyeur vulva weenie whacker whit whop willies willy wuss
`);

/** Model-labelled: slurs and obscenities that the blocklists lack, or that are too familiar for the rule to take. */
const MISSED = wordsOf(`
  abbo abeed abos arsed arsey bint bitch bitchily bitchiness bitching blackamoor bullshitter chickenshit
  chinaman chink chinky chola cholo crip cunny darkey dikey dyke dyked dykey dykon faggot faggy fagot gimpy
  gism gori goyish gypper gypster gypsyish heeb honkey hoor injun japs jewess jewie jizz kanaka leses lezes
  lezza lezzy minge mongo mongol mongolism mongoloid muntu nance nancy negress negroes niger octoroon ofay
  paedo paki papist pissy polack poncy poofy poove poovy poufy pussies pussy quadroon raghead retard retarded
  sheeny shemale shitload shittier shittiest shitwork slut sluttier sluttiest sluttish spaz spazz thot
  towelhead trannies tranny wanky whore whoredom whoreish whoremaster whoreson whorish zambo
`);

function builtInAnswers(): Set<string> {
  const answers = [...builtInWords('nyt', 'answers', 5), ...builtInWords('original', 'answers', 5)];
  for (let length = ENGLISH_LENGTHS.min; length <= ENGLISH_LENGTHS.max; length++) {
    answers.push(...builtInWords('english', 'answers', length));
  }
  return new Set(answers);
}

export function writeSlurs(): void {
  const [familiar, wide] = [FAMILIAR_SIZE, WIDE_SIZE].map(scowlWords);
  const withPlural = (word: string) => [word, /(s|x|z|ch|sh)$/.test(word) ? `${word}es` : `${word}s`];
  const harmless = new Set(HARMLESS.flatMap(withPlural));
  const blocked = [...offensiveWords()].filter(
    (word) => /^[a-z]+$/.test(word) && !familiar.has(word) && !harmless.has(word),
  );
  // The game accepts far more words than SCOWL has, so at its length every spelling is kept.
  const mayBeListed = (word: string) => word.length === WORDLE_LENGTH || wide.has(word);
  const slurs = [
    ...blocked.flatMap(withPlural).filter((word) => mayBeListed(word) && !familiar.has(word)),
    ...MISSED.flatMap(withPlural).filter(mayBeListed),
    ...MISSED,
  ];
  const answers = builtInAnswers();
  const isBuiltInLength = ({ length }: string) =>
    length >= ENGLISH_LENGTHS.min && length <= ENGLISH_LENGTHS.max;
  writeList(
    'slurs.txt',
    slurs.filter((word) => isBuiltInLength(word) && !answers.has(word)),
  );
}
