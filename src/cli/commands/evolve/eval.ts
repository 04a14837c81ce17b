import { evaluate } from '../../../evolve/model/games.js';
import { checkRules, type Model } from '../../../evolve/model/model.js';
import { readModel } from '../../../evolve/model/model-file.js';
import { DEFAULT_MAX_GUESSES } from '../../../rules/board.js';
import { chosenMode } from '../../../rules/mode.js';
import { parseWord } from '../../../rules/word.js';
import { fieldsTable } from '../../../support/columns.js';
import { InputError } from '../../../support/errors.js';
import { counted, listed, quoted, withCommas } from '../../../support/text.js';
import { defineCommand, flagGroup, type Given } from '../../definition.js';
import { GAME_GROUPS } from '../../game-request.js';
import { present } from '../../output/present.js';
import {
  ANSWER_FLAGS,
  idleForNetworks,
  loadAnswers,
  loadWordFile,
  MODEL,
  namesAnswers,
  scoreText,
} from './shared.js';

const GROUPS = [
  flagGroup('Options:', {
    model: MODEL,
    secrets: { takes: '<file>', help: 'the words to play', path: 'table', overrules: ANSWER_FLAGS },
    opener: { takes: '<word>', help: "the first guess; default: the model's own" },
  }),
  ...GAME_GROUPS,
] as const;

type EvalFlags = Given<typeof GROUPS>;

const EXAMPLES = [
  'wordle-solver evolve eval',
  'wordle-solver evolve eval --opener adieu',
  'wordle-solver evolve eval --list original --json',
];

const MANUAL = `
The secrets are the model's own words, unless --secrets, --list, --answers,
--exclude or --history names others. The mean is over the games won. --opener
need not be one of the model's words.`;

async function loadSecrets({ words, shape }: Model, flags: EvalFlags) {
  if (flags.length !== undefined && flags.length !== shape.length) {
    throw new InputError(`The model plays words of ${shape.length} letters. Drop --length.`);
  }
  if (flags.secrets !== undefined) return loadWordFile(flags.secrets, '--secrets', shape.length, flags);
  return namesAnswers(flags) ? loadAnswers(flags, shape.length) : { words, notes: [] };
}

function parseOpener(text: string, { shape }: Model): string {
  const word = parseWord(text, '--opener', shape.length);
  if (/^[a-z]+$/.test(word)) return word;
  throw new InputError(
    `--opener: a network knows only the letters a to z, so not ${quoted(word)}. Give another word.`,
  );
}

function unknownNote({ words }: Model, secrets: readonly string[], opener?: string): string[] {
  const known = new Set([...words, opener]);
  const unknown = secrets.filter((secret) => !known.has(secret));
  if (unknown.length === 0) return [];
  const which = `${counted(unknown.length, 'secret')} (${listed(unknown, 5)})`;
  return [
    `The model cannot play ${which}, so those games are lost. Add words with "evolve teach", as simulate does for the answers before it plays.`,
  ];
}

async function playSecrets(flags: EvalFlags): Promise<void> {
  checkRules(chosenMode(flags), flags.maxGuesses);
  const model = readModel(flags.model);
  const opener = flags.opener === undefined ? undefined : parseOpener(flags.opener, model);
  const secrets = await loadSecrets(model, flags);
  const result = evaluate(model, secrets.words, flags.maxGuesses ?? DEFAULT_MAX_GUESSES, opener);
  const { games, winRate, meanGuesses } = result;
  const played = opener ? `${counted(games, 'game')} from ${opener}` : counted(games, 'game');
  const lost = Math.round(games * (1 - winRate));
  await present(
    {
      json: () => ({ ...result, opener }),
      table: () => fieldsTable({ games, winRate, meanGuesses }),
      screen: () => [`${played}: ${scoreText(result)}${lost > 0 ? `, ${withCommas(lost)} lost` : ''}.`],
      notes: [...secrets.notes, ...unknownNote(model, secrets.words, opener)],
    },
    flags,
  );
}

export const evalCommand = defineCommand({
  description: 'play every secret with a model',
  examples: EXAMPLES,
  manual: MANUAL,
  groups: GROUPS,
  idle: idleForNetworks,
  run: playSecrets,
});
