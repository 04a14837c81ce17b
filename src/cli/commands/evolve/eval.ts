import type { Command } from 'commander';
import { evaluate } from '../../../evolve/model/games.js';
import { checkRules, type Model } from '../../../evolve/model/model.js';
import { readModel } from '../../../evolve/model/model-file.js';
import { DEFAULT_MAX_GUESSES } from '../../../game/board.js';
import { InputError } from '../../../support/errors.js';
import { counted, listed } from '../../../support/text.js';
import { present } from '../../output/present.js';
import { rounded } from '../../output/sheet.js';
import type { WordleFlags } from '../../wordle-options.js';
import { loadAnswers, loadWordFile, namesAnswers, scoreText } from './shared.js';

interface EvalFlags extends WordleFlags {
  model?: string;
  secrets?: string;
}

const MANUAL = `
The secrets are the model's own words, unless --secrets, --list, --answers or
--exclude names others. The mean is over the games won.

Examples:
  wordle-solver evolve eval
  wordle-solver evolve eval --list original --json`;

async function loadSecrets({ words, shape }: Model, flags: EvalFlags) {
  if (flags.length !== undefined && flags.length !== shape.length) {
    throw new InputError(`The model plays words of ${shape.length} letters. Drop --length.`);
  }
  if (flags.secrets !== undefined) return loadWordFile(flags.secrets, '--secrets', shape.length, flags);
  return namesAnswers(flags) ? loadAnswers(flags, shape.length) : { words, notes: [] };
}

function unknownNote({ words }: Model, secrets: readonly string[]): string[] {
  const known = new Set(words);
  const unknown = secrets.filter((secret) => !known.has(secret));
  if (unknown.length === 0) return [];
  const which = `${counted(unknown.length, 'secret')} (${listed(unknown, 5)})`;
  return [`The model cannot play ${which}, so those games are lost. Add words with "evolve teach".`];
}

async function run(flags: EvalFlags): Promise<void> {
  checkRules(flags);
  const model = readModel(flags.model);
  const secrets = await loadSecrets(model, flags);
  const result = evaluate(model, secrets.words, flags.maxGuesses ?? DEFAULT_MAX_GUESSES);
  const { games, winRate, meanGuesses } = result;
  await present(
    {
      json: () => result,
      sheet: () => ({
        columns: ['games', 'winRate', 'meanGuesses'],
        rows: [[games, rounded(winRate), meanGuesses && rounded(meanGuesses)]],
      }),
      summary: () => [],
      screen: () => [`${counted(games, 'game')}: ${scoreText(result)}.`],
      notes: [...secrets.notes, ...unknownNote(model, secrets.words)],
    },
    flags,
  );
}

export function defineEval(command: Command): void {
  command
    .description('play every secret with a model')
    .option('--model <file>', 'default: the model that ships')
    .option('--secrets <file>', 'the words to play')
    .addHelpText('after', MANUAL)
    .action(() => run(command.optsWithGlobals()));
}
