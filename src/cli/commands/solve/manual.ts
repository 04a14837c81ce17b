/** Before the options. With the usage, the main job fills a screen of 24 lines by itself. */
export const INTRODUCTION = `Rank the guesses for a Wordle in progress, and pick the best.

Writing a row:
  Give each word you played with its tiles: raise:bygbb or raise bygbb.

  grey         b  x  w  .  -  _  0  ⬛  ⬜   the letter is not there
  yellow       y  1  🟨  🟦                  it is somewhere else
  green        g  2  🟩  🟧                  it is in this place

What to play first:
  $ wordle-solver

What to play next:
  $ wordle-solver raise:bbbbb
  $ wordle-solver raise:bbbbb mulch:bybbb --hard

A whole game, row by row:
  $ wordle-solver --interactive

Below are the other commands, each with its own --help, and then all options.`;

/** After the options. */
export const MANUAL = `
Writing a board:
  Put spaces, commas, semicolons or new lines between rows. Case is ignored.
  Chat shortcodes count as their squares, and a share header is skipped.
  Without colour, tiles print as [G] green, (Y) yellow and a small letter grey.

  For Dordle, Quordle and the like, give a pattern a board with / between them:
  raise:bygbb/bbbbb. A solved board's later patterns are empty. Words of 4 to 11
  letters use the english list.

Columns:
  bits         the expected information; each bit halves the words left
  remaining    the expected number of words left after the guess
  worst        the most words that can be left
  chance       that the word is the answer; probability in TSV and CSV
  to go        with --rank-by guesses: the expected guesses; ~ not proven
  wins         there too, if a word may lose: its chance of winning in time

Picks:
  Play this    the optimal word: the fewest expected guesses, of those that win
               every game in time. Its search has a budget; if that ends first,
               the word is marked and --exact proves it.
  Fastest      a word that saves guesses by taking a risk, if there is one
  Everyday     the best everyday word and its cost, if that one is unusual
  Best guess   the first word of the ranking; it may be no possible answer
  Best answer  the first word of the ranking that could win now

  When no listed answer fits, the candidates are everyday words, and then any
  accepted word. A note says so.

More examples:
  $ wordle-solver --board "raise:bygbb"
  $ wordle-solver raise:bbbbb black:bybgb --prior frequency
  $ wordle-solver --board crane GYXXX --hard --answers-only
  $ wordle-solver crane:bbbbb --exact --print optimal
  $ wordle-solver crane:bbbbb --everyday
  $ wordle-solver crane:bybbb --hint 2
  $ wordle-solver crane:bybbb --check round
  $ wordle-solver raise:bygbb --explain
  $ wordle-solver raise:bbbbb --rank-by guesses
  $ wordle-solver --compare crate,slate,adieu
  $ wordle-solver raise:bygbb --print guess
  $ wordle-solver raise:bbbbb --top all --no-header | sort -k5,5n | head -n 3
  $ echo "raise ⬛🟨🟩⬛⬛" | wordle-solver --board - --json
  $ wordle-solver raise:bygbb/bbbbb/gbbyb/bbbby
  $ wordle-solver planet:bybbyg
  $ wordle-solver review crane moist input

Output:
  A table on a terminal, and TSV in a pipe. Results go to standard output;
  notes, errors and the summary of TSV and CSV go to standard error.
  Colour follows the terminal, NO_COLOR and FORCE_COLOR.

Environment:
  WORDLE_SOLVER_HOME        the folder for settings, downloads and the journal
  WORDLE_SOLVER_CACHE_DIR   the folder for caches

Exit codes:
  0            done
  1            the input is well formed, but no word fits it
  2            bad input: a flag, a board or a file
  3            something else failed, such as a full disk
  130          interrupted`;
