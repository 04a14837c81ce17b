import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import type { Position } from '../../solver/position.js';
import { plainCause } from '../../support/errors.js';
import { quoted, withCommas } from '../../support/text.js';
import { type Bot, Fault, type Player } from './player.js';

/** Characters in one turn. */
const MOST_OUTPUT = 1000;
const MOST_ERROR_OUTPUT = 1_000_000;

const ERROR_OUTPUT_KEPT = 3000;
/** Enough for a stack trace, whose cause may stand at its top. */
const ERROR_LINES_SHOWN = 25;
/** After its last game a bot has so long to end by itself. */
const GRACE_MILLISECONDS = 2000;

const IS_WINDOWS = process.platform === 'win32';

/**
 * Returns a way to kill a process and all that it has started. A guard does that when its input closes,
 * and so also when this process dies in a way that no handler sees.
 */
function guardGroup(pid: number): () => Promise<unknown> {
  if (IS_WINDOWS) return async () => spawnSync('taskkill', ['/T', '/F', '/PID', String(pid)]);
  const guard = spawn('/bin/sh', ['-c', `read _; kill -s KILL -- -${pid}`], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const done = new Promise((resolve) => guard.on('exit', resolve));
  return () => {
    guard.stdin.destroy();
    return done;
  };
}

/** One process plays all of a bot's games. */
export class BotProcess implements Player {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly killGroup?: () => Promise<unknown>;
  private readonly ended: Promise<void>;
  private waiting?: { resolve(word: string): void; reject(reason: unknown): void };
  private fault?: unknown;
  private output = '';
  private errorOutput = '';
  private errorsThisTurn = 0;

  constructor(
    private readonly bot: Bot,
    signal?: AbortSignal,
  ) {
    // Detached, it leads a process group of its own.
    const child = spawn(bot.source, { shell: true, detached: !IS_WINDOWS });
    this.child = child;
    this.killGroup = child.pid === undefined ? undefined : guardGroup(child.pid);
    child.stdout.setEncoding('utf8').on('data', (text: string) => this.onOutput(text));
    child.stderr.setEncoding('utf8').on('data', (text: string) => this.onErrorOutput(text));
    // A bot that has stopped reading has ended or will time out, and either says more.
    child.stdin.on('error', () => {});
    child.on('error', (error) => this.fail(new Fault(`cannot be started: ${plainCause(error)}.`)));
    // Its children would keep the pipes open.
    child.on('exit', () => this.killGroup?.());
    this.ended = new Promise((resolve) => child.on('close', () => resolve()));
    child.on('close', (code, killer) => {
      const how = killer ? `by ${killer}` : `with exit code ${code}`;
      const fix =
        code === 0
          ? 'One process plays all games: keep reading until the input ends.'
          : 'Check that the command runs by itself.';
      this.fail(new Fault(`has ended ${how}. ${fix}`));
    });
    const onAbort = () => this.fail(signal?.reason);
    signal?.addEventListener('abort', onAbort);
    child.on('close', () => signal?.removeEventListener('abort', onAbort));
  }

  async choose([{ board }]: readonly Position[], date?: string): Promise<string> {
    if (this.fault) throw this.fault;
    const { timeout } = this.bot;
    const silence = `gives no word in ${timeout} s. Flush its output after each line, or raise \`botTimeout\`.`;
    let isAnswered = false;
    // After Ctrl-Z the timer is due before a word that is waiting has been read.
    const giveUp = () => setImmediate(() => isAnswered || this.fail(new Fault(silence)));
    const timer = setTimeout(giveUp, timeout * 1000);
    this.errorsThisTurn = 0;
    this.child.stdin.write(`${JSON.stringify({ board, date })}\n`);
    try {
      return await new Promise((resolve, reject) => {
        this.waiting = { resolve, reject };
      });
    } finally {
      isAnswered = true;
      clearTimeout(timer);
    }
  }

  evidence(): string[] {
    const lines = this.errorOutput.split(/[\r\n]/).filter((line) => line.trim() !== '');
    if (lines.length === 0) return [];
    return ['The end of its standard error:', ...lines.slice(-ERROR_LINES_SHOWN).map((line) => `  ${line}`)];
  }

  async close(isFinished: boolean): Promise<void> {
    const { stdin, stdout, stderr } = this.child;
    if (isFinished) {
      stdin.end();
      await Promise.race([this.ended, delay(GRACE_MILLISECONDS, undefined, { ref: false })]);
    }
    await this.killGroup?.();
    for (const stream of [stdin, stdout, stderr]) stream.destroy();
    await this.ended;
  }

  private onOutput(text: string): void {
    if (this.fault) return;
    this.output += text;
    const [word, more] = this.output.match(/\S[^\n]*/g)?.map((line) => line.trim()) ?? [];
    const fix = 'Write one word a turn, and all else to standard error.';
    if (this.output.length > MOST_OUTPUT) {
      this.fail(
        new Fault(`floods its output, with over ${withCommas(MOST_OUTPUT)} characters in a turn. ${fix}`),
      );
    } else if (more) {
      this.fail(
        new Fault(`writes more than one line in a turn: ${quoted(word)}, then ${quoted(more)}. ${fix}`),
      );
    } else if (word && !this.waiting) {
      this.fail(new Fault(`writes more than one line in a turn: ${quoted(word)} came unasked. ${fix}`));
    } else if (word && /\n\s*$/.test(this.output)) {
      this.waiting?.resolve(word);
      this.waiting = undefined;
      this.output = '';
    }
  }

  private onErrorOutput(text: string): void {
    this.errorOutput = (this.errorOutput + text).slice(-ERROR_OUTPUT_KEPT);
    this.errorsThisTurn += text.length;
    if (this.errorsThisTurn <= MOST_ERROR_OUTPUT) return;
    const amount = `over ${withCommas(MOST_ERROR_OUTPUT)} characters in a turn`;
    this.fail(
      new Fault(`floods its standard error, with ${amount}. Send that to a file, with 2> in its command.`),
    );
  }

  /** The first fault is the one to report. */
  private fail(reason: unknown): void {
    this.fault ??= reason;
    this.waiting?.reject(this.fault);
  }
}
