// What a well-formed clue from a model must still pass.
import { quoted } from '../../support/text.js';
import { folded } from '../card.js';
import { english } from '../english/model.js';
import { inflectedFrom } from '../english/spelling.js';
import { builtInList, ENGLISH } from '../language.js';
import { kinship, whyIllegal } from '../legality.js';
import { type Clue, type KeyView, visibleWords } from '../spymaster.js';

/** From this closeness to the assassin, a clue is too dangerous whatever it is meant for. */
const DANGEROUS = 0.4;
/** Below this, the vectors cannot tell a link from chance. */
const NOTICEABLE = 0.2;

function isBlocked(word: string, language: string): boolean {
  const blocked = new Set(builtInList('blocked', language));
  const plurals = inflectedFrom(word).filter(() => word.endsWith('s'));
  return [word, folded(word), ...plurals].some((form) => blocked.has(form));
}

/** The assassin that a guesser might well pick before the last of the clue's words. */
function assassinNear({ word, number, targets }: Clue, view: KeyView): string | undefined {
  const meant = (targets.length > 0 ? targets : view.own).flatMap(
    (target) => english().closenessOfWords(word, target) ?? [],
  );
  const weakest =
    meant
      .sort((a, b) => b - a)
      .slice(0, number)
      .at(-1) ?? 0;
  const limit = Math.min(DANGEROUS, Math.max(NOTICEABLE, weakest));
  return view.assassin.find((assassin) => (english().closenessOfWords(word, assassin) ?? 0) >= limit);
}

/** Why the clue may not be given, or undefined. */
export function objectionTo(clue: Clue, view: KeyView, language: string): string | undefined {
  if (isBlocked(clue.word, language)) return 'The clue was an offensive word.';
  const illegal = whyIllegal(clue.word, visibleWords(view), language);
  if (illegal) return illegal;
  if (view.earlierClues.some((earlier) => kinship(clue.word, earlier, language) === 'form')) {
    return `${quoted(clue.word)} repeats an earlier clue.`;
  }
  const assassin = language === ENGLISH ? assassinNear(clue, view) : undefined;
  return assassin && `${quoted(clue.word)} is too close to the assassin, ${quoted(assassin)}.`;
}
