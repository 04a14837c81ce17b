import { blockedWords } from '../blocklist.js';
import { loadSource } from '../sources.js';
import type { WordNet } from './wordnet.js';

/** WordNet's labels for a sense that gives offence. */
const OFFENSIVE_USAGES = ['ethnic_slur', 'obscenity', 'disparagement'];

/** Model-labelled: insults, words for who people are or what they hold holy, and words of the bed and the toilet, which the lists pass. */
const TASTELESS = `urine urinate urinal breast diarrhea dysentery constipated bowel sphincter rectal prostate genitalia pus snot
  cripple heterosexual homophobic gay lesbian racism racial fascist genocide suicide suicidal epileptic imbecile cretin bimbo
  douche wimp dork nitwit dimwit bozo schmuck twerp twit weirdo wacko hick hag slob chump floozy harlot wench gigolo vixen
  uppity foreplay climax pervert perversion deviant submissive promiscuous consensual underage schoolgirl puberty virgin erect
  seduce lust naked indecent brothel prostitute prostitution stripper condom sperm testicle molest abortion mutilation
  midget savage colored oriental ghetto lynch slavery holocaust fetish aroused arouse impotent virginity
  allah christ muhammad krishna buddha mormon zion stalin hiroshima`;

const singleWords = (entries: string[]): string[] =>
  entries.map((entry) => entry.toLowerCase()).filter((entry) => /^\p{L}+$/u.test(entry));

function ratedWords(module: string, lowestRating: number): string[] {
  const { cuss }: { cuss: Record<string, number> } = loadSource(module);
  return Object.keys(cuss).filter((word) => cuss[word] >= lowestRating);
}

/** Words that no spymaster may give, by language. */
export function blocklists(): Record<string, string[]> {
  const obscene = (language: string): string[] => loadSource(`naughty-words/${language}.json`);
  return {
    en: singleWords([...blockedWords()]),
    fr: singleWords([...obscene('fr'), ...ratedWords('cuss/fr', 2)]),
    de: singleWords(obscene('de')),
    es: singleWords([...obscene('es'), ...ratedWords('cuss/es', 2)]),
  };
}

/** A stricter test for the offline spymaster, which has plenty of words and cannot judge their context. */
export function doubtfulWords(wordNet: WordNet): (word: string) => boolean {
  const listed = new Set([...blockedWords(), ...ratedWords('cuss', 1), ...TASTELESS.split(/\s+/)]);
  const isOffensive = (id: string) =>
    wordNet.synsets.get(id)?.senses.some(({ word }) => OFFENSIVE_USAGES.includes(word));
  return (word) =>
    listed.has(word) ||
    wordNet
      .sensesOf(word)
      .slice(0, 2)
      .some(({ synset }) =>
        synset.pointers.some(({ symbol, target }) => symbol === ';u' && isOffensive(target)),
      );
}
