import { type Command, Option } from 'commander';
import { encodeWord } from '../../env/encoding.js';
import { serve } from '../../env/protocol.js';
import { REWARD_NAMES, type RewardName } from '../../env/rewards.js';
import { WordleEnv } from '../../env/wordle-env.js';
import { InputError } from '../../support/errors.js';
import { counted, quotedPath } from '../../support/text.js';
import { prepareOutputFile, writeFileAtomic } from '../../support/write-file.js';
import { toJson } from '../output/present.js';
import { printAside, printNotes, write } from '../output/streams.js';
import { addWordleOptions, loadRules, type WordleFlags } from '../wordle-options.js';

interface EnvFlags extends WordleFlags {
  reward: RewardName;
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

Examples:
  printf '{"op":"reset","seed":1}\\n{"op":"step","action":"raise"}\\n' |
    wordle-solver env --reward shaped
  wordle-solver env --export-words encoded.txt`;

function exportWords({ words, letters }: WordleEnv, path: string, flags: EnvFlags): void {
  const text = words.map((word) => `${encodeWord(word, letters).join(' ')}\n`).join('');
  if (path === '-') {
    write(text);
    return;
  }
  prepareOutputFile(path, '--export-words');
  writeFileAtomic(path, text);
  if (!flags.quiet) printAside([`Wrote ${counted(words.length, 'word')} to ${quotedPath(path)}.`]);
}

async function run(flags: EnvFlags): Promise<void> {
  if (flags.exportWords === undefined && [flags.answers, flags.guesses, flags.exclude].flat().includes('-')) {
    throw new InputError(
      'Standard input carries the requests, so it cannot carry a list. Give the list as a file.',
    );
  }
  const env = new WordleEnv({ ...(await loadRules(flags)), reward: flags.reward });
  if (!flags.quiet) printNotes(env.notes);
  if (flags.exportWords !== undefined) return exportWords(env, flags.exportWords, flags);
  if (process.stdin.isTTY && !flags.quiet)
    printAside(['Type a request such as {"op":"reset"}. Ctrl-D ends.']);
  for await (const reply of serve(env, process.stdin)) {
    write(toJson(reply, 0));
  }
}

export function define(command: Command): void {
  command
    .description('Serve Wordle games to an agent in any language, over JSON Lines.')
    .optionsGroup('Environment:')
    .addOption(new Option('--reward <name>', 'what a guess earns').choices(REWARD_NAMES).default('sparse'))
    .option('--export-words <file>', 'write the guess list as letter codes, and exit');
  addWordleOptions(command).addHelpText('after', MANUAL).action(run);
}
