// The language model as spymaster and as guesser. In English, the offline players stand in when it fails.
import type { Risk } from '../clue-value.js';
import { noteOnUnknown } from '../english/model.js';
import { type Guesser, vectorGuesser } from '../guesser.js';
import { ENGLISH } from '../language.js';
import type { Spymaster } from '../spymaster.js';
import { vectorSpymaster } from '../vector-spymaster.js';
import { askUntilValid, BadReply, type Chat, ModelFault } from './chat.js';
import { guesserPrompt, spymasterPrompt } from './prompts.js';
import { readClue, readGuesses } from './replies.js';
import { objectionTo } from './vet-clue.js';

type Player<Input, Output> = (input: Input) => Promise<Output>;

/**
 * Lets `standIn` answer when the model fails. A lasting fault at the very start is thrown, so that a
 * wrong key is noticed. Later, with a game under way, it hands over for good.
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
      if (!(error instanceof ModelFault) || (error.isLasting && isFirst)) throw error;
      hasHandedOver = error.isLasting;
      const output = await standIn(input);
      const note = `${error.message} The offline ${name} ${hasHandedOver ? 'takes over' : 'stands in'}.`;
      return { ...output, notes: [note, ...output.notes] };
    }
  };
}

const unchecked = (names: string): string =>
  `The word vectors do not know ${names}, so the clue was not checked against the assassin.`;

export function llmSpymaster(chat: Chat, language: string, risk: Risk): Spymaster {
  const model: Spymaster = async (view) => {
    const clue = await askUntilValid(chat, spymasterPrompt(view, language, risk), (reply) => {
      const offered = readClue(reply, view.own);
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
  return language === ENGLISH ? withStandIn(model, vectorSpymaster(risk), 'spymaster') : model;
}

export function llmGuesser(chat: Chat, language: string): Guesser {
  const model: Guesser = async (question) => {
    const { board, number = board.length } = question;
    const most = Math.min(number + 1, board.length);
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
