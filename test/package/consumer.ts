// Compiled and run against the installed package by scripts/check-install.sh.
import { parseBoard, type Solution, scoreGuess, solve } from 'wordle-solver';

const solution: Solution = solve(parseBoard('raise:bygbb'));
// @ts-expect-error The types are real: they refuse a list that does not exist.
const _refused = () => solve('', { list: 'none' });
console.log(scoreGuess(solution.ranking[0].word, solution.board).word);
