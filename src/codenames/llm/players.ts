// The language model as spymaster and as guesser. In English, the offline players stand in when it fails.
import { quoted } from '../../support/text.js';
import { folded } from '../card.js';
import type { Style } from '../clue-value.js';
import { english, noteOnUnknown } from '../english/model.js';
import { inflectedFrom } from '../english/spelling.js';
import { type Clue, type KeyView, visibleWords } from '../game.js';
import { type Guesser, vectorGuesser } from '../guesser.js';
import { builtInList, ENGLISH } from '../language.js';
import { kinship, whyIllegal } from '../legality.js';
import { type Spymaster, vectorSpymaster } from '../spymaster.js';
import { askUntilValid, BadReply, type Chat, ModelFault } from './chat.js';
import { guesserPrompt, readClue, readGuesses, spymasterPrompt } from './messages.js';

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

/** Why a well-formed clue may not be given, or undefined. */
function objectionTo(clue: Clue, view: KeyView, language: string): string | undefined {
  if (isBlocked(clue.word, language)) return 'The clue was an offensive word.';
  const illegal = whyIllegal(clue.word, visibleWords(view), language);
  if (illegal) return illegal;
  if (view.earlierClues.some((earlier) => kinship(clue.word, earlier, language) === 'form')) {
    return `${quoted(clue.word)} repeats an earlier clue.`;
  }
  const assassin = language === ENGLISH ? assassinNear(clue, view) : undefined;
  return assassin && `${quoted(clue.word)} is too close to the assassin, ${quoted(assassin)}.`;
}

type Player<Input, Output> = (input: Input) => Promise<Output>;

/**
 * Lets `standIn` answer when the model fails. A lasting fault at the very start is thrown, so that a
 * wrong key is noticed. Later, with a game under way, it hands over for good, as a stalled server does at any time.
 */
function withStandIn<Input, Output extends { notes: string[] }>(
  model: Player<Input, Output>,
  standIn: Player<Input, Output>,
  name: string,
): Player<Input, Output> {
  let calls = 0;
  let hasHandedOver = false;
  return async (input) => {
    if (hasHandedOver) return standIn(input);
    const isFirst = calls++ === 0;
    try {
      return await model(input);
    } catch (error) {
      if (!(error instanceof ModelFault) || (error.kind === 'lasting' && isFirst)) throw error;
      hasHandedOver = error.kind !== 'passing';
      const output = await standIn(input);
      const note = `${error.message} The offline ${name} ${hasHandedOver ? 'takes over' : 'stands in'}.`;
      return { ...output, notes: [note, ...output.notes] };
    }
  };
}

const unchecked = (names: string): string =>
  `The word vectors do not know ${names}, so the clue was not checked against the assassin.`;

export function llmSpymaster(chat: Chat, language: string, style: Style): Spymaster {
  const model: Spymaster = async (view) => {
    const clue = await askUntilValid(chat, spymasterPrompt(view, language, style), (reply) => {
      const offered = readClue(reply, view.own);
      if (offered.number !== (style.number ?? offered.number))
        throw new BadReply(`The number must be ${style.number}.`);
      const objection = objectionTo(offered, view, language);
      if (objection) throw new BadReply(objection);
      return offered;
    });
    const noteOn = (words: readonly string[]) =>
      language === ENGLISH ? noteOnUnknown(words, unchecked) : [];
    return {
      clue,
      alternatives: [],
      source: 'llm',
      notes: noteOn([clue.word]),
      secretNotes: noteOn(view.assassin),
    };
  };
  return language === ENGLISH ? withStandIn(model, vectorSpymaster(style), 'spymaster') : model;
}

export function llmGuesser(chat: Chat, language: string): Guesser {
  const model: Guesser = async (question) => {
    const { board, number } = question;
    const most = Math.min((number || board.length) + 1, board.length);
    const picks = await askUntilValid(chat, guesserPrompt(question, language), (reply) =>
      readGuesses(reply, board, most),
    );
    const ranking = [...new Set([...picks, ...board])].map((word, at) => ({
      word,
      score: Math.max(0, 1 - at / picks.length),
    }));
    return { ranking, unknown: [], source: 'llm', notes: [] };
  };
  return language === ENGLISH ? withStandIn(model, vectorGuesser, 'guesser') : model;
}
