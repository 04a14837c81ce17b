export const EXAMPLES = [
  'wordle-solver                            # what to play first',
  'wordle-solver raise:bbbbb mulch:bybbb    # what to play next',
  'wordle-solver --interactive              # a whole game, row by row',
  'wordle-solver crane:bybbb --hint 2       # a nudge',
  'wordle-solver review crane moist input   # how well you played',
  'wordle-solver --board "raise:bygbb" --hard',
  'wordle-solver crane:bybbb --check round',
  'wordle-solver raise:bygbb --explain',
  'wordle-solver raise:bygbb --print optimal',
  'wordle-solver raise agony --secret align',
  'wordle-solver raise:bbbbb --rank-by guesses',
  'wordle-solver --compare crate,slate,adieu',
  'wordle-solver raise:bbbbb --top all --no-header | sort -k5,5n | head -n 3',
  'echo "raise ⬛🟨🟩⬛⬛" | wordle-solver --board - --json',
  'wordle-solver raise:bygbb/bbbbb/gbbyb/bbbby',
];

export const ROWS_IN_BRIEF = 'A row is a word and its tiles: b is grey, y is yellow and g is green.';

export const WRITING_A_ROW = `Writing a row:
  Give each word you played with its tiles: raise:bygbb or raise bygbb.

  grey         b  x  w  .  -  _  0  ⬛  ⬜   the letter is not there
  yellow       y  1  🟨  🟦                  it is somewhere else
  green        g  2  🟩  🟧                  it is in this place`;

/** After the options. */
export const MANUAL = `
Writing a board:
  Put spaces, commas, semicolons or new lines between rows. Case is ignored.
  Chat shortcodes count as their squares. A header such as Wordle 1,700 3/6*
  gives the puzzle's day, and its star means hard mode.
  Without colour, tiles print as [G] green, (Y) yellow and a small letter grey.

  For Dordle, Quordle and the like, give a pattern a board with / between them:
  raise:bygbb/bbbbb. A solved board's later patterns are empty. Words of 4 to 11
  letters use the english list.

Picks:
  Play this    the optimal word. Of the words that win every game in time, it
               takes the fewest guesses. If its search runs out of budget, the
               screen says that it is not proven, and --exact proves it.
  Everyday     the best word that people know, if that is another word
  Fastest      a word that saves guesses by taking a risk, if there is one
  Best guess   the first word of the ranking; it may be no possible answer
  Best answer  the first likely answer in the ranking

  The figures are for the possible answers: the listed ones, or when none fits
  the everyday words, and then any accepted word. Other words that fit are
  named or counted beside them.

Columns:
  bits         the expected information; each bit halves the words left
  guesses      the length of the whole game on average; ~ is not proven
  wins now     the chance that the word is the answer
  chance       the same in the ranking; TSV and CSV call it probability
  risk         the chance of running out of rows after this word
  remaining    the number of words left after the guess, on average
  worst        the most words that can be left

Output:
  A table on a terminal, and TSV in a pipe. Results go to standard output;
  notes, errors and the summary of TSV and CSV go to standard error.
  Without --color, colour follows the terminal, NO_COLOR and FORCE_COLOR.

Environment:
  WORDLE_SOLVER_HOME        the folder for settings, downloads and the journal
  WORDLE_SOLVER_CACHE_DIR   the folder for caches

Exit codes:
  0            done
  1            the input is well formed, but no word fits it
  2            bad input: a flag, a board or a file
  3            something else failed, such as a full disk
  130          interrupted`;
