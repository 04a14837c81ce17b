import type { WordIds } from '../../lexicon/lexicon.js';
import { describeTrap, familiesOf } from '../../solver/families.js';
import { rankOpeners } from '../../solver/openers.js';
import { positionOf, type Rules } from '../../solver/position.js';
import type { Simulation } from '../simulation/simulate.js';
import { summarize } from '../simulation/summary.js';
import { RESULTS_FORMAT, RESULTS_VERSION } from './format.js';
import type { Settings, Summary } from './schema.js';

const OPENERS_AT_EACH_END = 8;
const LARGEST_TRAPS = 12;
/** Ranking more would take seconds that a quick simulation should not have to wait. */
const MAX_RANKED_ANSWERS = 20_000;

function openersOf(rules: Rules): Summary['openers'] {
  if (rules.lexicon.answers.length > MAX_RANKED_ANSWERS) return { best: [], worst: [] };
  const { size, at } = rankOpeners(positionOf(rules, []), { rankBy: 'remaining', answersOnly: true });
  const rows = (from: number, to: number) =>
    Array.from({ length: to - from }, (_, offset) => {
      const { word, bits, remaining, worst } = at(from + offset);
      return { word, bits, remaining, worst };
    });
  const best = Math.min(OPENERS_AT_EACH_END, Math.ceil(size / 2));
  return { best: rows(0, best), worst: rows(Math.max(best, size - OPENERS_AT_EACH_END), size) };
}

/** Everything that the report shows, so that it needs no word list. */
export function summaryOf(
  rules: Rules,
  settings: Settings,
  secrets: WordIds,
  simulations: readonly Simulation[],
): Summary {
  const families = familiesOf(rules);
  const trapped = new Set(families.flatMap(({ members }) => [...members]));
  return {
    format: RESULTS_FORMAT,
    version: RESULTS_VERSION,
    settings,
    secrets: secrets.length,
    strategies: simulations.map((simulation) => summarize(rules, simulation, trapped)),
    openers: openersOf(rules),
    traps: {
      largest: families.slice(0, LARGEST_TRAPS).map((family) => describeTrap(rules, family)),
      share: secrets.filter((id) => trapped.has(id)).length / secrets.length,
    },
  };
}
