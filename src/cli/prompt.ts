import { createInterface } from 'node:readline';
import { ExitCode } from './exit-code.js';
import { interrupt } from './interrupt.js';
import { write } from './output/streams.js';

export interface Prompt {
  /** The next line, trimmed. Undefined at the end of input, and after Ctrl-D or Ctrl-C. */
  ask(label: string): Promise<string | undefined>;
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
  reader.on('close', () => {
    isClosed = true;
    if (isAsking && screen === process.stdout && terminal) write('\n');
  });
  reader.on('SIGINT', () => {
    // In raw mode Ctrl-C raises no signal, so long work between two prompts is told by hand.
    if (!isAsking) return interrupt();
    process.exitCode = ExitCode.interrupted;
    reader.close();
  });
  return {
    async ask(label) {
      if (terminal && !isClosed) {
        reader.setPrompt(label);
        reader.prompt();
      }
      isAsking = true;
      const { done, value } = await lines.next();
      isAsking = false;
      return done ? undefined : value.trim();
    },
    close: () => reader.close(),
  };
}
