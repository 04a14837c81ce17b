// What the terminal and the report say about who took the fewest guesses.

import { counted } from '../../support/text.js';
import type { Figures, Lead, Rival, SimulationSettings } from './schema.js';

/** A heading and the lines under it, or just a sentence. */
export interface Paragraph {
  text: string;
  items?: string[];
}

interface Results {
  settings: SimulationSettings & { boards?: number };
  strategies: readonly Figures[];
  leads?: readonly Lead[];
}

type Entry = Pick<Figures, 'name' | 'opener'>;

export const isAmongOpeners = ({ name, rivals }: Lead): boolean => rivals[0].name === name;

/** What tells an entry from the others of its lead. */
export const nameWithin = (lead: Lead, { name, opener }: Entry): string =>
  (isAmongOpeners(lead) && opener) || name;

/** Three decimals, or as many as it takes to tell a small figure from zero. */
const figure = (value: number): string =>
  value === 0 || Math.abs(value) >= 0.001 ? value.toFixed(3) : value.toPrecision(1);

const puzzleNoun = ({ settings }: Results): string =>
  settings.from ? 'day' : settings.boards ? 'game' : 'secret';

function rivalLine(lead: Lead, rival: Rival, noun: string): string {
  const { difference, interval, exact, clear, differing } = rival;
  const [name, leader] = [nameWithin(lead, rival), nameWithin(lead, lead)];
  if (differing === 0) return `${name}: the same as ${leader} on every ${noun}`;
  const gap =
    difference === 0
      ? `the same mean as ${leader}`
      : `${figure(difference)} more guesses a game than ${leader}`;
  const range = interval ? ` (95% interval ${interval.map(figure).join(' to ')})` : '';
  const seemsClear = (interval?.[0] ?? difference) > 0;
  const doubt = seemsClear && !clear ? `, but they differ on only ${counted(differing, noun)}` : '';
  return `${name}: ${gap}${exact ? ' (exact)' : range}${doubt}`;
}

function verdict(lead: Lead, { strategies }: Results): string {
  const leader = nameWithin(lead, lead);
  const start = isAmongOpeners(lead) ? `With ${lead.name}, ` : 'Of the strategies, ';
  // The plain means may be in another order.
  const fewest = `the fewest guesses${lead.weighted ? ' when each answer is weighed by the prior' : ''}`;
  if (!lead.winner) {
    const tied = lead.rivals.filter(({ clear }) => !clear);
    const names = new Intl.ListFormat('en-GB').format([lead, ...tied].map((one) => nameWithin(lead, one)));
    return tied.every(({ exact }) => exact)
      ? `${start}${names} tie for ${fewest}:`
      : `${start}there is no clear winner, since these games cannot tell ${names} apart:`;
  }
  const lossShare = ({ name, opener }: Entry) => {
    const entry = strategies.find((other) => other.name === name && other.opener === opener);
    return entry ? entry.failures / entry.games : 0;
  };
  const safer = lead.rivals.find((rival) => lossShare(rival) < lossShare(lead));
  const risk = safer ? `, though it lost more often than ${nameWithin(lead, safer)}` : '';
  return lead.sample
    ? `${start}${leader} took ${fewest}, by more than luck is likely to explain${risk}:`
    : `${start}${leader} takes ${fewest}${risk}:`;
}

/** Why a difference is exact, or what its interval allows for. */
function basis(leads: readonly Lead[], results: Results): string {
  const noun = puzzleNoun(results);
  if (leads[0].sample)
    return `These ${noun}s are only a sample. Each interval is paired: it comes from the differences on the same ${noun}s.`;
  const rivals = leads.flatMap((lead) => lead.rivals);
  const hasBot =
    results.settings.repeat === 1 && results.strategies.some(({ name }) => /^bot\d*$/.test(name));
  return [
    rivals.every(({ exact }) => exact)
      ? 'Every answer was played, so each difference is exact.'
      : 'Every answer was played, so a difference is exact unless a player has chance in it.',
    ...(hasBot ? ['A bot counts as having no chance in it, unless its games are repeated.'] : []),
  ].join(' ');
}

/** A verdict for each lead with its differences, and then what they rest on. */
export function leadParagraphs(results: Results): Paragraph[] {
  const { leads = [] } = results;
  if (leads.length === 0) return [];
  return [
    ...leads.map((lead) => ({
      text: verdict(lead, results),
      items: lead.rivals.map((rival) => rivalLine(lead, rival, puzzleNoun(results))),
    })),
    { text: basis(leads, results) },
  ];
}
