import { capitalize, type Language, splitLetters } from '../rules/word.js';
import type { SecondWordSheet, SheetRule } from '../studies/sheet/sheet.js';
import { percent } from '../support/text.js';
import { html, Markup } from './html.js';
import {
  exceptionRules,
  HOW_TO_READ,
  isAnswerRule,
  rulesByTiles,
  rulesFor,
  shareOfGames,
  sheetSentences,
  sheetTitle,
} from './sheet-wording.js';

// Sizes are in millimetres. The page is what both Letter and A4 leave inside their margins.
const PAGE = { width: 186, height: 252 };
const HEADER_HEIGHT = 62;
const LARGEST_FONT = 4.2;
const LINE = 1.62;
const WORD_LINE = 7;

// Each tile has a shape too, for a printer without colours.
const STYLE = new Markup(`
@page { margin: 12mm; }
:root { color-scheme: light; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
body { width: ${PAGE.width}mm; margin: 0 auto; background: white; color: #1f2328; font: 3.3mm/1.35 system-ui, sans-serif; }
h1 { margin: 0 0 2mm; font-size: 6.5mm; }
p { margin: 2mm 0; }
ul { display: grid; margin: 0; padding: 0; list-style: none; white-space: nowrap; }
b, .rules span { font-family: ui-monospace, "DejaVu Sans Mono", Menlo, Consolas, monospace; }
.words li { height: ${WORD_LINE}mm; color: #57606a; }
.words b { font-size: 4.6mm; color: #1f2328; }
.rules { grid-auto-flow: column; justify-content: space-between; padding-top: 3mm; border-top: .3mm solid #8c959f; }
.rules li { display: flex; align-items: center; height: ${LINE}em; }
.rules span { margin-left: .4em; }
.often { font-weight: bold; }
.answer { outline: .25mm solid; outline-offset: .2mm; border-radius: .8mm; }
.other { font-style: italic; text-decoration: underline; }
i { display: inline-block; box-sizing: border-box; width: 1.7em; margin-right: .15em; font-size: .75em; font-style: normal;
  font-weight: bold; line-height: 1.7; text-align: center; }
.b { background: #eceef0; color: #6e7781; }
.y { background: #f2c94c; border-radius: 50%; color: black; }
.g { background: #2e7d32; color: white; }
.contrast .y { background: #85c0f9; }
.contrast .g { background: #f5793a; color: black; }
@media screen { body { padding: 8mm; } }
`);

/** The columns and rows that let the rules be largest. */
function gridFor(rules: number, length: number, height: number) {
  const ruleWidth = length * 2 + 1.4;
  const grids = Array.from({ length: 40 }, (_, at) => {
    const rows = Math.max(Math.ceil(rules / (at + 1)), 1);
    return { rows, font: Math.min(LARGEST_FONT, PAGE.width / (at + 1) / ruleWidth, height / rows / LINE) };
  });
  return grids.reduce((best, grid) => (grid.font > best.font ? grid : best));
}

const OFTEN = 0.01;

/** One page with no script, which may load nothing. `game` says which words and rules it is for. */
export function sheetPage(
  sheet: SecondWordSheet,
  game: string,
  looks: Language & { highContrast?: boolean },
): string {
  const { opener, words, rules } = sheet;
  const letters = splitLetters(opener, looks).map((letter) => capitalize(letter, looks));
  const { length } = letters;
  const wordsInLine = Math.floor(PAGE.width / (length * 2.8 + 14));
  const wordsHeight = Math.ceil(words.length / wordsInLine) * WORD_LINE;
  const { rows, font } = gridFor(rules.length, length, PAGE.height - HEADER_HEIGHT - wordsHeight);
  const wordItem = (word: string) =>
    html`<li><b>${word}</b> ${percent(shareOfGames(rulesFor(sheet, word)), 0)}</li>`;
  const ruleItem = (rule: SheetRule) => {
    const { pattern, probability, word } = rule;
    const tiles = letters.map((letter, at) => html`<i class="${pattern[at]}">${letter}</i>`);
    const kind = isAnswerRule(rule) ? 'answer' : !words.includes(word) && 'other';
    const classes = [probability >= OFTEN && 'often', kind].filter(Boolean);
    return html`
<li title="${pattern}">${tiles}<span class="${classes.join(' ')}">${word}</span></li>`;
  };
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${sheetTitle(sheet)}</title>
<style>${STYLE}</style>
</head>
<body class="${looks.highContrast ? 'contrast' : ''}">
<h1>${sheetTitle(sheet)}</h1>
<ul class="words" style="grid-template-columns: repeat(${wordsInLine}, 1fr)">${words.map(wordItem)}</ul>
<p>${sheetSentences(sheet).join(' ')} ${game}</p>
<p>${HOW_TO_READ}
Bold rules come up in ${percent(OFTEN, 0)} of games or more.${rules.some(isAnswerRule) ? ' A boxed word is the only answer that fits.' : ''}${exceptionRules(sheet).length > 0 ? ' Underlined words are not among those above.' : ''}</p>
<ul class="rules" style="grid-template-rows: repeat(${rows}, auto); font-size: ${font.toFixed(3)}mm">${rulesByTiles(sheet).map(ruleItem)}
</ul>
</body>
</html>
`.text;
}
