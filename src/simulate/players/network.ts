import { boardView } from '../../evolve/model/features.js';
import { withWords } from '../../evolve/model/mind-reading.js';
import {
  checkRules,
  checkVocabulary,
  freeValuesOf,
  geneCount,
  type Model,
} from '../../evolve/model/model.js';
import { readModel } from '../../evolve/model/model-file.js';
import { Network } from '../../evolve/model/network.js';
import { modeFields } from '../../game/mode.js';
import { playableIds, wordsWithIds } from '../../lexicon/lexicon.js';
import type { Game } from '../../solver/game.js';
import { positionAfter } from '../../solver/position.js';
import { InputError } from '../../support/errors.js';
import { Random } from '../../support/random.js';
import type { Player } from './player.js';

/** The model's words become those that the rules accept, and it learns any answer it lacks by mind-reading. */
function adaptedTo(game: Game, model: Model): Model {
  const { lexicon } = game;
  const known = new Set(model.words);
  const missing = wordsWithIds(lexicon, positionAfter(game, []).candidates).filter(
    (word) => !known.has(word),
  );
  checkVocabulary([...model.words, ...missing]);
  const taught = withWords(model, missing, 'mind-reading', new Random(0));
  const accepted = new Set(wordsWithIds(lexicon, playableIds(lexicon)));
  const kept = [...taught.words.keys()].filter((place) => accepted.has(taught.words[place]));
  const genes = taught.genes.slice(0, geneCount(model.shape, kept.length));
  const adapted = { shape: model.shape, words: kept.map((place) => taught.words[place]), genes };
  for (const [to, from] of kept.entries()) freeValuesOf(adapted, to).set(freeValuesOf(taught, from));
  return adapted;
}

/** Of a position it reads only the board. */
export function networkPlayer(game: Game, model = readModel()): Player {
  checkRules({ ...game, ...modeFields(game.mode) });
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
