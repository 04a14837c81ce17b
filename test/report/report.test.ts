import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseHTML } from 'linkedom';
import { describe, expect, test } from 'vitest';
import { distributionsPicture } from '../../src/report/guesses.js';
import { reportPage } from '../../src/report/page.js';
import { hardestSection } from '../../src/report/words.js';
import { readResults } from '../../src/simulate/results/read.js';
import { root, run, runJson, tempDir, tempFile } from '../helpers/cli.js';

/** Written by the first version of the format. Later versions must still open it. */
const FIXTURE = join(root, 'test/fixtures/results-v1');
const fixtureText = readFileSync(join(FIXTURE, 'summary.json'), 'utf8');

const textsOf = (node, selector) =>
  [...node.querySelectorAll(selector)].map(({ textContent }) => textContent);

function copyWith(summaryText) {
  const folder = tempDir();
  cpSync(FIXTURE, folder, { recursive: true });
  writeFileSync(join(folder, 'summary.json'), summaryText);
  return folder;
}

test('a tie among the hardest words is counted, not cut off by the alphabet', () => {
  const out = tempDir();
  const summary = runJson(['simulate', '--strategy', 'best-answer', '--out', out]);
  const games = JSON.parse(readFileSync(join(out, 'games.json'), 'utf8')).games;
  const scoring = (fits) => games.filter(({ score }) => fits(score)).map(({ secret }) => secret);
  const { mean } = summary.strategies[0].hardest.at(-1);
  const labels = textsOf(parseHTML(hardestSection(summary).content.text).document, 'svg text');
  expect(labels.filter((text) => /^[a-z]{5}$| words$/.test(text)).sort()).toEqual(
    [...scoring((score) => score > mean), `${scoring((score) => score === mean).length} words`].sort(),
  );
});

describe('the page of a version 1 folder', () => {
  const cwd = tempDir();
  const { status, stderr } = run(['report', FIXTURE], { cwd });
  const page = readFileSync(join(cwd, 'report.html'), 'utf8');
  const { document } = parseHTML(page);

  test('is written without a complaint', () => {
    expect([status, stderr]).toEqual([0, '']);
    expect(textsOf(document, 'tbody tr:last-child td')).toEqual([
      'personal',
      '',
      '96',
      '3.8229',
      '3.619–4.027',
      '1',
      '98.9%',
    ]);
  });

  test.each([
    ['Guesses to win', ['Games (%)', 'Guesses to win', 'lost', '42']],
    ['Mean guesses', ['Strategy', 'Mean guesses a game', '3.823']],
    ['Words left by turn', ['Words left (log scale)', 'Guess', '1,000']],
    ['Hardest words', ['Secret', 'Guesses', 'goner', '8.0']],
    ['Best and worst openers', ['Opener', 'Expected words left', 'raise', '60.7', 'fuzzy']],
    ['Traps', ['Family', 'Words in the family', '_ight']],
  ])('has the chart "%s", with labelled axes and a sentence', (title, labels) => {
    const section = [...document.querySelectorAll('section')].find(
      (node) => textsOf(node, 'h2')[0] === title,
    );
    expect(textsOf(section, 'svg text')).toEqual(expect.arrayContaining(labels));
    expect(textsOf(section, 'figcaption')[0]).toMatch(/^Each /);
  });

  test('runs and loads nothing', () => {
    expect(page.replaceAll('xmlns="http://www.w3.org/2000/svg"', '')).not.toMatch(
      /https?:|<script|src=|href=|url\(|NaN/,
    );
  });
});

test("users' text stays text, in the page and in the picture", () => {
  const markup = '</svg><img src=x>&';
  const { summary } = readResults(
    copyWith(fixtureText.replace(/best-answer|past\.txt|goner|_ight|blimp|raise/g, markup)),
  );
  for (const text of [reportPage(summary), distributionsPicture(summary).text]) {
    expect(text).not.toContain('<img');
    expect(textsOf(parseHTML(text).document, 'text').join()).toContain(markup);
  }
});

test('a run of one word, with no trap or spread, still makes a page and a picture', () => {
  const cwd = tempDir();
  runJson(['simulate', '--answers', tempFile('cat')], { cwd });
  expect(reportPage(readResults(join(cwd, 'results')).summary)).not.toMatch(
    /NaN|Infinity|undefined|<h2>Traps/,
  );
  expect(runJson(['report', '--out', 'chart.svg'], { cwd })).toEqual({ report: 'chart.svg' });
  expect(readFileSync(join(cwd, 'chart.svg'), 'utf8')).toMatch(/^<svg .*mean 1\.000/s);
});

describe('a results file', () => {
  test.each([
    ['', 'is damaged: it is empty'],
    [fixtureText.slice(0, 900), 'is damaged: it is not complete JSON'],
    ['[1, 2]', 'is not a results file'],
    [fixtureText.replace('"version": 1', '"version": 2'), 'has format version 2'],
    [
      fixtureText.replace('"games": 4', '"games": "four"'),
      'is damaged: "strategies.0.games" is missing or wrong',
    ],
    [fixtureText.replace('"games": 4', '"games": 5'), 'is damaged: the games of "best-guess" do not add up'],
  ])('that is damaged is named: %#', (text, message) => {
    expect(() => readResults(copyWith(text))).toThrow(`summary.json" ${message}`);
  });

  test('that is missing is named, and no page is written', () => {
    const cwd = tempDir();
    const { status, stderr } = run(['report'], { cwd });
    expect([status, existsSync(join(cwd, 'report.html'))]).toEqual([2, false]);
    expect(stderr).toContain('summary.json" does not exist. Run "wordle-solver simulate" first');
  });

  test('that the page does not need gets a note', () => {
    const folder = copyWith(fixtureText);
    rmSync(join(folder, 'games.csv'));
    writeFileSync(join(folder, 'games.json'), '{');
    expect(readResults(folder).notes.join()).toMatch(/games\.csv" is missing.*games\.json" is damaged/);
  });

  test('is never replaced by the page', () => {
    const path = join(copyWith(fixtureText), 'summary.json');
    expect(run(['report', path, '--out', path]).status).toBe(2);
    expect(readFileSync(path, 'utf8')).toBe(fixtureText);
  });
});
