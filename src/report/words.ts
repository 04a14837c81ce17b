import type { Summary } from '../simulate/results/schema.js';
import { hardestWords, trapSentence } from '../simulate/results/wording.js';
import { DEFAULT_TRAP_SIZE } from '../studies/traps.js';
import { percent } from '../support/text.js';
import { BLUE, CHART_WIDTH, drawBars, label, PANEL_WIDTH, strategyColour, VERMILION } from './draw.js';
import { panels, panelTitle, type Section } from './html.js';

// The sections about single words.

export function openersSection({ openers: { best, worst } }: Summary): Section | undefined {
  if (best.length === 0) return undefined;
  const bars = [...best, ...worst].map(({ word, remaining }, at) => ({
    name: word,
    value: remaining,
    text: remaining.toFixed(1),
    colour: at < best.length ? BLUE : VERMILION,
  }));
  return {
    title: 'Best and worst openers',
    content: drawBars('Words left by opener', bars, {
      width: CHART_WIDTH,
      names: 'Opener',
      values: 'Expected words left',
    }),
    caption: `Each bar is the number of answers that an opener is expected to leave, so shorter is better. Blue bars are the best words of the answer list by this measure, and orange ones the worst. It looks only one guess ahead, so another opener may need fewer guesses in all.`,
  };
}

export function hardestSection({ strategies, secrets }: Summary): Section {
  const max = Math.max(...strategies.flatMap(({ hardest }) => hardest.map(({ mean }) => mean)));
  const charts = strategies.flatMap((strategy, at) => {
    const bars = hardestWords(strategy, secrets).map(({ word, mean }) => ({
      name: word,
      value: mean,
      text: mean.toFixed(1),
      colour: strategyColour(at),
    }));
    if (bars.length === 0) return [];
    const chart = drawBars('Guesses by secret', bars, {
      width: PANEL_WIDTH,
      names: 'Secret',
      values: 'Guesses',
      max,
    });
    return { title: panelTitle(strategy), chart };
  });
  return {
    title: 'Hardest words',
    isWide: true,
    content: panels(charts),
    caption:
      'Each bar is a secret that took the strategy the most guesses. Where games were repeated, it is their mean. A tie of too many words to name is one bar.',
  };
}

export function trapsSection({ traps, strategies, settings }: Summary): Section | undefined {
  if (traps.largest.length === 0) return undefined;
  const bars = traps.largest.map(({ shape, words, breaker, lossChance }) => ({
    name: shape,
    value: words.length,
    text: `${percent(lossChance, 0)} · ${label(breaker)}`,
    colour: BLUE,
  }));
  const losses = strategies.flatMap((strategy) => trapSentence(strategy, settings) ?? []);
  return {
    title: 'Traps',
    content: drawBars('Trap families by size', bars, {
      width: CHART_WIDTH,
      names: 'Family',
      values: 'Words in the family',
    }),
    caption: [
      'Each bar is one of the largest families of answers that differ in one letter. Beside it is the chance of losing in hard mode, if you open with its likeliest word and the answer is another of its words. Then comes the guess that tells the most about the family.',
      `Families of ${DEFAULT_TRAP_SIZE} or more hold ${percent(traps.share)} of the secrets.`,
      ...(losses.length > 0 ? [`Losses in them, for ${losses.join('; ')}.`] : []),
    ].join(' '),
  };
}
