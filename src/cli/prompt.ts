import { createInterface } from 'node:readline';
import { InputError } from '../support/errors.js';
import { printable } from '../support/text.js';
import { ExitCode } from './exit-code.js';
import { forgetInterruption, interrupt } from './interrupt.js';
import { spare } from './output/discretion.js';
import { printAside, printError, write } from './output/streams.js';

export interface Prompt {
  /** The next line, trimmed. Undefined at the end of input, and after Ctrl-D or Ctrl-C. */
  ask(label: string): Promise<string | undefined>;
  /** The line after the last one asked for, if it has arrived. */
  readonly next?: string;
  /** Drops what was typed at a terminal while nothing was asked. A pipe's lines are all meant. */
  forgetTyped(): Promise<void>;
  close(): void;
}

/** Reads lines with editing and history from a terminal, or plainly from a pipe. Ctrl-C sets exit code 130. */
export function openPrompt(): Prompt {
  // With results redirected, the prompt must stay out of them.
  const screen = [process.stdout, process.stderr].find((stream) => stream.isTTY);
  const terminal = Boolean(process.stdin.isTTY && screen);
  const reader = createInterface({
    input: process.stdin,
    output: terminal ? screen : undefined,
    terminal,
    historySize: 200,
  });
  const lines = reader[Symbol.asyncIterator]();
  let isClosed = false;
  let isAsking = false;
  const unread: string[] = [];
  reader.on('line', (line) => unread.push(line));
  reader.on('close', () => {
    isClosed = true;
    if (isAsking && screen === process.stdout && terminal) write('\n');
  });
  reader.on('line', spare);
  reader.on('SIGINT', () => {
    // In raw mode Ctrl-C raises no signal, so long work between two prompts is told by hand.
    if (!isAsking) return interrupt();
    process.exitCode = ExitCode.interrupted;
    reader.close();
  });
  return {
    async ask(label) {
      // A pasted line was echoed before its turn. Shown again, it stands above its own reply.
      if (terminal && unread.length > 0) screen?.write(`${label}${printable(unread[0])}\n`);
      else if (terminal && !isClosed) {
        reader.setPrompt(label);
        reader.prompt();
      }
      isAsking = true;
      const { done, value } = await lines.next();
      isAsking = false;
      unread.shift();
      return done ? undefined : value.trim();
    },
    get next() {
      return unread.at(0)?.trim();
    },
    async forgetTyped() {
      if (!terminal) return;
      // During long work the terminal holds back a half-typed line, which takes a whole turn of the loop to arrive.
      await new Promise((resolve) => setImmediate(setImmediate, resolve));
      while (unread.shift() !== undefined) await lines.next();
      if (isClosed || reader.line === '') return;
      reader.setPrompt('');
      // As if the user went to the end of the line and erased it.
      for (const name of ['e', 'u']) reader.write(null, { ctrl: true, name });
    },
    close: () => reader.close(),
  };
}

/** A game that is played at a prompt. */
export interface Playable {
  readonly label: string;
  /** Whether a line is a move, although it may start like a command. */
  isMove(line: string): boolean;
  /** `next` is the line after it, if that came at the same time. */
  move(line: string, next?: string): Promise<void>;
}

interface PromptCommand<Played> {
  /** What may follow its name. */
  takes?: string;
  /** Without it, the command is left out of the help. */
  help?: string;
  obey(played: Played, ...words: string[]): unknown;
}

export type PromptCommands<Played> = Record<string, PromptCommand<Played>>;

/** The lines of help on some moves, each as an example and what it does, and then on the commands. */
export function commandHelp(moves: Record<string, string>, commands: PromptCommands<never>): string[] {
  const entries = [
    ...Object.entries(moves),
    ...Object.entries(commands).map(([name, { takes = '', help }]) => [`${name} ${takes}`.trim(), help]),
    ['quit', 'leave; so does Ctrl-D'],
  ];
  const width = Math.max(...entries.map(([usage = '']) => usage.length)) + 2;
  return entries.flatMap(([usage = '', help]) => (help ? usage.padEnd(width) + help : []));
}

/** False once the player has left. */
async function obey<Played extends Playable>(
  played: Played,
  commands: PromptCommands<Played>,
  help: readonly string[],
  line: string,
  next?: string,
): Promise<boolean> {
  const words = played.isMove(line) ? [] : line.replace(/^\//, '').split(/\s+/);
  const typed = `${words.join(' ').toLowerCase()} `;
  const name = Object.keys(commands).find((one) => typed.startsWith(`${one} `));
  if (/^(?:quit|exit|q) $/.test(typed)) return false;
  if (/^(?:help|\?) /.test(typed)) printAside(help);
  else if (name) await commands[name].obey(played, ...words.slice(name.split(' ').length));
  else if (line !== '') await played.move(line, next);
  return true;
}

/** Obeys each line until the player leaves. A bad line gets a message, and the game goes on. */
export async function converse<Played extends Playable>(
  played: Played,
  commands: PromptCommands<Played>,
  help: readonly string[],
): Promise<void> {
  const prompt = openPrompt();
  try {
    for (;;) {
      const line = await prompt.ask(played.label);
      try {
        if (line === undefined || !(await obey(played, commands, help, line, prompt.next))) return;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        printError(error.message);
      }
      forgetInterruption();
    }
  } finally {
    prompt.close();
  }
}
