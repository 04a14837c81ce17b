// Compiled and run against the installed package by scripts/check-install.sh.
import { parseBoard, type Solution, scoreGuess, solve } from 'wordle-solver';
import { WordleEnv } from 'wordle-solver/env';

const solution: Solution = solve(parseBoard('raise:bygbb'));
// @ts-expect-error The types are real: they refuse a list that does not exist.
const _refused = () => solve('', { list: 'none' });
const env = new WordleEnv();
env.reset({ secret: 'apple' });
const reward: number = env.step('apple').reward;
console.log(`${scoreGuess(solution.ranking[0].word, solution.board).word} ${reward}`);
