import { playableCount, typedWord } from '../../../lexicon/lexicon.js';
import type { Position } from '../../../solver/position.js';
import { comparedOpeners, provenOpeners } from '../../../studies/openers/exact.js';
import { wordLimitSentences } from '../../../studies/word-limit.js';
import { table } from '../../../support/columns.js';
import { withCommas } from '../../../support/text.js';
import type { Presentation } from '../../output/present.js';
import { rankingColumns } from '../../output/ranking-table.js';
import { COST_COLUMNS, type OpenersRequest } from './request.js';

export async function exactOpeners(start: Position, request: OpenersRequest): Promise<Presentation> {
  const { lexicon } = start.game;
  const named = request.compare?.map((text) => typedWord(lexicon, text, '--compare'));
  const { rows, covered, scope, ...result } = await (named
    ? comparedOpeners(start, [...new Set(named)], request.run)
    : provenOpeners(start, { ...request, noRepeats: !request.repeats }, request.run));
  const notes = [...lexicon.notes, ...result.notes];
  const games = start.candidates.length;
  const ranking = rows.map((row, at) => ({ rank: at + 1, ...row }));
  const summary = [
    lexicon.weights
      ? `A mean is the guesses that optimal play takes, over ${withCommas(games)} answers weighed by the prior.`
      : `A total is the guesses that optimal play takes for all ${withCommas(games)} answers.`,
    scope,
    ...wordLimitSentences(lexicon),
  ];
  return {
    notes,
    json: () => ({ ranking, games, covered, openers: playableCount(lexicon), notes }),
    table: () => table<(typeof ranking)[number]>([...rankingColumns(), ...COST_COLUMNS], ranking),
    summary: () => summary,
  };
}
