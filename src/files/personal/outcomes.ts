// Which games of a table were lost. One of under six guesses was won, but six guesses or none may be either,
// so a column that sets those apart may be the outcome, whatever its name. No message here shows a cell.
import { InputError } from '../../support/errors.js';
import { distinct, most } from '../../support/lists.js';
import { counted } from '../../support/text.js';
import { isNameFor, type Role } from '../columns/column-names.js';
import { isMissing, wholeNumber, yesOrNo } from '../records/cells.js';
import { isWeekday } from '../records/dates.js';
import { cellIn, columnLabel, type FileColumn, type FileTable } from '../table.js';
import { endsInGreen, type GameDraft } from './game-draft.js';
import { holdsScore, LOST, parseScore, ROWS } from './record.js';

const WIN = /^(?:w|won|win|solved|success|pass(?:ed)?)$/;
const TICK = /^[x✓✔✅]$/;
const NUMBER_ABOVE_ZERO = /[\d.,:]{0,9}[1-9][\d.,:]*/g;
/** Such as Markdown's stars, or the colons of `:x:`. */
const AROUND_A_CELL = /^[*_:`]+|[*_:`.!]{1,9}$/g;
/** Their header accounts for them. */
const OTHER_ROLES: Role[] = ['word', 'answer', 'turn', 'tiles', 'hard', 'player', 'puzzle', 'number'];

/** What the score, the tiles or the answer say by themselves. */
type Standing = 'won' | 'lost' | 'sixth' | 'empty';

type Verdict = 'won' | 'lost' | 'doubt' | undefined;

function standingOf(draft: GameDraft): Standing {
  const { score, guesses, tiles, answer = draft.answerColumn } = draft;
  const used = score ?? guesses.length;
  if (used === 0) return 'empty';
  if (score === LOST) return 'lost';
  if (tiles.length === used) return endsInGreen(draft) ? 'won' : 'lost';
  if (answer && guesses.length === used)
    return guesses.at(-1)?.toLowerCase() === answer.toLowerCase() ? 'won' : 'lost';
  return used < ROWS ? 'won' : 'sixth';
}

/** What wins may have in common: the cell itself, its shape, being filled, or the step of a running total. */
function likenesses(cells: string[], wins: number): unknown[][] {
  const shapes = cells.map((cell) =>
    /^\p{L}{5}$/u.test(cell) || isWeekday(cell) ? 'word' : cell.replace(NUMBER_ABOVE_ZERO, '#'),
  );
  if (wins < 2) return [cells.every((cell) => /^[012]$/.test(cell)) ? cells : shapes];
  const numbers = cells.map((cell) => Number(wholeNumber(cell)));
  const earlier = numbers[0] > numbers[numbers.length - 1] ? 1 : -1;
  const steps = numbers.map((number, at) =>
    at + earlier in numbers ? number - numbers[at + earlier] : undefined,
  );
  const isRunningTotal = steps.every((step = 0) => step === 0 || step === 1);
  const isOfAmounts = numbers.every((number) => number > 1);
  return [
    isOfAmounts ? shapes : cells,
    shapes,
    cells.map((cell) => cell !== '' && cell !== '0'),
    isRunningTotal ? steps : shapes,
  ];
}

/** The rows in doubt that differ where all wins agree. Without any win, those that differ from each other. */
function setApart(cells: string[], standings: Standing[]): number[] {
  const rows = (test: (standing: Standing, at: number) => boolean) =>
    standings.flatMap((one, at) => (test(one, at) ? at : []));
  const [wins, losses] = [rows((one) => one === 'won'), rows((one) => one === 'lost')];
  // A day that was not played is blank, but so is a loss where only the wins are ticked.
  const isTicked = wins.length > 0 && wins.every((at) => TICK.test(cells[at]));
  const open = rows((one, at) => one === 'sixth' || (one === 'empty' && (cells[at] !== '' || isTicked)));
  if (wins.length === 0 && open.some((at) => yesOrNo(cells[at]) !== undefined)) return open;
  for (const values of likenesses(cells, wins.length)) {
    const usual = distinct((wins.length > 0 ? wins : open.slice(0, 1)).flatMap((at) => values[at] ?? []));
    if (usual.length !== 1 || losses.some((at) => values[at] === usual[0])) continue;
    const apart = open.filter((at) => values[at] !== undefined && values[at] !== usual[0]);
    if (apart.length > 0) return apart;
  }
  return [];
}

/** What a cell says in so many words. A yes or a no says something only under a header for outcomes. */
function saysWon(cell: string, isXLoss: boolean, yesMeansWon?: boolean): boolean | undefined {
  if (WIN.test(cell)) return true;
  if (!/\d/.test(cell) && parseScore(cell) === LOST) return cell !== 'x' || isXLoss ? false : undefined;
  const isYes = yesOrNo(cell);
  return yesMeansWon === undefined || isYes === undefined ? undefined : isYes === yesMeansWon;
}

/** For each game, whether the column calls it won or lost, or leaves that in doubt. Undefined where it is silent. */
function verdicts(
  column: FileColumn,
  drafts: GameDraft[],
  standings: Standing[],
  isGiven: boolean,
): Verdict[] {
  const is = (...roles: Role[]) => isNameFor(roles, column.name);
  const isNamed = isGiven || is('won', 'lost', 'outcome');
  const cells = drafts
    .map((draft) => cellIn(draft, column).toLowerCase())
    .map((cell) => (isMissing(cell) ? '' : cell.replace(AROUND_A_CELL, '')));
  const ofWins = cells.filter((_, at) => standings[at] === 'won');
  const usual = new Set(ofWins);
  // An x is a tick where a win has one, or where wins have nothing.
  const isXLoss = !usual.has('x') && (isNamed || !usual.has(''));
  const yesMeansWon = is('won') || !(is('lost') || most(ofWins, (cell) => yesOrNo(cell) === false));
  const said = cells.map((cell) => saysWon(cell, isXLoss, isNamed ? yesMeansWon : undefined));
  const namesLosses = said.includes(false);
  const isLegible = cells.every((cell, at) => said[at] !== undefined || (cell === '' && namesLosses));
  const apart = new Set(isLegible || is('note') ? [] : setApart(cells, standings));
  const [mayOverrule, isProse] = [isGiven || is('won', 'outcome'), is('note')];

  return standings.map((standing, at) => {
    // A game may be given up early, but another column may as well tell who lost to a friend.
    if (said[at] === false) return standing !== 'won' || mayOverrule ? 'lost' : isProse ? undefined : 'doubt';
    if (said[at] && isLegible) return isNamed || standing === 'empty' ? 'won' : undefined;
    if (standing === 'won' || standing === 'lost') return undefined;
    if (!apart.has(at))
      return isNamed && !said[at] && cells[at] && !usual.has(cells[at]) && !holdsScore(cells[at])
        ? 'doubt'
        : undefined;
    // Beside no score, a status or a blank may as well say that the day was skipped.
    const isTrusted = isGiven || (standing === 'sixth' ? isNamed : is('won', 'lost') && cells[at] !== '');
    return isTrusted && ofWins.length > 0 ? 'lost' : 'doubt';
  });
}

function question(doubtful: GameDraft[], column: FileColumn, isGiven: boolean): InputError {
  const [{ where }] = doubtful;
  const cause = `${where}: ${columnLabel(column)} may say that this game was lost, or may mean something else.`;
  if (isGiven) return new InputError(`${cause} Write "won" or "lost" in that column.`);
  const named = column.name ? columnLabel(column) : column.at + 1;
  return new InputError(
    `${cause} If it marks ${counted(doubtful.length, 'lost game')}, give \`outcomeColumn\` ${named}; if it marks none, give \`outcomeColumn: none\`.`,
  );
}

/** Sets `won` from the columns that nothing has taken, or asks where one may be the outcome. */
export function readOutcomes(table: FileTable, drafts: GameDraft[], free: FileColumn[]): void {
  if (table.options.outcomeColumn?.includes('none')) return;
  const given = table.given('outcomeColumn', () => true);
  const standings = drafts.map(standingOf);
  const unexplained = free.filter((column) => !isNameFor(OTHER_ROLES, column.name));
  const readings = (given ? [given] : unexplained).map((column) => ({
    column,
    told: verdicts(column, drafts, standings, column === given),
  }));
  const sure = readings.filter(({ told }) => !told.includes('doubt'));
  for (const [at, draft] of drafts.entries()) {
    const told = sure.map((reading) => reading.told[at]);
    if (told.some(Boolean)) draft.won = !told.includes('lost');
  }
  // Once one column is known to tell the outcome, another that seems to is something else.
  if (sure.some(({ column, told }) => told.some(Boolean) && !isNameFor(['note'], column.name))) return;
  const unsure = readings.find((reading) => !sure.includes(reading));
  if (!unsure) return;
  const doubtful = drafts.filter((_, at) => unsure.told[at] === 'doubt');
  throw question(doubtful, unsure.column, unsure.column === given);
}
