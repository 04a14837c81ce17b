import { parseBoardWords, type Role } from '../../codenames/card.js';
import type { Clue } from '../../codenames/game.js';
import { type SpymasterOptions, spymasterFor } from '../../codenames/players.js';
import { CLUES_OFFERED } from '../../codenames/spymaster.js';
import { table } from '../../support/columns.js';
import { InputError } from '../../support/errors.js';
import { counted } from '../../support/text.js';
import { flagGroup } from '../definition.js';
import { rowCount, wholeNumber } from '../flag-values.js';
import { cardsFlag, LANGUAGE, LANGUAGE_MODEL, modelRun, PLAYER, RISK } from './options.js';
import { type Answer, questionCommand } from './question.js';

type ClueFlags = SpymasterOptions & Partial<Record<Role | 'previous', string[]>> & { quiet?: boolean };

const EXAMPLES = [
  'codenames clue --own apple,pear,moon --opponent cat,dog --assassin bomb',
  'codenames clue --own "ice cream,cake,tent" --previous dessert --risk low',
  'codenames clue --own "berlin,tokyo,new york,london" --number 4 --top 3',
  `echo '{"own":["cat","dog"],"assassin":["wolf"]}' | codenames clue --batch`,
];

const clueFields = ({ word, number, targets }: Clue) => ({ clue: word, number, targets });

async function clueScreen(clues: Clue[]): Promise<string[]> {
  const { clueLines } = await import('./screen.js');
  const [best, ...others] = clueLines(clues);
  if (!best) return ['No clue.'];
  return others.length === 0 ? [best] : [best, '', 'Other clues:', ...others];
}

async function answer(flags: ClueFlags): Promise<Answer> {
  const { own = [], opponent = [], neutral = [], assassin = [], previous = [] } = flags;
  const key = parseBoardWords({ own, opponent, neutral, assassin });
  if (own.length === 0)
    throw new InputError('No words of yours are given. List them, as in --own apple,pear,moon.');
  if ((flags.number ?? 0) > own.length)
    throw new InputError(
      `--number is ${flags.number}, but --own has ${counted(own.length, 'word')}. Give a smaller number.`,
    );
  const spymaster = await spymasterFor(flags, modelRun(flags));
  const earlierClues = previous.flatMap((word) => parseBoardWords({ previous: [word] }).previous);
  const advice = await spymaster({ ...key, covered: [], earlierClues });
  const { clue, alternatives, source } = advice;
  const notes = [...advice.notes, ...advice.secretNotes];
  if (source === 'llm' && (flags.top ?? 1) > 1)
    notes.push('--top has no effect: a language model gives one clue.');
  const clues = clue ? [clue, ...alternatives] : [];
  return {
    fits: clue !== undefined,
    notes,
    json: () => ({
      ...(clue ? clueFields(clue) : { clue: null, number: 0, targets: [] }),
      alternatives: alternatives.map(clueFields),
      spymaster: source,
    }),
    table: () =>
      table(
        [
          { name: 'clue' },
          { name: 'number' },
          { name: 'targets', value: ({ targets }) => targets.join(',') },
        ],
        clues.map(clueFields),
      ),
    summary: () => [clue ? `Best clue: ${clue.word.toUpperCase()} - ${clue.number}` : 'No clue.'],
    screen: () => clueScreen(clues),
  };
}

const CLUE = flagGroup('Options:', {
  own: cardsFlag('your words, with commas between them'),
  opponent: cardsFlag("the opponent's words"),
  neutral: cardsFlag('the neutral words'),
  assassin: cardsFlag('the assassin'),
  previous: cardsFlag('earlier clues, not to be repeated'),
  number: { takes: '<n>', help: 'give clues for exactly this many words', parse: wholeNumber(1) },
  top: {
    takes: '<n>',
    help: `how many clues to list, or "all" (default: ${CLUES_OFFERED})`,
    parse: rowCount,
  },
  risk: RISK,
  spymaster: PLAYER,
  language: LANGUAGE,
});

export const command = questionCommand({
  description: 'Suggest a clue for a board. Leave out the cards that are covered.',
  examples: EXAMPLES,
  groups: [CLUE, LANGUAGE_MODEL],
  answer,
});
