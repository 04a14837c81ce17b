import { boardView } from '../../evolve/model/features.js';
import { withWords } from '../../evolve/model/mind-reading.js';
import {
  checkRules,
  checkVocabulary,
  geneCount,
  type Model,
  wordFreeValues,
} from '../../evolve/model/model.js';
import { readModel } from '../../evolve/model/model-file.js';
import { Network } from '../../evolve/model/network.js';
import type { Game } from '../../game/game.js';
import { playableIds, wordsWithIds } from '../../lexicon/lexicon.js';
import { positionAfter } from '../../solver/position.js';
import { InputError } from '../../support/errors.js';
import { Random } from '../../support/random.js';
import { counted, listed } from '../../support/text.js';
import type { Player } from './player.js';

function missingAnswers(game: Game, model: Model): string[] {
  const known = new Set(model.words);
  return wordsWithIds(game.lexicon, positionAfter(game, []).candidates).filter((word) => !known.has(word));
}

/** What the network is taught before it plays, and the secrets that it can still not play. */
export function networkNotes(game: Game, secrets: readonly string[], model = readModel()): string[] {
  const taught = missingAnswers(game, model);
  const known = new Set([...model.words, ...taught]);
  const unknown = new Set(secrets.filter((word) => !known.has(word)));
  const notes: string[] = [];
  if (taught.length > 0) {
    notes.push(
      `The network first learns the ${counted(taught.length, 'answer')} that its model lacks, by mind-reading. "evolve eval" does not, and loses those games.`,
    );
  }
  if (unknown.size > 0) {
    notes.push(
      `The network does not know ${counted(unknown.size, 'secret')} (${listed([...unknown], 5)}), and loses those games. Add words with "evolve teach".`,
    );
  }
  return notes;
}

/** The model's words become those that the game accepts, and it learns any answer it lacks by mind-reading. */
function adaptedTo(game: Game, model: Model): Model {
  const { lexicon } = game;
  const missing = missingAnswers(game, model);
  checkVocabulary([...model.words, ...missing]);
  const taught = withWords(model, missing, 'mind-reading', new Random(0));
  const accepted = new Set(wordsWithIds(lexicon, playableIds(lexicon)));
  const kept = [...taught.words.keys()].filter((place) => accepted.has(taught.words[place]));
  const genes = taught.genes.slice(0, geneCount(model.shape, kept.length));
  const adapted = { shape: model.shape, words: kept.map((place) => taught.words[place]), genes };
  for (const [to, from] of kept.entries()) wordFreeValues(adapted, to).set(wordFreeValues(taught, from));
  return adapted;
}

/** Of a position it reads only the board. */
export function networkPlayer(game: Game, model = readModel()): Player {
  checkRules(game.mode, game.maxGuesses);
  if (game.lexicon.length !== model.shape.length) {
    throw new InputError(
      `The network plays words of ${model.shape.length} letters, not ${game.lexicon.length}. Choose another strategy.`,
    );
  }
  const network = Network.of(adaptedTo(game, model), 1);
  return {
    choose([{ board }]) {
      network.clear();
      const slot = network.add(boardView(board));
      network.score();
      for (const { guess } of board)
        if (network.words.includes(guess)) network.bar(slot, network.words.indexOf(guess));
      return network.words[network.closestWord(slot)];
    },
  };
}
