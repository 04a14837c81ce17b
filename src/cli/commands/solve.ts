import type { Command } from 'commander';
import { parseBoard } from '../../game/parse-board.js';
import { positionOf } from '../../solver/position.js';
import { rankGuesses, rowsWhere } from '../../solver/ranking.js';
import { boardOption, boardText } from '../board-option.js';
import { print } from '../output/streams.js';
import { addWordleOptions, loadRules, topOption } from '../wordle-options.js';

export function defineSolve(command: Command): Command {
  return addWordleOptions(command.addOption(boardOption()).addOption(topOption())).action(async (flags) => {
    const board = parseBoard(boardText(flags), flags.length);
    const position = positionOf(await loadRules(flags, board[0]?.pattern.length), board);
    print(rowsWhere(rankGuesses(position), flags.top).map((row) => Object.values(row).join('\t')));
  });
}
