import { type Command, Option } from 'commander';
import { batchService, MAX_GAMES } from '../../env/batch-protocol.js';
import { CodedGame } from '../../env/coded-game.js';
import { encodeWord } from '../../env/encoding.js';
import { gameService, type Reply, serve } from '../../env/protocol.js';
import { REWARD_NAMES, type RewardName } from '../../env/rewards.js';
import { WordleEnv } from '../../env/wordle-env.js';
import { InputError } from '../../support/errors.js';
import { UNWATCHED } from '../../support/run.js';
import { counted, quotedPath } from '../../support/text.js';
import { prepareOutputFile, writeFileAtomic } from '../../support/write-file.js';
import { wholeNumber } from '../flag-values.js';
import { toJson } from '../output/present.js';
import { printAside, printNotes, terminalOn, write } from '../output/streams.js';
import { addWordleOptions, effortOf, loadRules, type WordleFlags } from '../wordle-options.js';

interface EnvFlags extends WordleFlags {
  reward: RewardName;
  games?: number;
  exportWords?: string;
}

const MANUAL = `
Requests, one a line on standard input:
  {"op":"reset","seed":1}           or "secret":"apple"
  {"op":"step","action":"opens"}    or [14,15,4,13,18], or an index
  {"op":"sample"}                   the index of a random legal word
  {"op":"mask"}                     1 for each legal word
  {"op":"render"}                   the board and keyboard as text
  {"op":"spaces"}                   shapes, letters and the guess list

Tiles are 0 absent, 1 present, 2 correct and -1 unused. A refused request
changes nothing, and gets {"error":{"code":...,"message":...}}.
With --games, a step takes "actions": see docs/environment.md.

For Python, a Gymnasium package comes with this one (docs/python.md):
  pip install "$(npm root -g)/wordle-solver/python"

Examples:
  printf '{"op":"reset","seed":1}\\n{"op":"step","action":"raise"}\\n' |
    wordle-solver env --reward shaped
  wordle-solver env --export-words encoded.txt`;

function exportWords({ words, letters }: CodedGame, path: string, flags: EnvFlags): void {
  const text = words.map((word) => `${encodeWord(word, letters).join(' ')}\n`).join('');
  if (path === '-') {
    write(text);
    return;
  }
  prepareOutputFile(path, '--export-words');
  writeFileAtomic(path, text);
  if (!flags.quiet) printAside([`Wrote ${counted(words.length, 'word')} to ${quotedPath(path)}.`]);
}

/** The line gives the size of each array that follows it. */
function bytesOf(reply: Reply): string | Buffer {
  if (!('arrays' in reply)) return toJson(reply, 0);
  const arrays = Object.entries(reply.arrays);
  const sizes = Object.fromEntries(arrays.map(([name, { byteLength }]) => [name, byteLength]));
  return Buffer.concat([
    Buffer.from(toJson({ ...reply, arrays: sizes }, 0)),
    ...arrays.map(([, { buffer, byteOffset, byteLength }]) => new Uint8Array(buffer, byteOffset, byteLength)),
  ]);
}

async function run(flags: EnvFlags): Promise<void> {
  if (flags.exportWords === undefined && [flags.answers, flags.guesses, flags.exclude].flat().includes('-')) {
    throw new InputError(
      'Standard input carries the requests, so it cannot carry a list. Give the list as a file.',
    );
  }
  if (flags.games !== undefined && flags.exportWords === undefined && terminalOn('stdout'))
    throw new InputError('With --games, replies hold raw bytes. Pipe them to a program.');
  const game = await loadRules(flags);
  if (!flags.quiet) printNotes(game.lexicon.notes);
  if (flags.exportWords !== undefined) return exportWords(new CodedGame(game), flags.exportWords, flags);
  const service =
    flags.games === undefined
      ? gameService(new WordleEnv({ game, reward: flags.reward }))
      : batchService(game, flags.games, flags.reward, { ...effortOf(flags), ...UNWATCHED });
  if (process.stdin.isTTY && !flags.quiet)
    printAside(['Type a request such as {"op":"reset"}. Ctrl-D ends.']);
  for await (const reply of serve(service, process.stdin)) {
    write(bytesOf(reply));
  }
}

export function define(command: Command): void {
  command
    .description('Serve Wordle games to an agent in any language, over JSON Lines.')
    .optionsGroup('Environment:')
    .addOption(new Option('--reward <name>', 'what a guess earns').choices(REWARD_NAMES).default('sparse'))
    .option('--games <n>', 'serve this many games at once, in batches', wholeNumber(1, MAX_GAMES))
    .option('--export-words <file>', 'write the guess list as letter codes, and exit');
  addWordleOptions(command).addHelpText('after', MANUAL).action(run);
}
