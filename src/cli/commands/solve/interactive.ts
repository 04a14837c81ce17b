import { boardTokens, type WrittenRow, writtenRows } from '../../../game/parse-board.js';
import { looksLikePattern } from '../../../game/tile-symbols.js';
import { parseWord } from '../../../game/word.js';
import { withoutWords } from '../../../lexicon/lexicon.js';
import { InputError } from '../../../support/errors.js';
import { quoted } from '../../../support/text.js';
import { formatOf } from '../../output/format.js';
import { toJson } from '../../output/present.js';
import { print, printAside, printError, textWidth, wrap, write } from '../../output/streams.js';
import { openPrompt } from '../../prompt.js';
import { Game, showTurn, suggestionOf, type Turn } from './turn.js';

const HELP = [
  'raise bygbb   add a row: the word you played and its tiles (b, y, g)',
  'bygbb         add a row for the suggested word',
  'undo          take back the last row',
  'list          name every word that could be the answer',
  'skip [word]   the game refused the suggested word, or the one named',
  'new           start another game',
  'help          show this',
  'quit          leave; so does Ctrl-D',
];

/** One game after another. State changes only once a line has proved good, so a bad one loses nothing. */
class Session {
  private readonly notesShown = new Set<string>();

  constructor(
    private game: Game,
    private rows: readonly WrittenRow[],
    private turn: Turn,
  ) {}

  get label(): string {
    return this.turn.isOver
      ? 'new, undo or quit> '
      : `row ${this.rows.length + 1} [${suggestionOf(this.turn) ?? ''}]> `;
  }

  async show(): Promise<void> {
    const { flags } = this.game;
    const notes = (this.turn.presentation.notes ?? []).filter((note) => !this.notesShown.has(note));
    for (const note of notes) this.notesShown.add(note);
    // A stream of positions is easier to read as one document a line.
    if (formatOf(flags) === 'json') write(toJson(this.turn.presentation.json(), 0));
    else await showTurn({ ...this.turn, presentation: { ...this.turn.presentation, notes } }, flags);
    if (formatOf(flags) === 'table') print(['']);
  }

  async obey(line: string): Promise<void> {
    const [name, ...rest] = line.toLowerCase().split(/\s+/);
    // "undo bygb" is a row of a four-letter game.
    const isCommand = !rest.some(looksLikePattern);
    if (isCommand && name === 'undo') return this.undo();
    if (isCommand && name === 'skip') return this.skip(rest[0]);
    if (isCommand && name === 'new') return this.restart();
    if (isCommand && name === 'list') return this.list();
    if (isCommand && (name === 'help' || name === '?')) return printAside(HELP);
    return this.addRows(line);
  }

  private async moveTo(rows: readonly WrittenRow[], game = this.game): Promise<void> {
    const turn = await game.turnAfter(rows);
    if (turn.problem && rows.length > this.rows.length) {
      throw new InputError(`${turn.problem}\nThe row was not added. Type it again, or undo an earlier one.`);
    }
    [this.game, this.rows, this.turn] = [game, rows, turn];
    await this.show();
  }

  private async addRows(line: string): Promise<void> {
    const tokens = boardTokens(line);
    if (tokens.length === 0) return;
    if (tokens.length > 1 || tokens[0].includes(':')) {
      return this.moveTo([...this.rows, ...writtenRows(line, this.rows.length + 1)]);
    }
    if (!looksLikePattern(tokens[0])) {
      throw new InputError(
        `${quoted(line)} is neither a command nor a row. Give a word with its tiles, as in "raise bygbb", or type help.`,
      );
    }
    return this.moveTo([...this.rows, { word: this.suggestion(), tiles: tokens[0] }]);
  }

  private suggestion(): string {
    const word = suggestionOf(this.turn);
    if (word) return word;
    throw new InputError(
      this.turn.isOver ? 'This game is over. Type new, or undo.' : 'No word is suggested. Type the word too.',
    );
  }

  private undo(): Promise<void> {
    if (this.rows.length === 0) throw new InputError('There is no row to take back. Add one first.');
    return this.moveTo(this.rows.slice(0, -1));
  }

  private restart(): Promise<void> {
    this.notesShown.clear();
    return this.moveTo([]);
  }

  /** A word that the game refuses is not its answer either, in this game or the next. */
  private skip(named?: string): Promise<void> {
    const { rules, flags } = this.game;
    const word = named ? parseWord(named, 'skip', rules.lexicon.length) : this.suggestion();
    const lexicon = withoutWords(rules.lexicon, new Set([word]));
    printAside([`Leaving out "${word}".`]);
    return this.moveTo(this.rows, new Game({ ...rules, lexicon }, { ...flags, cache: false }));
  }

  private list(): void {
    const words = this.turn.candidates();
    const format = formatOf(this.game.flags);
    if (format === 'json') write(toJson({ candidates: words }, 0));
    else print(format === 'table' ? wrap(words.join(' '), textWidth()) : words);
  }
}

export async function playInteractively(game: Game, rows: readonly WrittenRow[]): Promise<void> {
  const session = new Session(game, rows, await game.turnAfter(rows));
  await session.show();
  if (!game.flags.quiet)
    printAside([
      'Type a word and its tiles (raise bygbb), or only the tiles for the word in [].',
      'Type help for more.',
    ]);
  const prompt = openPrompt();
  try {
    for (;;) {
      const line = await prompt.ask(session.label);
      if (line === undefined || /^(?:quit|exit|q)$/i.test(line)) return;
      await session.obey(line).catch((error: unknown) => {
        if (!(error instanceof InputError)) throw error;
        printError(error.message);
      });
    }
  } finally {
    prompt.close();
  }
}
