// npm run breaks -- [part of a name ...]
// Breaks each bound, dominance rule and part of the memo's key in turn, in a copy of the project, and fails
// unless the search's tests notice. It takes some seconds a break.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import asc from 'assemblyscript/asc';
import { CHECKED_KERNELS, compilerArguments, outputPath } from './build/wasm.js';

/** By file: a name, the right code and the wrong code. */
const BREAKS: Record<string, [string, string, string][]> = {
  'search/assembly/cost.ts': [
    ['size bound: one too high', 'max(-heaviest,', 'max(<i32>(node.size > 2) - heaviest,'],
    ['size bound: no weight', 'max(-heaviest,', 'max(-1,'],
    ['reach: one too low', 'node.weight - node.reach)', 'node.weight - node.reach + 1)'],
    ['size bound: three are settled', 'node.size <= 2', 'node.size <= 3'],
    ['size bound: a pair wins in one row', 'min(node.size, 2)', 'min(node.size, 1)'],
    ['losses: one more word than rows', 'node.size <= node.rows', 'node.size <= node.rows + 1'],
    ['losses: last row without weight', 'heaviest * max(node.rows, 0)', 'max(node.rows, 0)'],
    ['a row costs its words, not their weight', '? node.weight : 0', '? node.size : 0'],
    ['bonus: none', '? node.weightAt(member) : 0', '? 0 : 0'],
    ['bonus: no weight', '? node.weightAt(member) : 0', '? 1 : 0'],
    ['bonus: for losses too', '? node.weightAt(member) : 0', '? node.weightAt(member) : 1'],
    ['two rows allow a collision', 'node.rows === 2 ? 0 :', 'node.rows === 2 ? 1 :'],
    ['three rows allow no collision', 'node.rows === 2 ? 0 :', 'node.rows <= 3 ? 0 :'],
    ['two groups are useless', 'node.weightAt(0) - 1;', 'node.weightAt(0) - 2;'],
    ['losses: bound with three rows', '|| node.rows === 2;', '|| node.rows <= 3;'],
    ['guess bound: one too high', '2 * node.weight + excess :', '2 * node.weight + excess + 1 :'],
    ['limit: one too low', 'limit - 1 - boundByExcess', 'limit - 2 - boundByExcess'],
    ['three in a group meet the bound', 'largestGroup <= 2', 'largestGroup <= 3'],
    ['losses: a full group meets the bound', 'largestGroup < node.rows', 'largestGroup <= node.rows'],
  ],
  'search/assembly/bounds.ts': [
    ['candidates beat other words by one', 'hasExcessBound(node) ? 0 :', 'hasExcessBound(node) ? 1 :'],
    ['other words have a collision', 'boundByExcess(node, 0));', 'boundByExcess(node, 1));'],
    ['a short scan shows one more', 'node.value = wanted;', 'node.value = wanted + 1;'],
    ['a scan takes illegal words', 'unmetBy(node))', '0)'],
  ],
  'search/assembly/collisions.ts': [
    ['scan: no room for a bonus', 'select(bonus, 0, block < scan.blocksWithCandidates)', '0'],
    ['pairs: illegal words count', 'open = selected & ~', 'open = ((1 << LANES) - 1) & ~'],
    ['marks: no room for a bonus', 'scan.allowed + bonusOf(scan.node, 0);', 'scan.allowed;'],
    [
      'marks: the lightest stays',
      'scan.node.size * 4 - 4; at >= 0; at -= 4',
      '0; at < scan.node.size * 4; at += 4',
    ],
  ],
  'search/assembly/scoreboard.ts': [['scan: last block of candidates', '/ LANES + 1;', '/ LANES;']],
  'search/assembly/sieve.ts': [
    ['sieve: no room for a bonus', 'select(groupsWithBonus, groups,', 'select(groups, groups,'],
    ['sieve: one group more', '/ sieve.lightest, MOST_GROUPS', '/ sieve.lightest + 1, sieve.size'],
    ['sieve: all weigh as the heaviest', 'node.weightAt(size - 1);\n  sieve', 'node.weightAt(0);\n  sieve'],
    ['sieve: a green is a yellow', 'min(greys, rarer)', '0'],
    ['sieve: only the rarest colour is set aside', 'size - commonest,', 'min(greys, rarer),'],
    ['sieve: a second copy tells nothing', 'rarer + spares,', 'rarer,'],
    ['sieve: the place of a second copy tells nothing', 'rarer + spares,', 'spares,'],
    ['sieve: the last letter of a kind counts', 'max(<i32>load<u8>(asideForOne + tile), ', 'max(0, '],
    ['sieve: three colours are two', 'fill(allColours, LOG_OF_THREE', 'fill(allColours, LOG_OF_TWO'],
  ],
  'search/assembly/root.ts': [
    [
      'reach: of the worst guess',
      'reachOf(node, contenders.boundAt(0))',
      'reachOf(node, contenders.boundAt(contenders.count - 1))',
    ],
    ['reach: candidates are out of order', 'isCandidate ? node.reach : ', ''],
    ['floor: one too high', 'root.floors, word, cost)', 'root.floors, word, cost + 1)'],
    ['floor: of a cut search', 'objective === GUESSES && meter.cuts === cuts', 'objective === GUESSES'],
    ['floor: for losses too', 'if (objective !== GUESSES) return 0;', ''],
    ['floor: of the last position', 'memory.fill(root.floors, 0, root.tableBytes);', ''],
    ['floor: of the wrong cover', 'cover - 1)', 'cover)'],
    ['traps: of the columns before their sorting', 'root.traps.first = 0;', ''],
    ['floor: a bound one too high', 'word, contenders.boundAt(at));', 'word, contenders.boundAt(at) + 1);'],
  ],
  'search/assembly/scan.ts': [
    ['pairs: weight overflows', ' || node.weight > HEAVIEST_FOR_PAIRS', ''],
    ['reach: a scan stops one early', '>= needed) low', '> needed) low'],
    ['scan: ends before the candidates', 'return scan.blocksWithCandidates', 'return 0'],
    [
      'candidates: stops early',
      '-bonusOf(node, member) <= scan.allowed',
      '-bonusOf(node, member) < scan.allowed',
    ],
  ],
  'search/assembly/contenders.ts': [['contenders: half sorted', 'shift < 31 &&', 'shift < 1 &&']],
  'search/assembly/branch.ts': [
    ['stops one above the bound', 'node.value) >= best ||', 'node.value) + 1 >= best ||'],
    [
      'a group gets too low a limit',
      'solve(group, limit - (split.value - before))',
      'solve(group, limit - split.value)',
    ],
    ['a bound is kept as exact', 'best < limit || isUnlimited(best)', 'best <= limit'],
    ['a cut search is remembered', 'if (meter.cuts === cuts) remember(node);', 'remember(node);'],
    ['a search takes illegal words', 'const legal = restricted(node);', 'const legal = node;'],
    ['reach: of a middling guess', 'contenders.boundAt(0))', 'contenders.boundAt(contenders.count >> 1))'],
    ['every risk is a loss', 'test.value > 0', 'test.value >= 0'],
    [
      'cuts: a small loss needs no proof',
      'meter.cuts = cuts;\n    node.safeWord = latest.safeWord;\n  }',
      '}\nif (best <= 2) meter.cuts = cuts;',
    ],
    ['families: one loss more', 'lost += part.value;', 'lost += part.value + 1;'],
    ['families: they may share words', 'take(group, part, taken);', ''],
    [
      'families: a cut search bounds its group',
      'const isProven = meter.cuts === cuts;',
      'const isProven = true;',
    ],
    ['families: any one settles its group', 'part.size === group.size && ', ''],
    ['traps: from a cut search', 'traps && meter.cuts === cuts', 'traps'],
    ['traps: a guess is dropped one early', 'column, best) >= best', 'column, best) + 1 >= best'],
  ],
  'search/assembly/cuts.ts': [['cuts: not counted', 'meter.cuts++;', '']],
  'search/assembly/families.ts': [
    ['families: a row fewer', 'part.objective = LOSSES;', 'part.objective = LOSSES; part.rows--;'],
  ],
  'search/assembly/traps.ts': [
    ['traps: they may share words', 'isApart = false;', 'isApart = true;'],
    ['traps: a guess may bind less', 'keepLegal(group, unmetBy(group), selection, 0, blocks);', ''],
    ['traps: a guess may tell one word apart', 'let member = 1;', 'let member = 2;'],
    ['traps: a family loses what its group does', 'family, family.value)', 'family, group.value)'],
    ['traps: a costly group loses', 'group.value >= NO_WIN', 'group.value > 0'],
    ['ultra: traps as in hard mode', 'game.mode !== ULTRA_HARD', 'true'],
  ],
  'search/assembly/memo.ts': [
    ['key: no rows', '(min(node.rows, node.size) << 25) | ', ''],
    ['key: rows only up to three', 'min(node.rows, node.size)', 'min(node.rows, 3)'],
    ['key: no objective', '(node.objective << 24) | ', ''],
    ['key: no requirements', ': node.requirements;', ': 0;'],
    ['key: no greens', ': node.requirements;', ': (node.requirements & ~0xfff);'],
    ['key: no needed letters', ': node.requirements;', ': (node.requirements & 0xfff);'],
    ['ultra key: only the candidates', '? node.frame.columns :', '? node.size :'],
    ['ultra key: only the count of legal words', ': intAt(node.frame.words, at)', ': 0'],
    ['ultra key: not which are candidates', '? keySize(node) - node.size :', '? 0 :'],
    ['key: every other word', 'node.wordAt(', 'node.wordAt(~1 & '],
  ],
  'search/assembly/reduce.ts': [
    ['dominance: hard mode as easy', 'game.mode === HARD && yeses > 2', 'false'],
    [
      'dominance: a sure yes does not bind',
      'binds(yeses) ? ++binding',
      'binds(yeses) && yeses < node.size ? ++binding',
    ],
    ['dominance: a yes from three does not bind', 'yeses > 2', 'yeses > 3'],
    ['dominance: a guess that binds more will do', 'count === counts - 1', 'chain === counts * counts - 1'],
    ['ultra: dominance as in easy mode', ' && game.mode !== ULTRA_HARD', ''],
    ['dominance: a lone no is useless', ': yeses < node.size ?', ': yeses < node.size - 1 ?'],
    ['dominance: no places', 'letter * 2 * length + position)', 'letter * 2 * length + length)'],
    ['dominance: no copies', 'length + length + earlier)', 'length + length)'],
    ['dominance: all but one question', 'at = 4; at < count;', 'at = 5; at < count;'],
  ],
  'search/assembly/hard-mode.ts': [
    ['hard mode: no greens', 'greens |= places & (1 << position)', 'greens |= 0'],
    ['hard mode: one copy is enough', 'everywhere(), copies)', 'everywhere(), 1)'],
    [
      'hard mode: only the last row binds',
      'requirements |= requirementsFrom',
      'if (step === node) requirements |= requirementsFrom',
    ],
    ['ultra: a group keeps illegal words', '  requireSameTiles(node, selection, node.guess);', ''],
    ['ultra: a green may move', 'green, green)', '0, green)'],
    ['ultra: a yellow may stay', 'green, green)', 'green, 1)'],
    ['ultra: a yellow may go', 'coloured, most)', '0, most)'],
    ['ultra: a grey copy may return', 'coloured < played ?', 'coloured === 0 ?'],
    ['ultra: a yellow bans a second copy', 'coloured < played ?', 'coloured <= played ?'],
    [
      'ultra: only the last row binds',
      'requireSameTiles(root, selection, step.guess)',
      'requireSameTiles(root, selection, root.guess)',
    ],
  ],
  'search/least-cost.ts': [
    ['scout: a small loss is the least', 'found.cost === 0', 'found.cost <= 9'],
    ['plain cost: perfect under weights', '(weights || size >', '(size >'],
    ['plain cost: no weight', '2 * weight - heaviest', '2 * weight - 1'],
  ],
  'search/searcher.ts': [['lightest first', 'weights[b] - weights[a]', 'weights[a] - weights[b]']],
  'advice/optimal.ts': [
    ['evident: a triple', "'worst' ? 0 : 1", "'worst' ? 0 : 3"],
    ['evident: a favourite with a pair', 'worst > 1 ||', 'worst > 2 ||'],
    ['evident: any perfect word', ' || word !== lexicon.words[favourite]', ''],
    ['evident: a pair in two rows', '2 + pairs)', '2)'],
  ],
};

const copy = mkdtempSync(join(tmpdir(), 'wordle-solver-breaks-'));
process.on('exit', () => rmSync(copy, { recursive: true, force: true }));
for (const part of ['bin', 'src', 'test', 'scripts', 'dist', 'package.json', 'vitest.config.js'])
  cpSync(part, join(copy, part), { recursive: true, preserveTimestamps: true });
for (const part of ['data', 'node_modules']) symlinkSync(resolve(part), join(copy, part));

/**
 * The compiler is far quicker once it is warm, so it runs here, and the tests find their kernels fresh.
 * No break depends on the width of a lane, so the wider kernels stay whole.
 */
async function compileKernel(): Promise<void> {
  const [narrow, ...wider] = CHECKED_KERNELS;
  const { error, stderr } = await asc.main([...compilerArguments(narrow), '--baseDir', copy]);
  if (error) throw new Error(`The kernel did not compile:\n${stderr}`);
  for (const kernel of wider) utimesSync(join(copy, outputPath(kernel)), new Date(), new Date());
}

function testsPass(): boolean {
  const vitest = ['node_modules/vitest/vitest.mjs', 'run', '--bail', '1', 'test/search'];
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [...vitest, '-t', '^(?!.*kernel that ships)'],
    {
      cwd: copy,
      encoding: 'utf8',
    },
  );
  if (status !== 0 && !/\d+ failed/.test(stdout))
    throw new Error(`The tests did not run:\n${stdout}${stderr}`);
  return status === 0;
}

for (const [file, breaks] of Object.entries(BREAKS)) {
  const stale = breaks.find(([, right]) => !readFileSync(join('src', file), 'utf8').includes(right));
  if (stale) throw new Error(`${file} no longer has the code for "${stale[0]}".`);
}
if (!testsPass()) throw new Error('The tests fail without a break.');
const wanted = process.argv.slice(2);
const outcomes: boolean[] = [];
for (const [file, breaks] of Object.entries(BREAKS)) {
  const path = join(copy, 'src', file);
  const source = readFileSync(path, 'utf8');
  for (const [name, right, wrong] of breaks) {
    if (wanted.length > 0 && !wanted.some((part) => name.includes(part))) continue;
    writeFileSync(path, source.replaceAll(right, wrong));
    await compileKernel();
    outcomes.push(!testsPass());
    console.log(`${outcomes.at(-1) ? 'caught' : 'MISSED'}  ${name}`);
    writeFileSync(path, source);
  }
}
console.log(`${outcomes.filter(Boolean).length} of ${outcomes.length} breaks caught`);
process.exitCode = outcomes.every(Boolean) ? 0 : 1;
