import { wordsWithIds } from '../../../lexicon/lexicon.js';
import type { Position } from '../../../solver/position.js';
import { rowsWhere } from '../../../solver/ranking.js';
import { rankOpeners, repeatsALetter } from '../../../studies/openers/first-words.js';
import { wordLimitSentences } from '../../../studies/word-limit.js';
import { counted, percent } from '../../../support/text.js';
import { paragraph, paragraphs, prose } from '../../output/layout.js';
import type { Presentation } from '../../output/present.js';
import { rankingTable } from '../../output/ranking-table.js';
import { drawTable } from '../../output/table.js';
import { chooseRows, type OpenersRequest } from './request.js';

const WORST_SHOWN = 3;

export async function firstWords(start: Position, request: OpenersRequest): Promise<Presentation> {
  const { lexicon } = start.game;
  const ranking = await request.run.track('Ranking', (report) =>
    rankOpeners(start, { rankBy: request.rankBy, noRepeats: !request.repeats }, report),
  );
  const { size, means } = ranking;
  const all = rowsWhere(ranking, size);
  const { rows, notes } = chooseRows(lexicon, all, request);
  const worst = all.slice(-WORST_SHOWN);
  const answers = wordsWithIds(lexicon, start.candidates);
  const repeatShare = answers.filter((word) => repeatsALetter(word, lexicon)).length / answers.length;

  const kind = request.repeats ? '' : ' with no repeated letter';
  const heading = `${counted(size, 'opener')}${kind} on ${counted(answers.length, 'answer')}, ranked by ${request.rankBy}.`;
  const closing = [
    `Mean: ${means.bits.toFixed(4)} bits, ${means.remaining.toFixed(2)} remaining, ${means.worst.toFixed(0)} at worst.`,
    `${percent(repeatShare, 2)} of the answers repeat a letter.`,
    ...wordLimitSentences(lexicon),
  ];
  const worstLine = worst.toReversed().map((row) => `${row.word} ${Number(row[request.rankBy].toFixed(4))}`);
  return {
    notes,
    json: () => ({
      ranking: rows,
      worst: worst.toReversed(),
      ranked: size,
      meanBits: means.bits,
      meanRemaining: means.remaining,
      meanWorst: means.worst,
      repeatShare,
    }),
    table: () => rankingTable(lexicon, rows),
    summary: () => [heading, `Worst: ${worstLine.join(', ')}.`, ...closing],
    screen() {
      // One table, so that the best and the worst line up.
      const tail = request.compare ? [] : worst.filter(({ rank }) => rank > rows.length);
      const table = drawTable(rankingTable(lexicon, [...rows, ...tail]), request.rankBy);
      if (tail.length > 0 && tail[0].rank > rows.length + 1) table.splice(-tail.length, 0, '     …');
      return request.quiet ? table : paragraphs(paragraph(heading), table, prose(closing));
    },
  };
}
